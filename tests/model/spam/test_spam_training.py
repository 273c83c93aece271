from random import Random

import pytest

from winnow_model import Comment, SpamJudge, Video, WinnowError
from winnow_model.spam.signals import SIGNALS
from winnow_model.spam.signals.signal import Signal
from winnow_model.text.folding import fold_all
from winnow_model.text.ngrams import text_bags
from winnow_model.training.spam.fit import train_spam
from winnow_model.training.spam.heads import HeadTrainer
from winnow_model.training.spam.labelled import LabelledComment, LabelledSection
from winnow_model.training.spam.samples import Sample, TextTargets

WORDS = {True: "cheap lanterns discount order shop today", False: "lovely harbour boat sunset filmed calm"}
COMMENTS = [Comment(text="order cheap lanterns today"), Comment(text="calm sunset, lovely boat")]


@pytest.fixture(scope="module")
def model():
    random = Random(0)
    members = [
        LabelledComment(Comment(text=" ".join(random.choices(WORDS[spam].split(), k=6))), spam, fold=row % 2)
        for row, spam in enumerate([True, False, False] * 100)
    ]
    return train_spam([LabelledSection(members, Video())])


def test_a_trained_model_learns_and_survives_saving(model, tmp_path):
    model.save(tmp_path / "own.joblib")
    assert [verdict.spam for verdict in SpamJudge.load(tmp_path / "own.joblib").judge(COMMENTS)] == [
        True,
        False,
    ]


def test_a_new_signal_leaves_a_stored_model_as_it_was(model, monkeypatch):
    before = SpamJudge(model).judge(COMMENTS)
    monkeypatch.setitem(SIGNALS, "added_later", Signal("wording"))
    assert SpamJudge(model).judge(COMMENTS) == before


def test_a_model_with_an_unknown_signal_is_refused_on_opening(model, monkeypatch):
    monkeypatch.delitem(SIGNALS, "phone")
    with pytest.raises(WinnowError, match=r"phone.*Update Winnow"):
        SpamJudge(model)


def test_a_text_repeated_from_the_left_out_fold_is_not_learned():
    rows = [
        ("cheap lanterns", True, 1),
        ("lovely harbour", False, 1),
        ("zebra tonic", True, 1),
        ("𝐙𝐄𝐁𝐑𝐀 tonic!", True, 0),
    ]
    trainer = HeadTrainer(
        [Sample(text, TextTargets(*[spam] * 5), None, 1, fold) for text, spam, fold in rows], text_bags
    )
    zebra, unknown = (text_bags(fold_all([word])) for word in ("zebra", "quill"))
    for heads, has_learned in (trainer.fit_without(0), False), (trainer.fit(), True):
        assert (zebra.score(heads.weights)[0, 0] > unknown.score(heads.weights)[0, 0]) == has_learned
