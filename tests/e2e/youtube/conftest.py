import pytest

from e2e.youtube.fake_youtube import FakeYouTube
from e2e.youtube.stand_in import StandIn


@pytest.fixture
def youtube(browser):
    return FakeYouTube(browser)


@pytest.fixture
def stand_in(browser):
    """A running scripted server that the extension talks to. It flags whatever mentions WhatsApp."""
    server = StandIn()
    server.start()
    browser.set_settings({"serverUrl": server.url})
    yield server
    server.stop()
