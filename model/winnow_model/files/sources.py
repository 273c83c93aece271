"""Open a file or standard input, and tell its format by its content."""

import gzip
import io
import re
import sys
import zlib
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import cast

from winnow_model.errors import WinnowError
from winnow_model.files.columns import Columns
from winnow_model.files.delimited import read_delimited
from winnow_model.files.json_files import read_json
from winnow_model.files.rows import Complain, Record
from winnow_model.files.workbooks import read_workbook

STANDARD_INPUT = Path("-")

_GZIP = b"\x1f\x8b"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_JSON_OPENING = re.compile(r'[\s\[]*\{\s*["}]|\s*\[\s*["\]]')


def read_records(path: Path, columns: Columns, encoding: str, complain: Complain) -> Iterator[Record]:
    source = "standard input" if path == STANDARD_INPUT else str(path)
    try:
        with _open(path) as file:
            stream = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(_GZIP) else file
            if stream.peek(4).startswith(_WORKBOOKS):
                yield from read_workbook(stream.read(), source, columns, complain)
                return
            text = io.TextIOWrapper(stream, encoding)
            head = list(islice(text, 50))
            if _JSON_OPENING.match("".join(head)) or {".json", ".jsonl"} & set(path.suffixes):
                yield from read_json(chain(head, text), source, complain)
            else:
                yield from read_delimited(chain(head, text), source, columns, complain)
    except UnicodeError as error:
        raise WinnowError(
            f"{source} is not {encoding.removesuffix('-sig').upper()} text. Save it as UTF-8, or name its "
            "encoding, such as --encoding cp1252 or --encoding utf-16."
        ) from error
    except (OSError, EOFError, zlib.error) as error:
        raise WinnowError(f"Cannot read {source}: {getattr(error, 'strerror', None) or error}.") from error


def _open(path: Path) -> io.BufferedReader:
    if path == STANDARD_INPUT:
        return io.BufferedReader(cast(io.RawIOBase, sys.stdin.buffer))
    return path.open("rb")
