"""Tell a file's format and encoding by its content, and read its records."""

import io
import re
from collections.abc import Iterator
from functools import partial
from pathlib import PurePath

import chardet

from winnow_model.errors import WinnowError
from winnow_model.files.archives import ZIP
from winnow_model.files.columns import Columns
from winnow_model.files.delimited import LONGEST_LINE, read_delimited
from winnow_model.files.exports import OnPage
from winnow_model.files.json_files import LARGEST_DOCUMENT, read_json
from winnow_model.files.rows import Complain, Record, Source
from winnow_model.files.workbooks import read_workbook

_WORKBOOKS = (ZIP, b"\xd0\xcf\x11\xe0")
_JSON_OPENING = re.compile(r'[\s\[]*\{\s*["}]|\s*\[\s*["\]]')
_SAMPLE_BYTES = 2**23
_ERAS = chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_MAC  # What spreadsheets still write.
_OPENING_CHARACTERS = 2**12


def read_records(
    source: Source, columns: Columns, encoding: str | None, complain: Complain, on_page: OnPage
) -> Iterator[Record]:
    if source.opening(4) in _WORKBOOKS:
        yield from read_workbook(source, columns, complain)
        return
    encoding = encoding or _encoding_of(source.opening(_SAMPLE_BYTES))
    try:
        with io.TextIOWrapper(source.file, encoding) as text:
            is_json = _JSON_OPENING.match(text.read(_OPENING_CHARACTERS))
            text.seek(0)
            if is_json or {".json", ".jsonl"} & set(PurePath(source.name).suffixes):
                yield from read_json(_lines(text, source, LARGEST_DOCUMENT), source.name, complain, on_page)
            else:
                yield from read_delimited(_lines(text, source, LONGEST_LINE), source, columns, complain)
    except UnicodeError as error:
        raise WinnowError(
            f"{source.name} is not {encoding.upper().removesuffix('-SIG')} text. If it is text, name its "
            "encoding, such as --encoding cp1252. If it is an archive, unpack it."
        ) from error


def _encoding_of(sample: bytes) -> str:
    found = chardet.detect(sample, max_bytes=_SAMPLE_BYTES, encoding_era=_ERAS, exclude_encodings=["utf-7"])[
        "encoding"
    ]
    return "utf-8" if found in (None, "ascii") else str(found)


def _lines(text: io.TextIOBase, source: Source, longest: int) -> Iterator[str]:
    for line in iter(partial(text.readline, longest + 1), ""):
        if len(line) > longest:
            raise WinnowError(f"{source.name} has a line over the limit of {longest:,} characters.")
        yield line
