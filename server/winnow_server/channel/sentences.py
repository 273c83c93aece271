"""Split a comment into sentences, and tell those that ask for something."""

import re

_SENTENCE = re.compile(r"(?:[^.!?\n。！？؟]|\.(?=\w))+[.!?。！？؟]*")
_QUESTION = re.compile(r"[?？؟]|^(?:how (?:do|can|to)|where (?:can|do)|what is|why (?:do|is)|does any)", re.I)
_REQUEST = re.compile(
    r"\b(?:pl(?:ease|[sz])|(?:can|could|will|would) (?:you|u)|you should (?:do|make|try|cover|review)"
    r"|(?:love|like) to see|we (?:need|want)|por favor|podrías|bitte|könntest du|s'il (?:te|vous) plaît"
    r"|tolong|пожалуйста)\b",
    re.I,
)


def sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in _SENTENCE.findall(text)]


def is_request(sentence: str) -> bool:
    return bool(_REQUEST.search(sentence))


def is_ask(sentence: str) -> bool:
    return bool(_QUESTION.search(sentence)) or is_request(sentence)
