import gzip
import json
from random import Random

import pytest

from winnow_model import Comment, SpamJudge, Video
from winnow_model.schema import KINDS
from winnow_model.text.folding import fold_all
from winnow_model.text.ngrams import text_bags
from winnow_model.training.spam import corpus
from winnow_model.training.spam.examples import FOLDS, Example, Section, deal_folds
from winnow_model.training.spam.fit import train_spam
from winnow_model.training.spam.heads import HeadTrainer
from winnow_model.training.spam.lessons import Lesson
from winnow_model.training.spam.scenes import staged_sections
from winnow_model.training.spam.written_files import read_lines, read_threads


def invented_sections(videos):
    random = Random(0)
    words = {
        True: "cheap lanterns discount order shop today",
        False: "lovely harbour boat sunset filmed calm",
    }
    return [
        Section(
            [
                Example(Comment(text=" ".join(random.choices(words[spam].split(), k=6))), spam)
                for spam in [True, False, False] * (120 // videos)
            ],
            Video(id=f"video{number}"),
        )
        for number in range(videos)
    ]


@pytest.mark.parametrize("videos", [1, 6])
def test_a_trained_model_learns_and_survives_saving(videos, tmp_path):
    model, scored = train_spam(invented_sections(videos), written=False)
    model.save(tmp_path / "own.joblib")
    comments = [Comment(text="order cheap lanterns today"), Comment(text="calm sunset, lovely boat")]
    assert [verdict.spam for verdict in SpamJudge.load(tmp_path / "own.joblib").judge(comments)] == [
        True,
        False,
    ]
    assert sum((each.score > 0.5) == each.example.spam for each in scored) > 0.95 * len(scored)


def test_a_video_stays_in_one_fold():
    windows = [window for section in invented_sections(6) for window in section.windows(10)]
    dealt = {(section.video.id, section.fold) for section in deal_folds(windows)}
    assert len(dealt) == 6
    assert {fold for _, fold in dealt} == set(range(FOLDS))


def test_a_text_repeated_from_the_left_out_fold_teaches_nothing():
    lessons = [
        Lesson("cheap lanterns", (True,), None, 1, 1),
        Lesson("lovely harbour", (False,), None, 1, 1),
        Lesson("zebra tonic", (True,), None, 1, 1),
        Lesson("𝐙𝐄𝐁𝐑𝐀 tonic!", (True,), None, 1, 0),
    ]
    trainer = HeadTrainer(lessons, text_bags, ["pitch"])
    zebra, unknown = (text_bags(fold_all([word])) for word in ("zebra", "quill"))
    for heads, has_learned in (trainer.fit_without(0), False), (trainer.fit(), True):
        assert (zebra.score(heads.weights)[0, 0] > unknown.score(heads.weights)[0, 0]) == has_learned


def test_every_written_example_has_a_known_label_and_known_slots():
    lines = [
        *read_lines("comments"),
        *read_lines("names"),
        *(line for each in read_threads() for line in each),
    ]
    assert {line.label for line in lines} == {"ham", "bland", *KINDS} - {"copy"}
    staged = [example.comment for section in staged_sections([], seed=0) for example in section.examples]
    assert len(staged) > len(lines)
    assert not [comment for comment in staged if "{" in f"{comment.author}{comment.text}"]


def test_own_labels_fill_in_dumps_but_never_overrule_a_file(tmp_path, monkeypatch):
    fields = {"video": "v", "creator": None, "author": "@a", "kind": None}
    for name, label in ("unlabelled-pots", None), ("pots", "ham"):
        rows = [{**fields, "text": text, "label": label} for text in ("buy my mugs", "nice mug")]
        (tmp_path / f"{name}.jsonl.gz").write_bytes(gzip.compress("\n".join(map(json.dumps, rows)).encode()))
    labels = tmp_path / "labels.tsv"
    labels.write_text(f"{corpus.label_key('@a', 'buy my mugs')}\tpromotion\n")
    monkeypatch.setattr(corpus, "_LABELS", labels)
    labelled, dump = (section.examples for section in corpus.load_sections(tmp_path))
    assert [(example.spam, example.kind) for example in dump] == [(True, "promotion"), (False, None)]
    assert [(example.spam, example.weight) for example in labelled] == [(False, 0), (False, 1)]
