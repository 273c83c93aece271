"""One run of `winnow scan`, from the files to the output and the summary."""

import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, TypeVar

from msgspec import structs

from winnow_model.errors import WinnowError
from winnow_model.files import CommentRow, Reader, ReviewRow
from winnow_model.files.rows import Cells
from winnow_model.files.writers import check_output, merged, mode_for, write_csv, write_json_lines, writing
from winnow_model.model_file import ModelFile
from winnow_model.reports.comments import CommentTally
from winnow_model.reports.reviews import ReviewTally
from winnow_model.scanning import Workers, scan_comments, scan_reviews
from winnow_model.schema import ReviewResult, Sensitivity, Verdict
from winnow_server.cli.reading import lost_rows, printing, progress_bar, say
from winnow_server.corrections import Corrections
from winnow_server.lists import Lists

Row = TypeVar("Row", CommentRow, ReviewRow)

PRINTED = Path("-")


@dataclass
class ScanRun:
    files: tuple[Path, ...]
    reader: Reader
    output: Path | None
    workers: Workers
    videos: Sequence[str] = ()  # Ids of videos to fetch from YouTube.
    summary: Path | None = None
    _columns: Cells = field(default_factory=dict)
    _repeats: int = 0

    @property
    def _suffix(self) -> str | None:
        return self.output.suffix.lower() if self.output else None

    @property
    def _written_files(self) -> list[Path]:
        return [path for path in (self.output, self.summary) if path and path != PRINTED]

    def check_output(self, *models: Path | None) -> None:
        for path in self._written_files:
            check_output(path, [*self.files, *models])
        if self.output in self._written_files and self._suffix not in (".jsonl", ".csv", ".html"):
            raise WinnowError(f"The name {self.output} must end in .jsonl, .csv or .html.")
        if self.output and self.summary and self.output.resolve() == self.summary.resolve():
            raise WinnowError(f"The output and the summary cannot both go to {self.output}.")

    def comments(self, model: ModelFile, sensitivity: Sensitivity) -> None:
        corrections = Corrections()
        overrule = corrections.apply if corrections.state()[0] else None
        lists = Lists.load()

        def scan(rows: Iterable[CommentRow], **options: Any) -> Iterator[tuple[CommentRow, Verdict]]:
            return lists.over(
                scan_comments(rows, model, sensitivity=sensitivity, overrule=overrule, **options)
            )

        tally = CommentTally(keep_flags=self._suffix == ".html")
        self._run(self._comment_rows(), scan, tally, Verdict)
        self._conclude(tally.lines())

    def reviews(self, model: ModelFile) -> None:
        tally = ReviewTally(keep_reviews=self._suffix == ".html")
        scan = partial(scan_reviews, model=model, on_item=tally.add_item)
        self._run(self.reader.reviews(*self.files), scan, tally, ReviewResult)
        if self.summary == PRINTED:
            with printing():
                sys.stdout.buffer.write(tally.summary_json())
        elif self.summary:
            with writing(self.summary, mode_for(self.files)) as draft:
                draft.write_bytes(tally.summary_json())
        self._conclude(tally.lines())

    def _comment_rows(self) -> Iterator[CommentRow]:
        if self.files:
            yield from self.reader.comments(*self.files)
        for video in self.videos:
            from winnow_server.channel.public import video_rows  # It needs the youtube extra.

            yield from self.reader.comments_from(video_rows(video), video)

    def _run(
        self,
        rows: Iterable[Row],
        scan: Callable[..., Iterator[tuple[Row, Any]]],
        tally: CommentTally | ReviewTally,
        result_type: type[Verdict | ReviewResult],
    ) -> None:
        fields = [name for name in result_type.__struct_fields__ if name != "id"]
        with progress_bar() as bar:
            task = bar.add_task("Reading", total=None)
            results = scan(
                self._noting_columns(rows),
                workers=self.workers,
                progress=lambda done, total: bar.update(
                    task, description="Judging", completed=done, total=total
                ),
            )
            first = list(islice(results, 1))  # By now all is read and judged, and the columns are known.
        if not first:
            raise WinnowError("There is nothing to scan.")

        def finished_rows() -> Iterator[Cells]:
            for row, result in chain(first, results):
                if isinstance(row, CommentRow) and row.is_repeat:
                    self._repeats += 1
                elif isinstance(row, CommentRow) and isinstance(tally, CommentTally):
                    tally.add(row, result)
                verdict = structs.asdict(result)
                del verdict["id"]
                yield merged(row.cells, verdict)

        self._write(finished_rows(), list(merged(self._columns, dict.fromkeys(fields))), tally)
        if self._repeats:
            say(f"Warning: rows that repeat an earlier comment, and count once: {self._repeats:,}.", err=True)

    def _conclude(self, lines: Iterable[str]) -> None:
        for line in chain(lines, (f"Written to {path}" for path in self._written_files)):
            say(line, err=PRINTED in (self.output, self.summary))

    def _noting_columns(self, rows: Iterable[Row]) -> Iterator[Row]:
        for row in rows:
            self._columns.update(row.cells)
            yield row

    def _write(self, rows: Iterator[Cells], columns: list[str], tally: CommentTally | ReviewTally) -> None:
        if self.output is None:
            deque(rows, maxlen=0)
        elif self.output == PRINTED:
            with printing():
                write_json_lines(rows, sys.stdout.buffer)
        elif self._suffix == ".html":
            deque(rows, maxlen=0)
            with writing(self.output, mode_for(self.files)) as draft:
                sources = [*(file.name for file in self.files), *(f"youtu.be/{each}" for each in self.videos)]
                tally.write_report(draft, sources=sources, lost=lost_rows(self.reader))
        else:
            with writing(self.output, mode_for(self.files)) as draft, draft.open("wb") as file:
                if self._suffix == ".csv":
                    write_csv(rows, columns, file)
                else:
                    write_json_lines(rows, file)
