import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lab.leakage import BATCH_TEXTS, find_test_texts, refuse_test_texts
from winnow_model import WinnowError

CASE = "The lid warped in the dishwasher, and the spout is crooked. Could I mend it myself? Hardly."
COMMENTS = ["great video", "这个水壶的盖子第二天就裂开了", "Write to Captain Orlo for doubled coins"]
GIST = "I love this product. Our terrier slept through the whole storm inside this crate."
FAULT = "The ferry left early and nobody at the desk would say why."
FILES = {
    "cases/reviews.jsonl": json.dumps({"text": CASE}),
    "cases/spam.jsonl": json.dumps({"comments": [{"text": text} for text in COMMENTS]}),
    "data/gist/pages.jsonl": json.dumps({"reviews": [{"text": GIST}]}),
    "faults/pages/one.html": f"<h1>Trips</h1><p class=text>{FAULT}</p>",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shared")
    for name, content in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content, "utf-8")
    return folder


@pytest.mark.parametrize(
    ("text", "leaks"),
    [
        (CASE, True),
        (FAULT, True),
        ("ＷＲＩＴＥ to captain orlo — for doubled coins!!", True),
        ("Write to Captain Brix for doubled coins", True),
        ("Bought in May for the cabin. Could I mend it myself? Of course.", True),
        ("Our terrier slept through the whole storm inside", True),
        ("the spout is crooked", True),
        ("唉，这个水壶的盖子第二天就裂开了。", True),
        ("great video", False),
        ("I love this product.", False),
        ("Mine pours well although the spout is crooked by design, as the maker explains.", False),
        ("We slept through the whole film.", False),
        ("half an emoji \ud83d", False),
        ("", False),
    ],
)
def test_what_counts_as_a_test_text(folder, text, leaks):
    assert find_test_texts([text], folder) == ([0] if leaks else [])


@given(before=st.text(), after=st.text(), place=st.sampled_from([0, 1, BATCH_TEXTS - 1, BATCH_TEXTS]))
def test_a_test_text_is_found_whatever_surrounds_it(folder, before, after, place):
    assert find_test_texts([""] * place + [f"{before} {FAULT} {after}", "fine"], folder) == [place]


def test_a_refusal_names_the_text_and_its_file(folder):
    refuse_test_texts(["A fine kettle."], folder)
    with pytest.raises(WinnowError, match=r"(?s)in 1 of.*ferry left early.*one\.html"):
        refuse_test_texts(["A fine kettle.", FAULT], folder)


def test_a_folder_without_test_texts_is_no_all_clear(tmp_path):
    with pytest.raises(WinnowError, match="has no cases"):
        refuse_test_texts(["A fine kettle."], tmp_path)


def test_the_real_cases_are_found(shared):
    lines = (shared / "cases/reviews.jsonl").read_bytes().splitlines()
    assert len(find_test_texts([json.loads(line)["text"] for line in lines], shared)) == len(lines) > 0
