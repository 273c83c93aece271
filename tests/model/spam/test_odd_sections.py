"""Whatever is sent, every comment gets a well-formed verdict."""

from unicodedata import normalize

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from winnow_model import Comment, Video
from winnow_model.model_file import ModelFile
from winnow_model.spam.section import find_threads
from winnow_model.spam.signals import SIGNALS
from winnow_model.spam.storage import from_file

SCAM = "Write to Mrs Pell on WhatsApp +1 202 555 0139 and she will triple your savings in a week."
WORDS = st.text(st.characters(), max_size=30) | st.sampled_from(["", "@", "@a b ", "sub to my channel " * 3])
IDS = st.none() | st.sampled_from(["", "a", "b", "c", 0, 1])
COMMENTS = st.builds(
    Comment,
    text=WORDS,
    id=IDS,
    parent_id=IDS,
    author=st.none() | WORDS,
    links=st.none() | st.lists(WORDS, max_size=2),
    by_creator=st.none() | st.booleans(),
    likes=st.none() | st.floats(),
    published=st.none() | st.floats() | WORDS | st.dates().map(str),
)
VIDEOS = st.builds(Video, id=IDS, creator=st.none() | WORDS, creator_name=st.none() | WORDS)


def assert_well_formed(comments, verdicts):
    assert [verdict.id for verdict in verdicts] == [comment.id for comment in comments]
    for verdict in verdicts:
        assert 0 <= verdict.score <= 1
        assert verdict.spam == bool(verdict.kind) == (1 <= len(verdict.reasons) <= 3)


@given(st.lists(COMMENTS, max_size=8), st.lists(COMMENTS, max_size=3), VIDEOS)
def test_any_section_is_judged(judge, comments, context, video):
    assert_well_formed(comments, judge.judge(comments, video, context=context))


@given(st.lists(COMMENTS, max_size=8))
def test_a_higher_sensitivity_only_adds_flags(judge, comments):
    flags = (
        [v.spam for v in judge.judge(comments, sensitivity=level)] for level in ("low", "normal", "high")
    )
    assert all(low <= normal <= high for low, normal, high in zip(*flags, strict=True))


@pytest.mark.parametrize(
    "text",
    [
        "\0",
        "\ud83d",
        "a" + "\u0301" * 19_000,
        "\ufdfa" * 20_000,
        "\u202e" * 20_000,
        "1 " * 10_000,
        "@" + " " * 19_000,
        "wallet " + "abc " * 4_000,
        "wha" + "a" * 19_000,
    ],
    ids=lambda text: ascii(text[:8]),
)
def test_odd_text_is_judged(judge, text):
    comments = [Comment(text=text, author=text, links=[text])] * 3
    assert_well_formed(comments, judge.judge(comments, Video(creator=text)))


@pytest.mark.parametrize("parent", [lambda n: None, lambda n: "0", lambda n: str(n), lambda n: str(n + 1)])
def test_five_thousand_copies_are_judged_however_they_are_threaded(judge, parent):
    text = "This is the very same sentence, posted by everyone who came by today"
    comments = [Comment(text=text, id=str(n), parent_id=parent(n), author=f"@u{n}") for n in range(5000)]
    assert_well_formed(comments, judge.judge(comments))


def test_replies_at_any_depth_and_orphans_find_their_thread():
    parents = {"a": None, "b": "a", "c": "b", "d": "gone", "e": "gone", "f": "f"}
    comments = [Comment(text="", id=id, parent_id=parent) for id, parent in parents.items()]
    assert find_threads(comments).tolist() == [0, 0, 0, 3, 3, 5]


def test_a_comment_sent_twice_is_no_repeat(judge):
    once = Comment(id="a", author="@mo", text="I put a longer version of this on my own page")
    assert judge.judge([once, once], context=[once]) == judge.judge([once]) * 2


def test_more_of_a_suspicious_signal_never_lowers_the_score():
    combiner = from_file(ModelFile.load("spam")).combiner
    table = (
        np.random.default_rng(0).uniform(-1, 1, (200, len(combiner.signals))).astype(np.float32)
        + combiner.usual
    )
    for column, signal in enumerate(map(SIGNALS.get, combiner.signals)):
        raised = table.copy()
        raised[:, column] += 1
        assert (signal.direction * (combiner.margins(raised) - combiner.margins(table)) > -1e-3).all()


def scores(verdicts):
    return pytest.approx([verdict.score for verdict in verdicts], abs=1e-4)


PHRASES = st.sampled_from(
    [
        "Très réussi, où est la vidéo suivante ?",
        "Loved every minute of this one, thank you",
        "좋은 영상 감사합니다",
        SCAM,
    ]
)
NAMES = st.sampled_from(["@Zoé", "@José-k2m", "@mira", "@BjörnÅ"])
DATED = st.lists(
    st.tuples(PHRASES, NAMES, st.integers(0, 3), st.sampled_from([None, None, "0"])), min_size=1, max_size=12
).map(
    lambda rows: [
        Comment(
            id=str(row),
            text=text,
            author=name,
            published=f"2026-03-0{day + 1}",
            parent_id=parent if row else None,
        )
        for row, (text, name, day, parent) in enumerate(rows)
    ]
)


@given(DATED, st.randoms())
def test_row_order_means_nothing_when_dates_are_given(judge, comments, random):
    shuffled = random.sample(comments, len(comments))
    assert [v.score for v in sorted(judge.judge(shuffled), key=lambda v: int(v.id))] == scores(
        judge.judge(comments)
    )


@given(DATED, st.integers(0, 12))
def test_places_on_the_page_order_comments_and_context_alike(judge, dated, split):
    comments = [replace(comment, published=None, position=place) for place, comment in enumerate(dated)]
    later = judge.judge(comments[split:], context=comments[:split])
    assert [verdict.score for verdict in later] == scores(judge.judge(comments)[split:])


@given(DATED)
def test_the_unicode_form_means_nothing(judge, comments):
    decomposed = [
        replace(c, text=normalize("NFD", c.text), author=normalize("NFD", c.author)) for c in comments
    ]
    assert judge.judge(decomposed) == judge.judge(comments)


@given(PHRASES, st.text(" \n\t\u00a0\u3000", min_size=1, max_size=3), st.integers(1, 500))
def test_padding_means_nothing(judge, text, blank, times):
    padded = blank * times + text.replace(" ", blank * times, 3) + blank * times
    assert judge.judge([Comment(text=padded)]) == judge.judge([Comment(text=text)])


@pytest.mark.parametrize("place", [0, 1, 60, 119, 120])
def test_a_scam_is_found_anywhere_in_a_long_comment(judge, place):
    filler = [
        f"On day {day} we walked along the river and counted the herons by the old mill."
        for day in range(120)
    ]
    assert not judge.judge([Comment(text=" ".join(filler))])[0].spam
    assert judge.judge([Comment(text=" ".join([*filler[:place], SCAM, *filler[place:]]))])[0].spam


def test_links_that_youtube_makes_by_itself_count_for_nothing(judge):
    links = ["https://www.youtube.com/hashtag/clay", "http://www.youtube.com/results?search_query=%23clay"]
    assert judge.judge([Comment(text="Love this #clay", links=links)]) == judge.judge(
        [Comment(text="Love this #clay")]
    )


def test_a_short_video_id_excuses_no_other_video_s_link(judge):
    plug = [Comment(text="watch mine https://youtu.be/a1B2c3D4e5F")]
    assert judge.judge(plug, Video(id=1)) == judge.judge(plug, Video(id="another"))
