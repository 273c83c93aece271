import json
import stat
import sys
from threading import Thread
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlencode, urlsplit
from urllib.request import urlopen

import pytest

from channel.fixtures import winnow
from winnow_server.channel.sign_in import SCOPE, token_path


@pytest.fixture
def log_in(youtube, channel, tmp_path, monkeypatch):
    """Signs in through a browser that comes back from the consent screen with `answer`."""
    monkeypatch.delenv("WINNOW_YOUTUBE_TOKEN")
    monkeypatch.setenv("OAUTHLIB_INSECURE_TRANSPORT", "1")
    addresses = {"auth_uri": f"{youtube.url}/auth", "token_uri": f"{youtube.url}/token"}
    client = tmp_path / "client.json"
    client.write_text(json.dumps({"installed": {"client_id": "id", "client_secret": "hush", **addresses}}))

    def run(arguments=(str(client),), status=0, **answer):
        def consent(address, **options):
            asked = dict(parse_qsl(urlsplit(address).query))
            assert (asked["scope"], asked["access_type"]) == (SCOPE, "offline")
            back = f"{asked['redirect_uri']}?{urlencode({'state': asked['state'], **answer})}"
            Thread(target=lambda: urlopen(back).close()).start()

        monkeypatch.setattr("webbrowser.get", lambda name: SimpleNamespace(open=consent))
        return winnow(["channel", "login", *arguments], status=status)

    return run


def test_the_sign_in_is_private_renewed_and_revoked(youtube, log_in, caplog):
    output = log_in(code="granted").output
    assert "Signed in to Bench and Bevel" in output
    assert sys.platform == "win32" or stat.S_IMODE(token_path().stat().st_mode) == 0o600
    youtube.tokens.clear()  # An hour later.
    output += winnow("channel sync").output + winnow("channel logout").output
    assert not youtube.refresh_tokens
    assert not token_path().exists()
    assert "-token" not in output + caplog.text
    assert "not signed in" in winnow("channel sync", status=1).stderr


def test_a_revoked_sign_in_asks_for_a_new_one_which_needs_no_file(youtube, log_in):
    log_in(code="granted")
    youtube.refresh_tokens.clear()
    assert "winnow channel login" in winnow("channel sync", status=1).stderr
    log_in([], code="granted")
    winnow("channel sync")


def test_an_expired_token_from_the_environment_is_named_but_not_shown(channel, monkeypatch):
    monkeypatch.setenv("WINNOW_YOUTUBE_TOKEN", "stale-token")
    output = winnow("channel sync", status=1).output
    assert "expired" in output
    assert "stale-token" not in output


def test_a_refused_consent_or_a_wrong_file_stores_nothing(log_in, tmp_path):
    assert "access_denied" in log_in(status=1, error="access_denied").stderr
    (tmp_path / "web.json").write_text('{"web": {}}')
    assert "Desktop app" in log_in([str(tmp_path / "web.json")], status=1).stderr
    assert "JSON file" in log_in([], status=1).stderr
    assert not token_path().exists()


def test_a_sign_in_that_google_did_not_revoke_is_kept(youtube, log_in):
    log_in(code="granted")
    youtube.oauth = lambda path, form: (503, {})
    assert "still signed in" in winnow("channel logout", status=1).stderr
    assert token_path().exists()
