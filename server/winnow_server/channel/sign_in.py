"""The creator's sign-in with their own OAuth client: made, stored, used and revoked."""

import json
import os
import webbrowser
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any
from urllib.parse import urlencode

from winnow_model.errors import WinnowError
from winnow_model.extras import import_extra
from winnow_server.channel import quota
from winnow_server.channel.store import channel_folder
from winnow_server.channel.youtube import TIMEOUT_SECONDS, YouTube, httplib2
from winnow_server.private_files import write_private

Credentials = import_extra("google.oauth2.credentials", "youtube").Credentials

SCOPE = "https://www.googleapis.com/auth/youtube.force-ssl"
REVOKE_URL = "https://oauth2.googleapis.com/revoke"


def token_path() -> Path:
    return channel_folder() / "token.json"


def connect(store: Connection) -> YouTube:
    """The API as the signed-in creator, with its costs noted in the store."""
    if not (credentials := stored_credentials()):
        raise WinnowError("You are not signed in to YouTube. Run `winnow channel login`.")
    youtube = YouTube(credentials)
    youtube.spend = partial(quota.spend, store)
    return youtube


def stored_credentials() -> Any:
    if token := os.environ.get("WINNOW_YOUTUBE_TOKEN", "").strip():
        return Credentials(token)
    return _from_file()


def log_in(client_file: Path | None, *, open_browser: bool) -> YouTube:
    """Without a file, the client of the last sign-in serves again."""
    flow = import_extra("google_auth_oauthlib.flow", "youtube").InstalledAppFlow
    oauth_errors = import_extra("oauthlib.oauth2", "youtube")
    client = _read_client(client_file) if client_file else _last_client()
    try:
        credentials = flow.from_client_config({"installed": client}, [SCOPE]).run_local_server(
            host="127.0.0.1",
            port=0,
            open_browser=open_browser,
            prompt="consent select_account",  # Only a fresh consent yields a refresh token.
            authorization_prompt_message="Sign in, and pick your channel, at {url}",
            success_message="You can close this tab and go back to Winnow.",
        )
    except oauth_errors.OAuth2Error as error:
        raise WinnowError(f"Google did not sign you in: {error.error}.") from None
    except Warning:  # oauthlib's way to say that the scopes granted are not those asked for.
        raise WinnowError("Winnow needs the permission to manage comments. Tick it, and try again.") from None
    except (OSError, webbrowser.Error) as error:
        raise WinnowError(f"The sign-in failed: {error}. Without a browser here, use --no-browser.") from None
    write_private(token_path(), json.dumps({"client": client, "refresh_token": credentials.refresh_token}))
    return YouTube(credentials)


def log_out() -> bool:
    """Whether there was a sign-in. It is kept if Google was not told, so that it can still be revoked."""
    if not (credentials := _from_file()):
        return False
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    try:
        answer, _ = httplib2.Http(timeout=TIMEOUT_SECONDS).request(
            REVOKE_URL, "POST", urlencode({"token": credentials.refresh_token}), form
        )
    except (OSError, httplib2.HttpLib2Error) as error:
        raise WinnowError(f"Google could not be reached ({error}), so you are still signed in.") from None
    if answer.status not in (200, 400):  # 400 means that it was void already.
        raise WinnowError(f"Google answered {answer.status}, so you are still signed in. Try again.")
    token_path().unlink()
    return True


def _read_client(path: Path) -> dict[str, str]:
    try:
        client = json.loads(path.read_bytes())["installed"]
        return {key: client[key] for key in ("client_id", "client_secret", "auth_uri", "token_uri")}
    except (ValueError, LookupError, TypeError):
        raise WinnowError(
            f'{path} is not the JSON file of an OAuth client of the type "Desktop app". '
            "docs/channel.md shows how to make one."
        ) from None


def _last_client() -> dict[str, str]:
    if not (stored := _read_token()):
        raise WinnowError("Name your OAuth client's JSON file. docs/channel.md shows how to make one.")
    return stored[0]


def _from_file() -> Any:
    if not (stored := _read_token()):
        return None
    client, refresh_token = stored
    names = ("client_id", "client_secret", "token_uri")
    return Credentials(None, refresh_token, **{name: client[name] for name in names})


def _read_token() -> tuple[dict[str, str], str] | None:
    try:
        stored = json.loads(token_path().read_bytes())
        return stored["client"], stored["refresh_token"]
    except FileNotFoundError:
        return None
    except (OSError, ValueError, LookupError, TypeError):
        raise WinnowError(f"Cannot read {token_path()}. Run `winnow channel login FILE`.") from None
