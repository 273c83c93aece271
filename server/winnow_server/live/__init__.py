"""`winnow doctor --live`: try the extension on real pages, and say what it read there, without the text."""
