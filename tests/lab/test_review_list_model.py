import gzip
import json

import pytest

from lab.review_lists.corpus import load_samples, read_written
from lab.review_lists.figures import held_out_table
from lab.review_lists.fit import fit
from winnow_model.model_file import ModelFile
from winnow_model.review_lists import ListClassifier

THINGS = ("mixer", "drill", "torch", "scarf", "radio", "clock", "stool", "brush", "towel", "flask")
REVIEWS = [f"Sturdy {thing}, works well and was worth the price." for thing in THINGS]
COMMENTS = [f"Who else is watching this {thing} video at night lol" for thing in THINGS]


def write(path, rows):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(gzip.compress("\n".join(map(json.dumps, rows)).encode()))


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    for name in ("shop", "inn", "apps"):
        write(data / f"reviews/{name}.train.jsonl.gz", [{"text": text, "lang": "en"} for text in REVIEWS])
        rows = [{"text": text} for text in COMMENTS] + [
            {"text": "A trader made me rich " * 3, "label": "spam"}
        ]
        write(data / f"spam/{name}-videos.jsonl.gz", rows)
    write(data / "reviews/shop.test.jsonl.gz", [{"text": "Kept for testing", "lang": "en"}])
    return [sample for sample in load_samples(data) if sample.language == "en"]


def test_written_texts_have_a_known_kind():
    assert {sample.kind for sample in read_written()} == {"review", "discussion", "site"}
    assert all(sample.text for sample in read_written())


def test_neither_test_files_nor_spam_are_read(samples):
    assert {sample.text for sample in samples if not sample.is_written} == {*REVIEWS, *COMMENTS}


def test_a_saved_model_tells_its_kinds_apart(samples, tmp_path):
    fit(samples).to_file().save(tmp_path / "lists.npz")
    classifier = ListClassifier.from_file(ModelFile.load("sentiment", tmp_path / "lists.npz"))
    reviews, comments = classifier.score([REVIEWS, COMMENTS])
    assert comments < 0.5 < reviews


def test_the_table_has_a_row_for_each_kind(samples):
    table = held_out_table(samples)
    assert all(f"| {kind}, " in table for kind in ("reviews", "discussion", "a site's own text"))
