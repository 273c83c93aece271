"""Write measured tables into a model card."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from scipy.stats import binomtest

_TABLE_BLOCK = re.compile(r"(<!-- (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def fill_tables(card: Path, tables: Mapping[str, str]) -> None:
    """Put each table between the card's `<!-- name -->` and `<!-- end -->`. Other blocks stay as they are."""

    def filled(block: re.Match[str]) -> str:
        return block[1] + tables[block[2]] + block[3] if block[2] in tables else block[0]

    card.write_text(_TABLE_BLOCK.sub(filled, card.read_text(encoding="utf-8")), encoding="utf-8")


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Markdown, with every column but the first aligned right."""
    rule = ["---", *["--:"] * (len(header) - 1)]
    return "".join(f"| {' | '.join(row)} |\n" for row in (header, rule, *rows))


def rate(hits: int, total: int, digits: int = 0) -> str:
    """A share with its 95% Wilson interval."""
    if not total:
        return ""
    low, high = binomtest(hits, total).proportion_ci(method="wilson")
    return f"{hits / total:.{digits}%} ({100 * low:.{digits}f} to {100 * high:.{digits}f})"
