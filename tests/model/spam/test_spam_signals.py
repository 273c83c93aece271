"""Each family of section signals, measured with heads that know nothing."""

import numpy as np
import pytest

from winnow_model import Comment, Video
from winnow_model.spam.heads import Heads
from winnow_model.spam.lexicon import WORD_BITS, Lexicon, script_hash
from winnow_model.spam.measure import Featuriser
from winnow_model.spam.signals import FIRST_STAGE_SIGNALS
from winnow_model.text.folding import fold_all
from winnow_model.text.ngrams import BUCKETS, bucket_of, find_words
from winnow_model.training.spam.samples import NameTargets, TextTargets

EVERYDAY = "have tried works well today lovely boat this again"


@pytest.fixture(scope="module")
def measure():
    def blank(names):
        return Heads(
            names, np.zeros((BUCKETS, len(names) + 1), np.float32), np.zeros(len(names) + 1, np.float32)
        )

    lexicon = Lexicon(stock_lines=frozenset([script_hash("whatagem")]))
    lexicon.words[bucket_of(find_words(fold_all([EVERYDAY])).hashes, WORD_BITS)] = True
    featuriser = Featuriser(blank(TextTargets._fields), blank(NameTargets._fields), lexicon)
    return lambda texts, video=None: (
        featuriser.measure([Comment(text=text) for text in texts], video or Video()).columns
    )


def test_every_declared_signal_is_measured(measure):
    assert set(FIRST_STAGE_SIGNALS) <= set(measure(["lovely boat"]))


def test_a_flood_shares_a_word_that_is_neither_everyday_nor_in_the_title(measure):
    texts = ["have tried Zorvex", "ZORVEX works well", "zorvex again", "lovely boat", "lovely boat today"]
    assert measure(texts)["shared_unknown_word_uses"].tolist() == [2, 2, 2, 0, 0]
    assert not measure(texts, Video(title="The Zorvex, tested"))["shared_unknown_word_uses"].any()


def test_a_row_of_names_is_no_sentence(measure):
    assert measure(["Hall Nora Young Peter Clark Anna", "Nora Hall is my hero"])["name_list"].tolist() == [
        1,
        0,
    ]


def test_a_run_of_known_lines_shows_only_in_its_neighbours(measure):
    columns = measure(["What a gem!", "what a GEM", "what a gem", *["lovely boat"] * 7])
    assert columns["known_stock_line"].tolist() == [True] * 3 + [False] * 7
    assert (columns["known_lines_next_door"] > 0).tolist() == [True] * 5 + [False] * 5


def test_two_known_lines_are_no_run(measure):
    columns = measure(["What a gem!", "what a GEM", *["lovely boat"] * 8])
    assert columns["known_lines_next_door"][:2].tolist() == [0, 0]


@pytest.mark.parametrize(
    ("ending", "paired"), [("😔😔😊😊", 1), ("😂😂😂😂", 0), ("😔😔😔😊😊", 0), ("😊😊 ok", 0)]
)
def test_paired_emoji(measure, ending, paired):
    assert measure([f"lovely boat {ending}"])["paired_emoji"][0] == paired
