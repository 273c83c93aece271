import joblib
import numpy as np
import pytest

from winnow_model import SpamJudge, WinnowError
from winnow_model.atomic import replacing
from winnow_model.model_file import ModelFile


def test_a_model_comes_back_as_it_was_saved(tmp_path):
    ModelFile("spam", "forest", {"words": 3}, {"weights": np.arange(3)}).save(tmp_path / "model")
    model = ModelFile.load("spam", tmp_path / "model")
    assert (model.recipe, model.settings, model.arrays["weights"].tolist()) == (
        "forest",
        {"words": 3},
        [0, 1, 2],
    )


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
