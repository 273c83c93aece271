import pytest
from hypothesis import given
from hypothesis import strategies as st

from winnow_model.text import characters
from winnow_model.text.folding import fold, fold_all
from winnow_model.text.ngrams import name_bags, text_bags

ANY_TEXT = st.text(st.characters(), max_size=40)


def disguised_letters(text):
    folded = fold_all([text])
    return folded.count(folded.have(characters.STYLED))[0]


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("𝐂𝐚𝐥𝐥 𝕞𝕖", "call me"),
        ("ＢＥＴ８８", "bet88"),
        ("ᴡʀɪᴛᴇ ᵗᵒ ᵘˢ", "write to us"),
        ("🅿🆁🅸🆉🅴", "prize"),
        ("④❷⁷", "427"),
        ("wa\u200bll\u2060et", "wallet"),
        ("b̲o̲n̲u̲s̲", "bonus"),
        ("Сrурtо", "crypto"),
        ("ТАР hеrе", "tap here"),
    ],
)
def test_disguises_are_undone_and_counted(text, plain):
    assert fold(text) == plain
    assert disguised_letters(text) > 0


@pytest.mark.parametrize(
    "text",
    [
        "он сам все сказал",
        "купил новый iphone вчера",
        "το καλύτερο τραγούδι",
        "この曲が好き",
        "정말 좋아요",
        "สวัสดีครับ",
    ],
)
def test_real_scripts_are_left_alone(text):
    assert fold(text) == text
    assert disguised_letters(text) == 0


@pytest.mark.parametrize("text", ["Qué señal", "Grüße", "Tiếng Việt", "❤️ 👩‍🚀 👍🏽", "1️⃣ first"])
def test_accents_and_emoji_are_no_disguise(text):
    assert disguised_letters(text) == 0


def test_spacing_hides_nothing_from_the_letters():
    assert fold_all(["W h-a.t s~A p p", "ok!"]).letters.texts == ["whatsapp", "ok"]


@given(st.lists(ANY_TEXT, min_size=1, max_size=6))
def test_a_text_folds_the_same_in_any_batch_and_never_grows(texts):
    folded = fold_all(texts).texts
    assert folded == [fold(text) for text in texts]
    assert all(len(after) <= len(before) for before, after in zip(texts, folded, strict=True))


@pytest.mark.parametrize("bags_of", [text_bags, name_bags])
@given(before=ANY_TEXT, text=ANY_TEXT, after=ANY_TEXT)
def test_ngrams_do_not_reach_into_neighbours(bags_of, before, text, after):
    alone, among = bags_of(fold_all([text])), bags_of(fold_all([before, text, after]))
    assert among.buckets[among.starts[1] : among.starts[2]].tolist() == alone.buckets.tolist()
