"""Open a file, a folder, an archive or standard input, as plain files that can be read twice."""

import lzma
import shutil
import sys
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from winnow_model.errors import WinnowError
from winnow_model.files.archives import Unpacker, is_data
from winnow_model.files.rows import Source

STANDARD_INPUT = Path("-")

# zipfile raises RuntimeError for a password or an unknown method, and ValueError for a bad offset or name.
_DAMAGE = (OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error, lzma.LZMAError)


def name_of(path: Path) -> str:
    return "standard input" if path == STANDARD_INPUT else str(path)


def files_at(path: Path) -> list[Path]:
    """The path itself, or the tables and JSON anywhere in that folder."""
    if not path.is_dir():
        return [path]
    return sorted(each for each in path.rglob("*") if is_data(each.relative_to(path)) and each.is_file())


def open_sources(path: Path) -> Iterator[Source]:
    for each in files_at(path):
        with explaining(name_of(each)), ExitStack() as stack:
            file: IO[bytes] = (
                sys.stdin.buffer if each == STANDARD_INPUT else stack.enter_context(each.open("rb"))
            )
            if each == STANDARD_INPUT or not file.seekable():
                pipe, file = file, stack.enter_context(TemporaryFile())
                shutil.copyfileobj(pipe, file)
            source = Source(name_of(each), file, is_member=each != path)
            yield from Unpacker(source).plain_files(source)


@contextmanager
def explaining(name: str) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise WinnowError(f"Cannot read {name}: {getattr(error, 'strerror', None) or error}.") from error
