"""People's stored models must keep giving the same scores, so the features of format 1 may never shift."""

import numpy as np
import pytest

from winnow_model import Comment, SpamJudge, Video
from winnow_model.model_file import ModelFile

SHAPES = {
    "text_heads.weights": (2**19, 12),
    "text_heads.biases": (12,),
    "name_heads.weights": (2**19, 9),
    "name_heads.biases": (9,),
    "network.usual": (59,),
    "network.hidden_weights": (59, 7),
    "network.hidden_biases": (7,),
    "network.output_weights": (7,),
    "network.output_bias": (1,),
}
SECTION = [
    Comment(id="a", author="Ida Brandt", text='"Is $40,000 enough?" Asking for Mira.', likes=900),
    Comment(id="b", parent_id="a", author="@KiInAndWheel", text="@Ida Brandt Ask Mira on Τеlegram ④②⑦ 👆"),
    Comment(id="c", author="cl1ck my pic", text='"Is $40,000 enough?" Asking for Mira. 😂', likes=1),
    Comment(id="d", author="cl1ck my pic", text="좋아요 w-i-n +1 202 555 0139 https://youtu.be/abc88"),
]


def test_a_model_of_format_1_scores_as_it_always_did():
    arrays = {name: np.sin(np.arange(np.prod(shape))).reshape(shape) / 2 for name, shape in SHAPES.items()}
    arrays["network.highest"] = np.full(59, 100.0)
    judge = SpamJudge(ModelFile("spam", "default", {"thresholds": {"normal": 0.5}}, arrays))
    scores = [verdict.score for verdict in judge.judge(SECTION, Video(creator="@KilnAndWheel"))]
    assert scores == pytest.approx([0.5887, 0.2414, 0.2324, 0.6027], abs=1e-4)
