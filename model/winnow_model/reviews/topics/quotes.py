"""Choose the words that show an opinion by themselves: its sentence if that is plain, or else its clause."""

from bisect import bisect_right

import regex

from winnow_model.reviews.layout import SIDE_LABEL
from winnow_model.reviews.segments import Outline, Span
from winnow_model.text.languages import in_any_language

SHORT_SENTENCE, LONGEST_QUOTE = 110, 140
FEWEST_BYTES = 22  # Bytes make the bar fair where each character is a word.

_CONJUNCTION = in_any_language(lambda language: language.clause_openers)
_OPENING = regex.compile(rf"(?i)[^\p{{L}}\p{{N}}\"“¿¡$€£(]*+(?:(?:and|so|{_CONJUNCTION})\b[,\s]*+)?")


def quote_span(outline: Outline, clause: int, opposed: set[int]) -> Span:
    """`opposed` are the clauses with an opinion of the other side, which a quote keeps clear of."""
    sentence = bisect_right(outline.first_clauses, clause) - 1
    first, last = outline.first_clauses[sentence], outline.first_clauses[sentence + 1] - 1
    start, end = outline.sentences[sentence]
    if end - start > SHORT_SENTENCE or opposed.intersection(range(first, last + 1)):
        low = high = clause
        while _size(outline, low, high) < FEWEST_BYTES:
            if low > first and low - 1 not in opposed:
                low -= 1
            elif high < last and high + 1 not in opposed:
                high += 1
            else:
                break
        start, end = outline.clauses[low].start, outline.clauses[high].end
    return _trimmed(outline.text, start, end)


def _size(outline: Outline, first: int, last: int) -> int:
    return len(
        outline.text[outline.clauses[first].start : outline.clauses[last].end].encode(errors="replace")
    )


def _trimmed(text: str, start: int, end: int) -> Span:
    """Without a heading, a bullet or a conjunction before it, or a comma after it."""
    for opening in (SIDE_LABEL, _OPENING):
        found = opening.match(text, start, end)
        start = found.end() if found and found.end() < end else start
    return Span(start, start + len(text[start:end].rstrip(",;，；、،-–— ")))


def excerpt(quote: str, word: str) -> str:
    """A run-on clause is cut down to the words around `word`."""
    if len(quote) <= LONGEST_QUOTE:
        return quote
    start = max(quote.lower().find(word) - LONGEST_QUOTE // 2, 0)
    part = quote[start : start + LONGEST_QUOTE]
    part = part.split(" ", 1)[-1] if start else part
    return part.rsplit(" ", 1)[0] if start + LONGEST_QUOTE < len(quote) else part
