"""Know a row that an earlier file already held."""

from winnow_model.files.rows import Fields

_DISTINCTIVE_LENGTH = 30  # Of an id and a text together. Row 1 of two files may well be "Nice video".


class Overlaps:
    """Holds a hash of each row. Within one file nothing is dropped, so that results line up with its rows."""

    def __init__(self) -> None:
        self._earlier: set[int] = set()
        self._current: set[int] = set()

    def next_file(self) -> None:
        self._earlier |= self._current
        self._current = set()

    def is_repeat(self, fields: Fields) -> bool:
        identifier, text, author = fields.get("id"), fields["text"], fields.get("author")
        subject = fields.get("video", fields.get("item"))
        if identifier is None:
            identifier = fields.get("published") if author else None
        if identifier is None or not (subject or author or len(f"{identifier}{text}") >= _DISTINCTIVE_LENGTH):
            return False
        # The label counts, or an export would push out its own labelled copy.
        key = hash((str(subject), str(identifier), author, text, fields.get("label")))
        self._current.add(key)
        return key in self._earlier
