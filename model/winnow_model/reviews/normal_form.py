"""Read every text in Unicode's composed form, and still point into it as it was written."""

import unicodedata

import regex

from winnow_model.reviews.segments import Span

_GRAPHEME = regex.compile(r"\X")


class NormalText:
    def __init__(self, written: str) -> None:
        self._written = self.text = written
        self._offsets: list[int] | None = None
        if not unicodedata.is_normalized("NFC", written):
            graphemes = [
                (found.start(), unicodedata.normalize("NFC", found[0]))
                for found in _GRAPHEME.finditer(written)
            ]
            self.text = "".join(composed for _, composed in graphemes)
            self._offsets = [start + at for start, composed in graphemes for at in range(len(composed))]
            self._offsets = [min(offset, len(written)) for offset in self._offsets] + [len(written)]

    def original_span(self, span: Span) -> Span:
        return Span(self._offsets[span.start], self._offsets[span.end]) if self._offsets else span

    def as_written(self, span: Span) -> str:
        return self._written[slice(*self.original_span(span))]
