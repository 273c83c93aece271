import json
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from winnow_model.text.folding import fold_all
from winnow_model.text.near_copies import COMMENTS, AnchorIndex

TEXT = "thedogatthreeminutesisthebestpartofthewholevideo"


def test_a_copy_may_change_its_opening_or_its_ending():
    texts = ["somethingelseentirely", TEXT, "wow" + TEXT, TEXT + "lol", TEXT[:16] + "pointsatthecamera"]
    assert COMMENTS.groups(texts) == [[1, 2, 3]]


def test_a_copy_of_a_copy_joins_the_original():
    assert COMMENTS.originals([TEXT, "wow" + TEXT, "wow" + TEXT + "lol"]) == {1: 0, 2: 0}


def test_short_texts_are_no_copies():
    assert COMMENTS.groups(["first", "first", "", ""]) == []


@given(st.lists(st.text("ab", min_size=6, max_size=20)))
def test_each_text_is_in_one_group_at_most_and_follows_its_original(texts):
    groups = COMMENTS.groups(texts)
    members = [member for group in groups for member in group]
    assert len(members) == len(set(members))
    assert all(len(group) > 1 and group == sorted(group) for group in groups)


def test_removing_an_item_uncovers_older_ones():
    index = AnchorIndex(slice(-1, None))
    index.add("old", ["anchor"])
    index.add("new", ["anchor"])
    assert index.search(["anchor", "other"]) == ["new"]
    index.remove("new", ["anchor"])
    assert index.search(["anchor"]) == ["old"]


def test_the_extension_has_the_same_anchors():
    """relatives.test.js holds the extension to the same table."""
    table = json.loads((Path(__file__).parents[2] / "extension/anchors.json").read_text("utf-8"))
    letters = fold_all([row["text"] for row in table]).letters.texts
    assert [list(COMMENTS.anchors(text)) for text in letters] == [row["anchors"] for row in table]
