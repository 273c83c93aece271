"""Keep a spreadsheet from running someone's text as a formula."""

import re

_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]|'*[\t\r]")
_NEGATIVE_NUMBER = re.compile(r"-\d+(\.\d+)?")


def guarded(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) and not _NEGATIVE_NUMBER.fullmatch(text) else text


def unguarded(text: str) -> str:
    """Undoes `guarded`, so that a scanned file can be labelled and read again."""
    return text[1:] if text.startswith("'") and guarded(text[1:]) == text else text
