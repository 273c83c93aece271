"""How reviews are laid out beyond plain prose: tick-box forms, lists of pros and cons, and later edits."""

import regex

from winnow_model.text.languages import in_any_language

_TICKED = r"[☑☒✅✔✓🗹🔳■]|\[[xX✓✔*+]\]|\([xX]\)"
_EMPTY = r"[☐□⬜🔲◻]|\[ {0,2}\]|\( \)"
TICKED_BOX = regex.compile(_TICKED)
UNTICKED_OPTION = regex.compile(rf"(?:{_EMPTY})(?:(?!{_TICKED}|{_EMPTY})[^\r\n])*+")

_DECORATION = r"[^\p{L}\p{N}\r\n]{0,6}"
SIDE_LABEL = regex.compile(
    rf"""
    (?: ^ | (?<=[.!。]\s) ) {_DECORATION}
    (?: (?P<praise>{in_any_language(lambda language: language.praise_labels)})
      | {in_any_language(lambda language: language.complaint_labels)} )
    (?: [^\S\r\n]? [:：] -? | {_DECORATION} (?=[\r\n]) )
    (?P<nothing> \s* {in_any_language(lambda language: language.nothing)} [^\p{{L}}\p{{N}}\r\n]* \r?$ )?
    """,
    regex.VERBOSE | regex.IGNORECASE | regex.MULTILINE,
)
# A list runs to the end of its paragraph, or to a line with a label of its own, such as "Verdict:".
LIST_END = regex.compile(r"(?<=\S)[^\S\n]*+\n(?:[^\S\n]*+\n(?!\s*+[-+*•\d])|(?=\p{Lu}\p{L}++ ?:))")
UPDATE_LABEL = regex.compile(
    rf"""
    (?: ^ | (?<=[^\p{{L}}\p{{N}}\s,'’-] [^\S\n]{{0,2}}) )
    {in_any_language(lambda language: language.update_labels)} \b
    (?: [^.!?:：\n]{{0,24}} [:：] | \s? [-–—*\])】] )
    """,
    regex.VERBOSE | regex.IGNORECASE | regex.MULTILINE,
)


def is_form(text: str) -> bool:
    return bool(UNTICKED_OPTION.search(text) and TICKED_BOX.search(text))


def without_unticked(text: str) -> str:
    """A form with the options that its writer passed over blanked out, so that offsets still hold."""
    return UNTICKED_OPTION.sub(lambda option: "\n" * len(option[0]), text) if is_form(text) else text


def listed_sides(text: str) -> list[tuple[int, int, int]]:
    """The start, end and side of each list: 1 for pros, -1 for cons, and 0 if it says "none"."""
    labels = list(SIDE_LABEL.finditer(text))
    limits = [*(label.start() for label in labels), len(text)][1:]
    lists = []
    for label, limit in zip(labels, limits, strict=True):
        if label["nothing"]:
            lists.append((label.start(), label.end(), 0))
        else:
            end = LIST_END.search(text, label.end() + 1, limit)
            lists.append((label.end(), end.start() if end else limit, 1 if label["praise"] else -1))
    return lists


def last_update(text: str) -> str:
    """What the writer added last after a label such as "EDIT:", or nothing."""
    labels = [label for label in UPDATE_LABEL.finditer(text) if label.start()]
    return text[labels[-1].end() :].strip() if labels else ""
