import os
import pickle
from functools import partial

import joblib
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as np_st

from winnow_model import SpamJudge, WinnowError
from winnow_model.atomic import replacing
from winnow_model.model_file import ModelFile

SETTINGS = {"words": 3, "thresholds": {"normal": np.float64(0.25)}, "name": "süß"}
PLAIN_TYPES = st.sampled_from(["?", "u1", "<i4", ">i8", "f2", "f4", "f8", "U3", "S2"])
ARRAYS = np_st.arrays(PLAIN_TYPES, np_st.array_shapes(min_dims=0, min_side=0))


def save_format_1(model, path):
    joblib.dump({"format": 1, **vars(model)}, path, compress=3)


both_formats = pytest.mark.parametrize(
    "save", [ModelFile.save, partial(ModelFile.save, compress=False), save_format_1]
)


@both_formats
@given(array=ARRAYS, suffix=st.sampled_from(["", ".npz", ".joblib", ".gz", ".bz2", ".xz", ".lzma"]))
def test_a_model_comes_back_as_it_was_saved(tmp_path_factory, save, array, suffix):
    path = tmp_path_factory.getbasetemp() / f"model{suffix}"
    arrays = {"file": array, "turned.weights": array.T}
    save(ModelFile("spam", "forest", SETTINGS, arrays), path)
    model = ModelFile.load("spam", path)
    assert (model.recipe, model.settings, list(model.arrays)) == ("forest", SETTINGS, list(arrays))
    for name, saved in arrays.items():
        np.testing.assert_array_equal(model.arrays[name], saved, strict=True)


@both_formats
def test_a_file_that_is_cut_short_or_changed_is_refused(tmp_path, save):
    path = tmp_path / "model"
    save(ModelFile("spam", "forest", SETTINGS, {"weights": np.sin(np.arange(999))}), path)
    whole = path.read_bytes()
    for damaged in b"", whole[:10], whole[:4000], whole[:-30], whole[:4000] + b"??" + whole[4002:]:
        path.write_bytes(damaged)
        with pytest.raises(WinnowError, match="damaged"):
            ModelFile.load("spam", path)


class MakesFolder:
    def __init__(self, folder):
        self.folder = folder

    def __reduce__(self):
        return os.mkdir, (str(self.folder),)


@pytest.mark.parametrize(
    "write",
    [
        lambda trap, path: path.write_bytes(pickle.dumps(trap)),
        lambda trap, path: save_format_1(ModelFile("spam", "forest", {"trap": trap}), path),
        lambda trap, path: save_format_1(ModelFile("spam", "forest", {}, {"trap": np.array([trap])}), path),
        lambda trap, path: np.savez(path, header=np.array(trap)),
    ],
    ids=["pickle", "joblib", "objects in joblib", "objects in a zip"],
)
def test_opening_a_file_runs_no_code_from_it(tmp_path, write):
    write(MakesFolder(tmp_path / "made"), tmp_path / "model.npz")
    with pytest.raises(WinnowError, match="not a Winnow model"):
        ModelFile.load("spam", tmp_path / "model.npz")
    assert not (tmp_path / "made").exists()


def test_an_array_of_objects_is_not_saved(tmp_path):
    with pytest.raises(ValueError, match="Object arrays"):
        ModelFile("spam", "forest", {}, {"words": np.array([None])}).save(tmp_path / "model")


@pytest.mark.parametrize(
    ("write", "message"),
    [
        (lambda path: None, "Cannot open"),
        (lambda path: path.write_text("text,label"), "not a Winnow model"),
        (lambda path: joblib.dump([1, 2], path), "not a Winnow model"),
        (lambda path: joblib.dump({"format": 99}, path), "version 99"),
        (lambda path: ModelFile("sentiment", "linear").save(path), "is a sentiment model"),
        (lambda path: ModelFile("spam", "oracle").save(path), "does not know the spam recipe"),
    ],
)
def test_a_wrong_file_is_refused_with_its_cause(tmp_path, write, message):
    write(tmp_path / "model")
    with pytest.raises(WinnowError, match=message):
        SpamJudge.load(tmp_path / "model")


def test_a_failed_write_keeps_the_old_file(tmp_path):
    def write_and_fail():
        with replacing(path) as draft:
            draft.write_text("half")
            raise OSError("disk full")

    path = tmp_path / "kept"
    path.write_text("whole")
    with pytest.raises(OSError, match="disk full"):
        write_and_fail()
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("kept", "whole")]
