"""`winnow doctor --live`, on pages at loopback."""

from urllib.request import urlopen

import pytest
from click.testing import CliRunner

from e2e.harness.sites import BackgroundServer, PageHandler
from e2e.reviews.review_fixtures import REVIEWS, page
from winnow_server.cli.doctor import doctor


@pytest.fixture
def site():
    site = BackgroundServer(PageHandler)
    site.pages = {}
    site.start()
    yield site
    site.stop()


def serve(site, path, html):
    host = f"127.0.0.1:{site.server_port}"
    site.pages[host, path] = html.encode(), "text/html"
    return f"http://{host}{path}"


def test_it_reports_each_page_and_the_failed_selector_without_any_text(
    browser_name, server, site, monkeypatch
):
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    demo = f"{server.url}/winnow-demo/comments"
    with urlopen(demo) as response:
        redesigned = response.read().decode().replace('id="vote-count-middle"', 'id="votes"')
    urls = [
        demo,
        serve(site, "/winnow-demo/comments", redesigned),
        serve(site, "/kettle", page("other/microdata")),
    ]

    result = CliRunner().invoke(
        doctor, ["--live", "--browser", browser_name, "--port", str(server.port), *urls]
    )

    headings = [line.split() for line in result.output.splitlines() if not line.startswith(" ")]
    assert headings == [["ok", urls[0]], ["FAIL", urls[1]], ["ok", urls[2]]], result.output
    assert result.exit_code == 1
    assert result.output.count("nothing matches") == 1
    assert "nothing matches likes: #vote-count-middle" in result.output
    assert f"{len(REVIEWS)} reviews read" in result.output
    assert "@" not in result.output
    assert not any(review.start in result.output or review.name in result.output for review in REVIEWS)
