import re

import pytest
from markupsafe import escape

from winnow_server.app import create_app
from winnow_server.locations import extension_folder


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
    folder = escape(extension_folder())
    assert folder in stateless_client.get("/").text
    shared_page = create_app(token="secret").test_client().get("/").text
    assert 'name="token"' in shared_page
    assert folder not in shared_page
