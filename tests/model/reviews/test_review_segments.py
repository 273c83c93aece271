from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from winnow_model.reviews.segments import outline
from winnow_model.reviews.tokens import opening_and_ending


@pytest.mark.parametrize(
    "parts",
    [
        ["It works. ", "I like it!\n", "Would I buy again? ", "Yes"],
        ["Dr. Lee paid 3.50 for it, e.g. in cash. ", "Fine."],
        ["It broke.", "The seller did not care."],
        ['He said "never." ', "So we left... ", "Sad. :("],
        ["画面は綺麗。", "電池は最悪！", "買わない"],
        ["फोन अच्छा है। ", "बैटरी खराब है।"],
        ["هل هو جيد؟ ", "نعم"],
        ["😀 first. ", "😡 second."],
        ["This kettle works\r\nreally well and I\nlove the\nBosch lid.\n", "Buy it"],
        ["Great sound\n", "Bad mic\n\n", "fine otherwise"],
        ["good sound\n", "bad battery"],
    ],
)
def test_sentences(parts):
    text = "".join(parts)
    assert [text[start:end] for start, end in outline(text).sentences] == [part.strip() for part in parts]


@pytest.mark.parametrize(
    "parts",
    [
        ["Great screen, ", "awful battery"],
        ["Nice room ", "but it cost 1,200"],
        ["屏幕很好", "但是电池很差"],
        ["美味しいけど", "高い"],
    ],
)
def test_clauses(parts):
    text = "".join(parts)
    assert [text[start:end] for start, end in outline(text).clauses] == [part.strip() for part in parts]


@given(st.text(st.sampled_from("aB .!?,\n。好😀\u200f\0") | st.characters()))
def test_spans_hold_every_visible_character_once_and_in_order(text):
    parts = outline(text)
    for spans in (parts.sentences, parts.clauses):
        assert "".join("".join(text[start:end] for start, end in spans).split()) == "".join(text.split())
        assert all(earlier.end <= later.start for earlier, later in pairwise(spans))


def test_unticked_options_are_in_no_sentence():
    text = "Taste\n☐ Foul\n☑ Lovely\nSize: [ ] Tiny [x] Generous"
    assert [text[start:end] for start, end in outline(text).sentences] == [
        "Taste",
        "☑ Lovely",
        "Size:",
        "[x] Generous",
    ]


@pytest.mark.parametrize("unit", ["A\n", "a, ", "A, b.\n"])
def test_very_many_short_parts_are_joined(unit):
    parts = outline(unit * 5000)
    assert len(parts.clauses) <= 600
    assert parts.sentences[-1].end == len((unit * 5000).rstrip())


def test_a_long_text_is_read_at_both_ends():
    assert opening_and_ending(10, 4).tolist() == [0, 1, 8, 9]
    assert opening_and_ending(3, 4).tolist() == [0, 1, 2]
