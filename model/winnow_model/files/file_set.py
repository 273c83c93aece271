"""Read several files as one export, which they may cover twice or only in part."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from winnow_model.files.columns import Columns, NoTextError
from winnow_model.files.fields import read_fields
from winnow_model.files.formats import read_records
from winnow_model.files.gaps import Gaps
from winnow_model.files.overlaps import Overlaps
from winnow_model.files.rows import Complain, Fields, Problem, Record, Source
from winnow_model.files.sources import name_of, open_sources

Rows = Iterator[tuple[Record, Fields]]


@dataclass
class FileSet:
    columns: Columns
    encoding: str | None
    day_first: bool | None
    complain: Complain
    _gaps: Gaps = field(default_factory=Gaps)
    _overlaps: Overlaps = field(default_factory=Overlaps)

    def read(self, paths: Sequence[Path]) -> Rows:
        for path in paths:
            yield from self._read_path(path, is_alone=len(paths) == 1)
        for problem in self._gaps.problems():
            self.complain(problem)

    def _read_path(self, path: Path, is_alone: bool) -> Rows:
        passed_over, rows = [], 0
        for source in open_sources(path):
            self._overlaps.next_file()
            repeats, may_overlap = 0, source.is_member or not is_alone
            try:
                for record, fields in self._read_source(source):
                    rows += 1
                    if may_overlap and self._overlaps.is_repeat(fields):
                        repeats += 1
                    else:
                        self._gaps.note_row(source.name, fields)
                        yield record, fields
            except NoTextError:
                if not source.is_member:
                    raise
                passed_over.append(Path(source.name).name)
            if repeats:
                self._warn(source.name, f"an earlier file holds {repeats:,} of its rows, which count once")
        if passed_over:
            names = ", ".join(passed_over[:5]) + (" and others" if len(passed_over) > 5 else "")
            self._warn(name_of(path), f"files with no column for the text are passed over: {names}")
        if not rows:
            hint = " (yt-dlp saves them only with --write-comments)" if ".info.json" in str(path) else ""
            self._warn(name_of(path), f"holds no rows{hint}")

    def _read_source(self, source: Source) -> Rows:
        on_page = partial(self._gaps.note_page, source.name)
        records = read_records(source, self.columns, self.encoding, self.complain, on_page)
        for _, sheet in groupby(records, attrgetter("source")):
            yield from read_fields(sheet, self.columns, self.day_first, self.complain)

    def _warn(self, place: str, message: str) -> None:
        self.complain(Problem(place, message, lost=False))
