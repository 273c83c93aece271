"""Whatever is sent, every comment gets a well-formed verdict."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from winnow_model import Comment, Video
from winnow_model.model_file import ModelFile
from winnow_model.spam.storage import from_file
from winnow_model.spam.section import find_threads
from winnow_model.spam.signals import SIGNALS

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
