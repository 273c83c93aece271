import gc
import weakref

import pytest

from winnow_model.model_file import shipped_path
from winnow_model.schema import Comment, Review
from winnow_server import models
from winnow_server.models import Models
from winnow_server.processes import wait_until

COMMENTS = [Comment(text="WhatsApp me on +1 202 555 0143 to double your bitcoin"), Comment(text="Nice edit")]
REVIEWS = [Review(text="The screen is bright, but the hinge broke."), Review(text="Der Akku hält lange.")]


@pytest.fixture
def soon_idle(monkeypatch):
    monkeypatch.setattr(models, "IDLE_SECONDS", 0.05)


def loaded(held):
    return {name for name, description in held.describe().items() if description["loaded"]}


def test_idle_models_are_freed_and_come_back_the_same(soon_idle):
    held = Models(None, None)
    spam, reviews = held.spam, held.reviews
    before = spam.judge(COMMENTS), reviews.analyse(REVIEWS)
    references = [weakref.ref(spam), weakref.ref(reviews)]
    del spam, reviews

    assert wait_until(lambda: not any(reference() for reference in references), 60)
    assert loaded(held) == set()
    assert "thresholds" in held.describe()["spam"]
    assert (held.spam.judge(COMMENTS), held.reviews.analyse(REVIEWS)) == before


def test_a_model_that_the_user_named_outlives_its_file(soon_idle, tmp_path):
    own = tmp_path / "own.npz"
    own.write_bytes(shipped_path("spam").read_bytes())
    held = Models(own, None)
    own.unlink()
    held.reviews.analyse(REVIEWS)
    assert wait_until(lambda: loaded(held) == {"spam"}, 60)
    assert held.spam.judge(COMMENTS)[0].spam


def test_warming_up_loads_both_models():
    held = Models(None, None)
    held.warm_up()
    assert wait_until(lambda: loaded(held) == {"spam", "sentiment"}, 60)
    assert held.reviews is held.reviews


def test_the_watch_does_not_keep_a_discarded_apps_model():
    reference = weakref.ref(Models(None, None).spam)
    assert wait_until(lambda: gc.collect() >= 0 and reference() is None, 60)
