"""Split lines into cells. A stray quote spoils its own line, and swallows no other."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator

from winnow_model.errors import WinnowError
from winnow_model.files.headers import Line
from winnow_model.files.rows import Complain, Problem

_MOST_LINES_REREAD = 1_000_000  # Each stray quote may run to the end of the file, which is quadratic.


def split_rows(
    lines: Iterable[str],
    separator: str,
    is_padded: bool,
    source: str = "",
    complain: Complain = lambda problem: None,
    number: int = 1,
) -> Iterator[Line]:
    """Rows, each with the number of its first line."""
    unread = iter(lines)
    again: deque[str] = deque()
    taken: list[str] = []
    width = reread = 0

    def feed() -> Iterator[str]:
        while line := again.popleft() if again else next(unread, ""):
            taken.append(line)
            yield line

    while True:
        try:
            for cells in csv.reader(feed(), strict=True, delimiter=separator, skipinitialspace=is_padded):
                if len(taken) > 1 and _are_whole_rows(taken, separator, width):
                    if separator == "\t":  # Many tools write these with no quoting, and few texts hold a tab.
                        raise csv.Error
                    message = f"opens a quote that joins {len(taken)} lines, which look like rows"
                    complain(Problem(f"{source}, line {number}", message, lost=False))
                yield number, cells
                number, width = number + len(taken), width or len(cells)
                taken.clear()
            return
        except csv.Error:
            complain(Problem(f"{source}, line {number}", "has a stray quote, which is taken as text", False))
            if (reread := reread + len(taken)) > _MOST_LINES_REREAD + number:
                raise WinnowError(f"{source} has too many quotes that never close to be read.") from None
            yield number, taken[0].rstrip("\n").split(separator)
            number += 1
            again.extendleft(reversed(taken[1:]))
            taken.clear()


def _are_whole_rows(lines: list[str], separator: str, width: int) -> bool:
    """A text that opens with a quote, and a later one that ends with one, read as a single quoted cell."""
    rows = [line.split(separator) for line in lines]
    if width < 2 or any(len(cells) != width or not cells[0].strip('"') for cells in rows):
        return False
    is_prose = any(cell.startswith(" ") for cells in rows for cell in cells[1:])
    return separator == "\t" or (len(rows) > 2 and not is_prose)
