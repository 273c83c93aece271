import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lab.reviews.figures import read_cases, share_right
from winnow_model.reviews import ReviewAnalyser
from winnow_model.reviews.cache import ENTRY_SIZE, TextCache
from winnow_model.reviews.ratings import stars_given
from winnow_model.schema import Review

PRAISE = "Excellent kettle, I love it. It boils fast and looks wonderful. Highly recommended!"
COMPLAINT = "Terrible kettle. It leaked at once and the seller was rude. A complete waste of money."
LANGUAGES = {
    "es": ("Una mochila estupenda, estoy encantada.", "Una mochila horrible, se rompió enseguida."),
    "fr": ("Un sac magnifique, je suis très contente.", "Un sac horrible, déchiré tout de suite."),
    "de": ("Ein toller Rucksack, ich bin begeistert.", "Ein schlechter Rucksack, sofort gerissen."),
    "pt": ("Mochila excelente, adorei.", "Mochila péssima, rasgou logo."),
    "it": ("Uno zaino bellissimo, lo adoro.", "Uno zaino orribile, si è strappato subito."),
    "nl": ("Een geweldige rugzak, heel tevreden.", "Een slechte rugzak, meteen gescheurd."),
    "ru": ("Прекрасный рюкзак, я очень довольна.", "Ужасный рюкзак, сразу порвался."),
    "tr": ("Mükemmel bir çanta, çok beğendim.", "Çok kötü bir çanta, hemen yırtıldı."),
    "ja": ("素晴らしいリュックで、とても気に入っています。", "最悪のリュックで、すぐに破れました。"),
    "zh": ("背包非常好，我很喜欢。", "背包太差了，马上就破了。"),
    "ko": ("가방이 정말 좋아요. 최고예요.", "가방이 최악이에요. 바로 찢어졌어요."),
    "id": ("Tasnya bagus sekali, saya puas.", "Tasnya jelek, langsung sobek, kecewa."),
    "ar": ("حقيبة ممتازة وأنصح بها.", "حقيبة سيئة جدا وتمزقت فورا."),
    "hi": ("यह बैग बहुत शानदार है।", "यह बैग बहुत खराब है।"),
}


def results(analyser, *texts):
    return analyser.analyse([Review(id=number, text=text) for number, text in enumerate(texts)]).results


@pytest.mark.parametrize("texts", [(PRAISE, COMPLAINT), *LANGUAGES.values()], ids=["en", *LANGUAGES])
def test_praise_and_complaint(analyser, texts):
    good, bad = results(analyser, *texts)
    assert (good.sentiment, bad.sentiment) == ("positive", "negative")
    assert 1 <= bad.stars < 2.5 < 3.5 < good.stars <= 5


@pytest.mark.parametrize("text", ["", " \n", "\0", "The box contains a lid and two filters."])
def test_no_opinion_is_neutral(analyser, text):
    assert results(analyser, text)[0].sentiment == "neutral"


def test_the_end_of_a_long_review_counts(analyser):
    facts = "We took the train on Monday and walked to the shop on the square. " * 80
    good, bad = results(analyser, facts + PRAISE, facts + COMPLAINT)
    assert bad.polarity < 0 < good.polarity


@pytest.mark.parametrize(
    ("text", "sentiment"),
    [
        ("No charging brick required", "positive"),
        ("The battery lasts my whole working week.", "positive"),
        ("The blender is not\ngood at all.", "negative"),
        (f"{PRAISE}\nEDIT: it caught fire, avoid it.", "negative"),
        (f"{COMPLAINT} Update (May 3): they sent a new one and it is perfect.", "positive"),
        ("Taste\n☐ Wonderful\n☐ Great\n☑ Disgusting\nValue\n☐ Superb\n☐ Good\n☑ A rip-off", "negative"),
    ],
)
def test_what_is_implied(analyser, text, sentiment):
    assert results(analyser, text)[0].sentiment == sentiment


@pytest.mark.parametrize(
    "text",
    [
        "Sản phẩm rất tệ, giao hàng chậm, tôi rất thất vọng.",
        "Tuyệt vời",
        "Εξαιρετικό προϊόν, το συνιστώ",
        "Bidhaa hii ni mbaya sana, imevunjika baada ya siku mbili.",
    ],
)
def test_an_unknown_language_gets_no_verdict(analyser, text):
    analysis = analyser.analyse([Review(text=text, rating=5)])
    [result] = analysis.results
    assert (result.sentiment, result.sentences, result.mismatch) == ("neutral", [], False)
    assert (analysis.summary.topics, analysis.summary.stars) == ([], None)


def test_only_new_reviews_are_read_again(analyser, monkeypatch):
    before = results(analyser, PRAISE)
    annotate, asked = analyser._annotator.annotate, []
    monkeypatch.setattr(analyser._annotator, "annotate", lambda texts: asked.extend(texts) or annotate(texts))
    assert results(analyser, PRAISE, "A review that is new.")[:1] == before
    assert asked == ["A review that is new."]


def test_the_cache_forgets_what_was_used_longest_ago():
    cache = TextCache(2 * ENTRY_SIZE + 2)
    cache.put("a", 1)
    cache.put("b", 2)
    cache.get("a")
    cache.put("c", 3)
    assert list(map(cache.get, "abc")) == [1, None, 3]


def test_sentences_have_their_own_polarity_and_point_into_the_text(analyser):
    text = "The view was wonderful 😍. The bathroom was filthy."
    [result] = analyser.analyse([Review(title="Our stay. In short", text=text)]).results
    good, bad = result.sentences
    assert text[bad.start : bad.end] == "The bathroom was filthy."
    assert bad.polarity < -0.3 < 0.3 < good.polarity


def test_a_title_alone_is_read(analyser):
    [result] = analyser.analyse([Review(title=COMPLAINT, text="")]).results
    assert (result.sentiment, result.sentences) == ("negative", [])


@pytest.mark.parametrize(
    ("text", "rating", "scale", "mismatch"),
    [
        (PRAISE, 1, None, True),
        (PRAISE, 2, 10, True),
        (COMPLAINT, 5, 5, True),
        (COMPLAINT, 5, 10, False),
        ("Very disappointed. A waste of money", 5, 5, True),
        (PRAISE, 5, None, False),
        (PRAISE, 3, None, False),
        (PRAISE, None, 5, False),
        (PRAISE, 0, 5, False),
        ("It came on Friday.", 1, 5, False),
    ],
)
def test_a_rating_decides_only_the_mismatch(analyser, text, rating, scale, mismatch):
    [rated] = analyser.analyse([Review(text=text, rating=rating, rating_max=scale)]).results
    assert rated.mismatch is mismatch
    assert rated.polarity == results(analyser, text)[0].polarity


@pytest.mark.parametrize(("rating", "scale"), [(9, None), (-1, 5), (3, 0), (float("nan"), 5)])
def test_a_rating_off_its_scale_is_ignored(rating, scale):
    assert stars_given(Review(text="", rating=rating, rating_max=scale)) is None


def test_summary(analyser):
    reviews = [
        Review(text=PRAISE, rating=10, rating_max=10),
        Review(text=COMPLAINT, rating=2),
        Review(text=""),
    ]
    analysis = analyser.analyse(reviews)
    assert analysis.summary.counts == {"negative": 1, "neutral": 1, "positive": 1}
    assert analysis.summary.stars_given == 3.5
    assert analysis.summary.stars == pytest.approx(sum(r.stars for r in analysis.results[:2]) / 2, abs=0.01)
    assert analyser.analyse([]).summary.stars is None


def test_a_result_does_not_depend_on_its_batch_or_thread(analyser):
    texts = [text for pair in LANGUAGES.values() for text in pair] + ["Fine, I guess.", "Good but slow."]
    with ThreadPoolExecutor(4) as pool:
        alone = list(pool.map(lambda text: results(analyser, text)[0], texts))
    together = results(ReviewAnalyser.load(), *texts)
    assert [(r.polarity, r.sentences) for r in alone] == [(r.polarity, r.sentences) for r in together]


def check_in_range(result, text):
    assert -1 <= result.polarity <= 1
    assert 1 <= result.stars <= 5
    assert all(0 <= s.start < s.end <= len(text) and -1 <= s.polarity <= 1 for s in result.sentences)


@given(st.text(st.characters(exclude_categories=())))
def test_any_text_gets_a_result(analyser, text):
    check_in_range(results(analyser, text)[0], text)


@pytest.mark.parametrize("unit", ["\u0301", "\ufdfa", "\ud800", "\u200f", ".", "a", "a,", "! ", "好", "😀"])
def test_long_odd_text_gets_a_result(analyser, unit):
    text = "e" + unit * (19_000 // len(unit))
    check_in_range(results(analyser, text)[0], text)


def test_serving_imports_no_training_library():
    code = (
        "import sys; from winnow_model.reviews import ReviewAnalyser; ReviewAnalyser.load(); "
        "print({'torch', 'sklearn', 'scipy', 'transformers'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize("name", ["reviews.jsonl", "reviews-2.jsonl"])
def test_hard_cases(analyser, shared, name):
    assert share_right(analyser, read_cases(shared / "cases" / name)) >= 0.8
