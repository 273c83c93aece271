"""Unpack gzip and zip into temporary files, within a limit."""

import gzip
import io
import zipfile
from collections.abc import Iterator
from pathlib import PurePath
from tempfile import TemporaryFile
from typing import IO

from winnow_model.errors import WinnowError
from winnow_model.files.rows import Source

GZIP, ZIP = b"\x1f\x8b", b"PK\x03\x04"

# Real exports shrink to a twentieth or so, and a file made to exhaust memory to a thousandth.
MEGABYTES = 16
RATIO = 100

_SUFFIXES = {".csv", ".tsv", ".json", ".jsonl", ".xlsx", ".xls", ".ods"}
_WORKBOOK_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}
_BLOCK = 2**20
_DEEPEST = 4


def is_data(path: PurePath) -> bool:
    """Whether a member of a folder or an archive is worth opening."""
    is_hidden = any(part.startswith((".", "~$", "__MACOSX")) for part in path.parts)
    return PurePath(path.name.lower().removesuffix(".gz")).suffix in _SUFFIXES and not is_hidden


class Unpacker:
    """One limit covers a file and all that is packed within it."""

    def __init__(self, source: Source) -> None:
        self._name = source.name
        self._left = MEGABYTES * 2**20 + RATIO * source.file.seek(0, io.SEEK_END)

    def plain_files(self, source: Source, depth: int = 0) -> Iterator[Source]:
        """A workbook is a zip too. It counts against the limit, and stays packed."""
        if depth > _DEEPEST:
            raise WinnowError(f"{self._name} is packed too many times over.")
        if source.opening(2) == GZIP:
            yield from self._copied(source, gzip.GzipFile(fileobj=source.file, mode="rb"), depth)
        elif source.opening(4) != ZIP:
            yield source
        elif _WORKBOOK_PARTS.isdisjoint((archive := _open_zip(source)).namelist()):
            for name in sorted(name for name in archive.namelist() if is_data(PurePath(name))):
                member = source._replace(name=f"{source.name}/{name}", is_member=True)
                yield from self._copied(member, archive.open(name), depth)
        else:
            self._spend(sum(part.file_size for part in archive.infolist()))
            yield source

    def _copied(self, source: Source, packed: IO[bytes] | gzip.GzipFile, depth: int) -> Iterator[Source]:
        with packed, TemporaryFile() as plain:
            while block := packed.read(_BLOCK):
                self._spend(plain.write(block))
            yield from self.plain_files(source._replace(file=plain), depth + 1)

    def _spend(self, size: int) -> None:
        self._left -= size
        if self._left < 0:
            raise WinnowError(
                f"{self._name} unpacks to more than the limit of {MEGABYTES} MB plus {RATIO} times its size. "
                "If you trust it, unpack it or save it as CSV first."
            )


def _open_zip(source: Source) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(source.file)
    except zipfile.BadZipFile as error:
        raise WinnowError(f"{source.name} is a damaged workbook or archive.") from error
