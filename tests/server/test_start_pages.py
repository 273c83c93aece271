import re
import subprocess
import sysconfig

import pytest
from markupsafe import escape

from winnow_server import extension_copy
from winnow_server.app import create_app
from winnow_server.command import winnow_command


@pytest.mark.parametrize("path", ["/", "/winnow-demo/comments", "/winnow-demo/reviews"])
def test_a_page_loads_only_parts_that_this_server_has(stateless_client, path):
    page = stateless_client.get(path)
    assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]
    parts = re.findall(r'<(?:link|script|img)\b[^>]*(?:href|src)="([^"]+)"', page.text)
    assert len(parts) >= 4
    for part in parts:
        assert part.startswith("/")
        with stateless_client.get(part) as response:
            assert response.status_code == 200


def test_the_start_page_shows_the_extension_folder_to_this_computer_only(stateless_client):
    folder = escape(extension_copy.folder())
    assert folder in stateless_client.get("/").text
    shared_page = create_app(token="secret").test_client().get("/").text
    assert 'name="token"' in shared_page
    assert folder not in shared_page


def test_the_advised_command_works_also_off_the_path(monkeypatch, tmp_path):
    monkeypatch.delenv("VIRTUAL_ENV", raising=False)
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"))
    assert winnow_command() == "winnow"

    monkeypatch.setenv("PATH", str(tmp_path))
    subprocess.run(f"{winnow_command()} --help", shell=True, check=True, capture_output=True)


def test_the_start_page_says_how_to_get_a_missing_folder(stateless_client):
    assert "First put its files in place" in stateless_client.get("/").text
    extension_copy.update()
    assert "First put its files in place" not in stateless_client.get("/").text
