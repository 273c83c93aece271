"""Texts are worked on side by side, unless the caller has shared out the cores."""

from threading import get_ident

import pytest

from winnow_model.cancellation import CancelledError, cancellable
from winnow_model.model_file import ModelFile
from winnow_model.scanning import Workers
from winnow_model.threads import map_in_threads


def test_results_keep_their_order():
    assert map_in_threads(str, range(50)) == list(map(str, range(50)))


def test_cancelled_work_stops():
    with cancellable(lambda: True), pytest.raises(CancelledError):
        map_in_threads(str, range(50))


def test_one_job_means_one_thread():
    def threads_used(model, task):
        return set(map_in_threads(lambda _: get_ident(), range(50)))

    [(_, threads)] = Workers(jobs=1).map(threads_used, ModelFile("spam", "none"), ["task"], worthwhile=1)
    assert threads == {get_ident()}
