"""What `winnow doctor` looks at. A check returns its finding, or raises WinnowError with the fault."""

from pathlib import Path
from tempfile import TemporaryFile

from winnow_model.errors import WinnowError
from winnow_model.reviews import ReviewAnalyser
from winnow_model.schema import Comment, Review
from winnow_model.spam import SpamJudge
from winnow_server import extension_copy
from winnow_server.api.routes import VERSION
from winnow_server.browser import find_browsers
from winnow_server.corrections import Corrections
from winnow_server.locations import LOOPBACK, data_folder, extension_folder
from winnow_server.probe import running_version
from winnow_server.serving import listen


def port(number: int) -> str:
    running = running_version(number)
    if running is None:
        listen(LOOPBACK, number).close()
        return f"{number} is free. Start the server with `winnow serve`."
    if running != VERSION:
        raise WinnowError(f"Winnow {running} is running on {number}, but {VERSION} is installed. Restart it.")
    return f"Winnow {running} is running on {number}."


def spam_model(path: Path | None) -> str:
    SpamJudge.load(path).judge([Comment(text="Thanks for the video.")])
    return "It loads and gives verdicts."


def sentiment_model(path: Path | None) -> str:
    ReviewAnalyser.load(path).analyse([Review(text="It works well.")])
    return "It loads and reads reviews."


def data() -> str:
    folder = data_folder()
    try:
        nearest = next(place for place in (folder, *folder.parents) if place.exists())
        with TemporaryFile(dir=nearest) as trial:
            trial.write(b"Is there room?")
    except OSError as error:
        raise WinnowError(f"Cannot write to {folder}: {error.strerror}.") from error
    return f"{folder} can be written. Corrections stored: {len(Corrections().rows()):,}."


def extension() -> str:
    if not (extension_folder() / "manifest.json").is_file():
        raise WinnowError(f"It is missing from {extension_folder()}. Install Winnow again.")
    if not extension_copy.is_current():
        return f"The copy for your browser, {extension_copy.folder()}, is missing or old. Run `winnow setup`."
    return f"{extension_copy.folder()} is up to date."


def browsers() -> str:
    """Having none is no fault: the server may be for other computers, or the browser an unusual one."""
    found = [
        name if browser.driver else f"{name} (`winnow browse` downloads its driver)"
        for name, browser in find_browsers().items()
    ]
    return ", ".join(found) or "None that `winnow browse` can start. Load the extension into yours by hand."
