"""Write results as JSON Lines or CSV, whole or not at all, and never over an input."""

import csv
import io
import stat
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import msgspec

from winnow_model.atomic import PRIVATE, PUBLIC, replacing
from winnow_model.errors import WinnowError
from winnow_model.files.rows import Cells
from winnow_model.files.sources import STANDARD_INPUT, files_at
from winnow_model.files.spreadsheet_text import guarded
from winnow_model.schema import Reason


def check_output(path: Path, inputs: Iterable[Path | None]) -> None:
    """Refuse a bad destination before the work starts."""
    if not path.parent.is_dir():
        raise WinnowError(f"Cannot write {path}: there is no folder {path.parent}.")
    given = [Path("/dev/stdin") if each == STANDARD_INPUT else each for each in inputs if each]
    sources = [file for each in given for file in files_at(each)]
    if path.exists() and any(source.exists() and path.samefile(source) for source in sources):
        raise WinnowError(f"{path} is also an input, and would be overwritten. Choose another name.")


def mode_for(inputs: Iterable[Path]) -> int:
    """Results quote their inputs, so those of a private file are private."""
    paths = (each for path in inputs if path != STANDARD_INPUT for each in (path, *files_at(path)))
    is_public = all(path.stat().st_mode & stat.S_IROTH for path in paths)
    return PUBLIC if is_public else PRIVATE


@contextmanager
def writing(path: Path, mode: int = PUBLIC) -> Iterator[Path]:
    """Yield a draft that becomes `path` once it is complete."""
    try:
        with replacing(path, mode) as draft:
            yield draft
    except OSError as error:
        raise WinnowError(f"Cannot write {path}: {error.strerror or error}.") from error


def merged(cells: Cells, verdict: Cells) -> Cells:
    """The row plus its verdict. A cell whose name the verdict needs is kept as `input_NAME`."""
    row = cells | verdict
    for name in verdict:
        if name in cells:
            spare = name
            while spare in row:
                spare = f"input_{spare}"
            row[spare] = cells[name]
    return row


def write_json_lines(rows: Iterable[Cells], file: BinaryIO) -> None:
    encode = msgspec.json.Encoder().encode
    file.writelines(encode(row) + b"\n" for row in rows)


def write_csv(rows: Iterable[Cells], columns: Sequence[str], file: BinaryIO) -> None:
    """The byte-order mark makes Excel read it as UTF-8."""
    with io.TextIOWrapper(file, "utf-8-sig", newline="") as text:
        writer = csv.writer(text)
        writer.writerow(map(guarded, columns))
        writer.writerows([_cell(row.get(column)) for column in columns] for row in rows)


def _cell(value: Any) -> str:
    if isinstance(value, str):
        return guarded(value)
    if value is None or value == []:
        return ""
    if isinstance(value, list) and isinstance(value[0], Reason):
        return guarded("; ".join(reason.text for reason in value))
    return msgspec.json.encode(value).decode()
