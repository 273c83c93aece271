"""Which column holds which field, by its name."""

import re
import tomllib
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path

from winnow_model.errors import WinnowError

_NAMES = tomllib.loads(Path(__file__).with_name("column_names.toml").read_text("utf-8"))
COMMENT_NAMES: dict[str, str] = _NAMES["comments"]
REVIEW_NAMES: dict[str, str] = _NAMES["reviews"]

_LONGEST_NAME = 200
# A flattened API response has "snippet.likeCount", and a sheet has "Rating (1-10)" or "Rating /10".
_TRIMMINGS = re.compile(r"^.*snippet\.|(?<=\w)\s*(?:\(.*\)|\[.*\]|/\s*\d+)\s*$")


class NoTextError(WinnowError):
    """A file that is sound, but holds no comments or reviews."""


def simplified(name: object) -> str:
    text = str(name)[:_LONGEST_NAME]
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold()))) or text.strip()


@dataclass(frozen=True)
class Columns:
    """The `usual` names, overruled by the user's own: `chosen` maps a field to its column.

    A file's content may show more: `read_as` renames its columns, and `unfit` pairs a field with a column.
    """

    usual: Mapping[str, str]
    chosen: Mapping[str, str] = field(default_factory=dict)
    read_as: Mapping[str, str] = field(default_factory=dict)
    unfit: Collection[tuple[str, str]] = ()

    def __post_init__(self) -> None:
        if unknown := self.chosen.keys() - self.usual.keys():
            raise WinnowError(f"There is no field {min(unknown)!r}. The fields are: {', '.join(self.usual)}.")

    def candidates(self, field: str, header: Iterable[str]) -> list[str]:
        """The columns that may hold the field, the likeliest first."""
        if (chosen := self.chosen.get(field)) is not None:
            named = [column for column in header if simplified(column) == simplified(chosen)]
            return sorted(named, key=lambda column: column != chosen)
        ranks = _ranks(self.usual[field])
        ranked = {
            column: (is_trimmed, ranks[name])
            for column in header
            for name, is_trimmed in [_plain_name(self.read_as.get(column, column))]
            if name in ranks and (field, column) not in self.unfit and simplified(column) not in self._taken
        }
        return sorted(ranked, key=ranked.__getitem__)

    def match(self, header: Collection[str]) -> dict[str, str]:
        """For each field that the header has, the name of its column."""
        return {field: found[0] for field in self.usual if (found := self.candidates(field, header))}

    def require(self, source: str, header: Collection[str]) -> None:
        """Refuse a file that lacks the text, or a column that the user named."""
        for name in (*self.chosen, "text"):
            if not self.candidates(name, header):
                wanted = f"column {self.chosen[name]!r}" if name in self.chosen else "column for the text"
                seen = ", ".join(repr(column[:30]) for column in list(header)[:20])
                raise (NoTextError if name == "text" else WinnowError)(
                    f"{source} has no {wanted}; it has {seen}. "
                    f"Name the right one with --column {name}=NAME, or add the header if it is missing."
                )

    @cached_property
    def _taken(self) -> set[str]:
        return set(map(simplified, self.chosen.values()))


@lru_cache
def _ranks(names: str) -> dict[str, int]:
    return {name: rank for rank, name in enumerate(dict.fromkeys(map(simplified, names.split())))}


@lru_cache(4096)
def _plain_name(column: str) -> tuple[str, bool]:
    """The name without its trimmings, and whether it had any."""
    trimmed = _TRIMMINGS.sub("", column[:_LONGEST_NAME])
    return simplified(trimmed), trimmed != column
