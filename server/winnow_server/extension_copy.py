"""The copy of the extension that people load into their own browser."""

import hashlib
import json
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, is_zipfile

from winnow_model.errors import WinnowError
from winnow_server.command import winnow_command
from winnow_server.locations import extension_copy_folder as folder
from winnow_server.locations import extension_folder

__all__ = ["firefox_zip", "folder", "is_current", "update"]

# The loaded extension reloads itself when this file changes.
STAMP = "background/build.js"
# The popup's advice. It may hold a path, which stays out of the zip, since that goes to Mozilla for signing.
COMMAND = "popup/command.js"


def firefox_zip() -> Path:
    """A sandboxed Firefox may read only the one file that was chosen, so it needs them all in one."""
    return folder() / "firefox.zip"


def is_current() -> bool:
    try:
        files = {name: content for name, content in _wanted_files().items() if name != COMMAND}
        copied = all((folder() / name).read_bytes() == content for name, content in files.items())
        return copied and is_zipfile(firefox_zip())
    except OSError:
        return False


def update() -> Path:
    """Bring the copy up to date where it lies, since a browser may be running it. Returns its folder."""
    try:
        if not is_current():
            _claim_folder()
            _write(_wanted_files())
        (folder() / COMMAND).write_text(f"export const COMMAND = {json.dumps(winnow_command())};\n")
    except OSError as error:
        raise WinnowError(
            f"Cannot copy the extension to {folder()}: {error.strerror}. "
            "Set WINNOW_EXTENSION to choose another folder."
        ) from error
    return folder()


def _claim_folder() -> None:
    """The zip marks the folder as Winnow's."""
    folder().mkdir(parents=True, exist_ok=True)
    if not firefox_zip().exists() and any(folder().glob("[!.]*")):
        raise WinnowError(
            f"{folder()} holds other files, so the extension was not copied there. "
            "Move them away, or set WINNOW_EXTENSION to choose another folder."
        )
    firefox_zip().touch()


def _write(files: dict[str, bytes]) -> None:
    for name in _files_last_copied() - set(files):
        (folder() / name).unlink(missing_ok=True)
    with ZipFile(firefox_zip(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
            (folder() / name).parent.mkdir(parents=True, exist_ok=True)
            (folder() / name).write_bytes(content)


def _files_last_copied() -> set[str]:
    """Only these may be deleted. Others, such as a signed add-on, are the user's."""
    try:
        with ZipFile(firefox_zip()) as archive:
            return set(archive.namelist()) & set(_files_in(folder()))
    except BadZipFile:
        return set()


def _wanted_files() -> dict[str, bytes]:
    """The stamp comes last, so that the extension never reloads into a half-written folder."""
    files = {name: path.read_bytes() for name, path in _files_in(extension_folder()).items() if name != STAMP}
    build = hashlib.sha256(repr(files).encode()).hexdigest()
    return files | {STAMP: f'export const BUILD = "{build}";\n'.encode()}


def _files_in(root: Path) -> dict[str, Path]:
    return {path.relative_to(root).as_posix(): path for path in sorted(root.rglob("*")) if path.is_file()}
