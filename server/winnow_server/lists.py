"""Allowed and blocked authors and phrases. The file has the layout of the extension's export."""

import json
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Self
from urllib.parse import unquote

import regex

from winnow_model.errors import WinnowError
from winnow_model.schema import Comment, Reason, Verdict, Video
from winnow_server.locations import data_folder
from winnow_server.private_files import write_private

if TYPE_CHECKING:
    from winnow_model.files import CommentRow

VERSION = 1
BLOCKED_CODES = ("blocked_author", "blocked_phrase")

Rule = Literal["allow", "block"]

_INVISIBLE = regex.compile(r"\p{DI}")
_CHANNEL_ADDRESS = regex.compile(r"youtube\.com/(?:channel/|(?=@))([^/?#]+)")
# Phrases match whole words, so that "eth" spares "something", except in scripts that have no spaces.
_IN_WORD = r"[[\p{L}\p{M}\p{N}]--[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}]]"
_EDGE = f"(?!(?<={_IN_WORD}){_IN_WORD})"


def fold(text: str) -> str:
    """The form in which entries are stored and compared, here as in the extension."""
    return " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFKC", text).lower()).split())


def entry_key(name: str, *, phrase: bool) -> str:
    if not phrase and (address := _CHANNEL_ADDRESS.search(name)):
        name = unquote(address[1])
    if not fold(name):
        raise WinnowError("An entry cannot be blank.")
    return f"{'phrases' if phrase else 'authors'}:{fold(name)}"


class Lists:
    def __init__(self, entries: Mapping[str, Rule]) -> None:
        self.entries = entries

    @staticmethod
    def path() -> Path:
        return data_folder() / "lists.json"

    @classmethod
    def load(cls) -> Self:
        return cls.read(cls.path()) if cls.path().exists() else cls({})

    @classmethod
    def read(cls, path: Path) -> Self:
        """The extension's other settings are passed over."""
        try:
            stored = json.loads(path.read_bytes())
            version = stored["version"]
        except (OSError, ValueError, LookupError, TypeError) as error:
            raise WinnowError(f"{path} is not a file of Winnow's lists or settings.") from error
        if version != VERSION:
            raise WinnowError(
                f"{path} has format version {version}, but this Winnow reads version {VERSION}."
            )
        entries = {}
        for key, rule in stored.items():
            kind, _, name = key.partition(":")
            if kind in ("authors", "phrases"):
                if rule not in ("allow", "block") or not fold(name):
                    raise WinnowError(f'In {path}, "{key}" must name something, and be "allow" or "block".')
                entries[entry_key(name, phrase=kind == "phrases")] = rule
        return cls(entries)

    def save(self) -> None:
        write_private(self.path(), json.dumps({"version": VERSION, **self.entries}, indent=2))

    @property
    def fingerprint(self) -> str:
        return sha256(repr(sorted(self.entries.items())).encode()).hexdigest()

    def allows(self, author: str | None, account: str | None) -> bool:
        return self._rule_for(author, account) == "allow"

    def apply(self, comment: Comment, verdict: Verdict, video: Video, account: str | None) -> Verdict:
        """A correction of this very comment comes first, then its author, then its phrases."""
        from winnow_model.spam.creator import is_creator

        if not self.entries or is_creator(comment, video):
            return verdict
        if any(reason.code == "correction" for reason in verdict.reasons):
            return verdict
        if rule := self._rule_for(comment.author, account):
            return _overruled(verdict, rule, "author", "this author")
        text = fold(" ".join([comment.text, *(comment.links or ())])) if self._phrases else ""
        for rule, pattern in self._phrases.items():
            if found := pattern.search(text):
                return _overruled(verdict, rule, "phrase", f"“{found[0]}”")
        return verdict

    def over(self, results: Iterable[tuple["CommentRow", Verdict]]) -> Iterator[tuple["CommentRow", Verdict]]:
        from winnow_model.files.accounts import account_of

        for row, verdict in results:
            yield (
                row,
                self.apply(row.comment, verdict, row.video, account_of(row.cells))
                if self.entries
                else verdict,
            )

    def _rule_for(self, author: str | None, account: str | None) -> Rule | None:
        """An entry without its @ also stands for the handle. One with it never matches a mere name."""
        name = fold(author or "")
        keys = (f"authors:{each}" for each in (fold(account or ""), name, name.removeprefix("@")))
        return next((self.entries[key] for key in keys if key in self.entries), None)

    @cached_property
    def _phrases(self) -> dict[Rule, regex.Pattern[str]]:
        phrases: dict[Rule, list[str]] = {"block": [], "allow": []}
        for key, rule in self.entries.items():
            if key.startswith("phrases:"):
                phrases[rule].append(key.removeprefix("phrases:"))
        return {
            rule: regex.compile(rf"{_EDGE}\L<phrases>{_EDGE}", regex.V1, phrases=each)
            for rule, each in phrases.items()
            if each
        }


def _overruled(verdict: Verdict, rule: Rule, sort: str, what: str) -> Verdict:
    reason = Reason(f"{rule}ed_{sort}", f"You {rule}ed {what}")
    if rule == "allow":
        return Verdict(id=verdict.id, spam=False, score=0.0, reasons=[reason])
    reasons = verdict.reasons[:2] if verdict.spam else []
    return Verdict(id=verdict.id, spam=True, score=1.0, kind=verdict.kind, reasons=[reason, *reasons])
