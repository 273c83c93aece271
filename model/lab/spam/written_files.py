"""Read the model-written examples in `written/`.

In comments-*.txt and names-*.txt, a line `# LABEL: note` labels the lines below it. In threads-*.txt, blank
lines part the threads, and each line is `LABEL SPEAKER text`. `{slots}` are filled by `slots.py`.
"""

from pathlib import Path
from typing import NamedTuple

_FOLDER = Path(__file__).with_name("written")


class Line(NamedTuple):
    """`label` is ham, a kind of spam, or generic for a bot's harmless words."""

    label: str
    text: str
    speaker: str = ""


def read_lines(family: str) -> list[Line]:
    lines, label = [], "ham"
    for line in filter(None, _read(family).split("\n")):
        if line.startswith("# "):
            label = line[2:].partition(":")[0].strip()
        else:
            lines.append(Line(label, line))
    return lines


def read_threads() -> list[list[Line]]:
    threads = []
    for block in _read("threads").split("\n\n"):
        fields = [line.split(" ", 2) for line in block.strip().split("\n") if line]
        if fields:
            threads.append([Line(label, text, speaker) for label, speaker, text in fields])
    return threads


def all_lines() -> list[Line]:
    return [
        *read_lines("comments"),
        *read_lines("names"),
        *(line for each in read_threads() for line in each),
    ]


def _read(family: str) -> str:
    return "\n\n".join(path.read_text(encoding="utf-8") for path in sorted(_FOLDER.glob(f"{family}-*.txt")))
