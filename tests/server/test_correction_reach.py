import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from winnow_model.schema import Comment, Reason, Verdict, Video
from winnow_server.corrections import Correction
from winnow_server.corrections.index import Index
from winnow_server.corrections.reach import apply_corrections

VIDEO = Video(id="v1", creator="@maker")
TEXT = "Everything changed for me after reading The Quiet Ledger by Orla Finch"
MARKED = Comment(id="c1", author="@bot", text=TEXT, likes=2, published="2026-03-02T10:00:00Z")
STRANGER = Comment(id="c2", author="@other", text=TEXT)
HAM = Verdict(id=None, spam=False, score=0.1)


def flagged(kind="promotion", code="wording"):
    return Verdict(id=None, spam=True, score=0.9, kind=kind, reasons=[Reason(code, "Why")])


def judge(comment, marked=MARKED, label="spam", verdict=HAM, video=VIDEO):
    return apply_corrections(Index([Correction(marked, VIDEO, label)]), [comment], [verdict], video)[0]


@given(st.text(), st.none() | st.text(), st.none() | st.integers(), st.sampled_from(["spam", "ham"]))
def test_a_correction_wins_for_its_comment(text, author, comment_id, label):
    comment = Comment(text=text, author=author, id=comment_id, likes=900)
    verdict = judge(comment, comment, label, HAM if label == "spam" else flagged("impersonation"))
    assert (verdict.spam, verdict.reasons[0].code) == (label == "spam", "correction")


def test_a_comment_is_recognised_when_a_field_is_left_out():
    marked = Comment(id="c1", author="@bot", text="nice", likes=50)
    assert judge(marked, marked, video=Video()).spam
    assert judge(replace(marked, id=None), marked).spam
    assert judge(replace(marked, author=None), marked).spam
    assert judge(marked, replace(marked, author=None)).spam


@pytest.mark.parametrize(
    "text",
    [
        TEXT.upper() + "!!! 🔥",
        TEXT.replace("Quiet", "𝐐𝐮𝐢𝐞𝐭").replace("o", "о"),
        TEXT.replace("reading", "finding"),
        f"Wow, {TEXT} honestly",
        " ".join(TEXT),
    ],
)
def test_spam_carries_to_near_copies_on_any_video(text):
    verdict = judge(replace(STRANGER, text=text), video=Video(id="v2"))
    assert (verdict.spam, verdict.reasons[0].code) == (True, "similar_correction")


def test_spam_carries_in_a_script_without_spaces():
    marked = replace(MARKED, text="自从读了这本书我的生活完全改变了大家快去看看吧")
    assert judge(replace(STRANGER, text="自从读了这本书我的人生完全改变了大家快去看看吧！"), marked).spam


@pytest.mark.parametrize(
    "changes",
    [
        {"text": "Everything changed for me after I moved to the coast with my dog"},
        {"text": f'"{TEXT}" is what all the bots post, do not fall for it'},
        {"author": "@bot", "text": "Another comment that says something else entirely"},
        {"likes": 1200},
        {"likes": 4},
        {"published": "2026-03-01"},
        {"author": "@Maker"},
        {"by_creator": True},
    ],
)
def test_spam_spares_other_words_the_original_and_the_creator(changes):
    assert not judge(replace(STRANGER, **changes)).spam


@pytest.mark.parametrize("text", ["Nice video", "❤️", "Thank you so much for this video!"])
def test_a_short_remark_carries_only_to_its_author(text):
    marked = replace(MARKED, text=text)
    assert judge(replace(marked, id="c9"), marked, video=Video(id="v2")).spam
    assert not judge(replace(STRANGER, text=text), marked).spam
    assert not judge(replace(STRANGER, text=text, id="c1"), marked).spam
    assert not judge(replace(STRANGER, text=text, id=None), Comment(text=text)).spam


def test_not_spam_carries_to_near_copies():
    assert not judge(replace(STRANGER, text=f"{TEXT}!"), label="ham", verdict=flagged()).spam


@pytest.mark.parametrize(
    ("changes", "verdict"),
    [
        ({}, flagged("copy", "copy")),
        ({}, flagged("adult", "name_lure")),
        ({}, flagged("impersonation", "imitates_creator")),
        ({"text": f"{TEXT} 5550143"}, flagged()),
        ({"links": ["https://shop.example"]}, flagged()),
    ],
)
def test_not_spam_does_not_clear_a_thief_or_a_new_contact(changes, verdict):
    assert judge(replace(STRANGER, **changes), label="ham", verdict=verdict) == verdict


def test_a_comments_own_correction_outranks_newer_ones_of_its_copies():
    copies = [Correction(replace(STRANGER, id=number), VIDEO, "spam") for number in range(20)]
    index = Index([Correction(MARKED, VIDEO, "ham"), *copies])
    assert not apply_corrections(index, [MARKED], [flagged()], VIDEO)[0].spam


SCAM = "Message me on WhatsApp +1 202 555 0143 and I will double your savings within a week"
PRAISE = "The way you explained compound interest with the two jars finally made it click for me"


@pytest.mark.parametrize(
    ("warning", "scam"),
    [
        (f"SCAM! Do not {SCAM}", SCAM),
        (f"{SCAM} is a lie", SCAM),
        (f'"{SCAM}" 🤡', SCAM),
        (f"Do not {SCAM}", f"Do now {SCAM}"),
        (f"Nothing in this is true: {TEXT}", TEXT),
        (f"{TEXT}, it is a scam", f"{TEXT}, it is a gem"),
        (PRAISE, f"{PRAISE}, ask Mrs Vey"),
        (PRAISE * 15, f"{PRAISE * 15} see my channel for more"),
    ],
)
def test_clearing_a_warning_does_not_clear_the_scam(warning, scam):
    cleared, verdict = replace(MARKED, text=warning), flagged("scam")
    assert judge(replace(STRANGER, text=scam), cleared, "ham", verdict, Video(id="v2")) == verdict
    assert not judge(replace(STRANGER, text=f"{warning}!"), cleared, "ham", verdict, Video(id="v2")).spam


@pytest.mark.parametrize("text", [TEXT.replace("reading", "raeding"), f"{TEXT} lol", TEXT.upper()])
def test_not_spam_carries_over_a_typo_or_a_small_word(text):
    assert not judge(replace(STRANGER, text=text), label="ham", verdict=flagged()).spam


@pytest.mark.parametrize(
    "stolen",
    [
        {"text": f"{PRAISE} vey.example/x"},
        {"text": f"{PRAISE} 202 555 0143"},
        {"text": f"@vey_help {PRAISE}"},
        {"text": f"{PRAISE} see my channel"},
        {"text": f"{PRAISE} 🔞💋"},
        {"text": PRAISE, "links": ["https://vey.example"]},
    ],
)
def test_marking_a_stolen_comment_spares_the_original_without_the_addition(stolen):
    marked = replace(MARKED, **stolen)
    for video in VIDEO, Video(id="v2"):
        assert not judge(replace(STRANGER, text=PRAISE), marked, video=video).spam
        assert judge(replace(STRANGER, **stolen), marked, video=video).spam


def test_marking_a_scam_catches_another_number_and_spares_a_warning():
    marked = replace(MARKED, text=SCAM)
    assert judge(replace(STRANGER, text=SCAM.replace("0143", "0177")), marked).spam
    for warning in f"SCAM! Do not {SCAM}", f"Don't {SCAM}", f"{SCAM} - estafa":
        assert not judge(replace(STRANGER, text=warning), marked).spam


def test_a_numeric_id_matches_as_text():
    marked = Comment(id=7, text="nice")
    index = Index([Correction(marked, Video(id=3), "spam")])
    assert apply_corrections(index, [replace(marked, id="7")], [HAM], Video(id="3"))[0].spam


@pytest.mark.parametrize(
    ("label", "edit", "verdict", "holds"),
    [
        ("spam", "Something else entirely", HAM, True),
        ("ham", "Something else entirely", HAM, True),
        ("ham", f"{TEXT}\nEdit: thank you all for the likes", flagged(), True),
        ("ham", f"{TEXT} vey.example/book", flagged(), False),
        ("ham", "Mrs Vey made me rich, look her up", flagged(), False),
    ],
)
def test_a_correction_outlasts_an_edit_that_brings_no_spam(label, edit, verdict, holds):
    corrected = judge(replace(MARKED, text=edit), label=label, verdict=verdict)
    assert ([reason.code for reason in corrected.reasons[:1]] == ["correction"]) == holds


@pytest.mark.parametrize("fields", [{"id": 1}, {"id": "1", "author": "@bot"}, {"id": "a"}])
def test_the_same_row_number_is_no_edit(fields):
    assert not judge(Comment(text="Lovely", **fields), Comment(text=SCAM, **fields), video=Video()).spam
