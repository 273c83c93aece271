import numpy as np
import pytest

from lab.reviews.corpus import Row
from lab.reviews.samples import CLASS_FIT, Sample, Target, balance, draw_batches
from winnow_model.reviews.sentiment.network import OnnxNetwork


def test_balance_evens_out_a_lopsided_source():
    weights = balance([Row("", "positive")] * 30 + [Row("", "negative")] * 10)
    assert weights[:30].sum() == pytest.approx(weights[30:].sum())


@pytest.mark.filterwarnings("ignore")  # PyTorch's exporter is talkative.
def test_a_network_learns_and_survives_export():
    torch = pytest.importorskip("torch")
    from lab.reviews import export, lstm, schedules, trainer

    torch.manual_seed(0)
    vectors = np.random.default_rng(0).integers(-31, 31, (9, 384)).astype(np.int8)
    examples = [
        Sample(np.array([5, 6, token]), [Target(0, 3, CLASS_FIT[label], CLASS_FIT[label])])
        for token, label in [(3, "negative"), (4, "positive")] * 30
    ]
    network = lstm.Lstm()
    batches = draw_batches(examples, np.ones(len(examples)), tokens=30, per_pass=20, seed=0)
    schedules.tune(trainer.Trainer(network, torch.tensor(vectors).float()), batches, steps=30, rate=3e-3)

    arrays = {
        "vectors": vectors,
        "vector_scales": np.ones((9, 1), np.float32),
        "net": export.to_onnx(network),
    }
    served = OnnxNetwork(arrays, "net")
    bad, good = (served.score(each.tokens, np.array([0]), np.array([3]))[0, 0] for each in examples[:2])
    assert bad < -1 < 1 < good
