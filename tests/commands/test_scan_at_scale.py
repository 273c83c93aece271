import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from commands import samples
from commands.extras import need
from winnow_model.files import Reader
from winnow_model.model_file import ModelFile
from winnow_model.scanning import Workers, comments, reviews, scan_comments
from winnow_model.scanning.spool import Parked, temporary_spool
from winnow_model.schema import Verdict
from winnow_model.spam import SpamJudge

STALLED_WORKERS = """
import os, time
from winnow_model.model_file import ModelFile
from winnow_model.scanning import Workers
def stall(model, task):
    print(os.getpid(), flush=True)
    time.sleep(600)
list(Workers(2).map(stall, ModelFile("spam", "none"), [1], worthwhile=2))
"""


@pytest.fixture
def small_windows(monkeypatch):
    monkeypatch.setattr(comments, "WINDOW", 10)
    monkeypatch.setattr(comments, "_ROWS_PER_PROCESS", 10)
    monkeypatch.setattr(reviews, "WINDOW", 40)


@given(st.lists(st.none() | st.sampled_from("abcd"), min_size=1, max_size=30), st.integers(1, 12))
def test_windows_hold_every_row_once_and_cut_only_oversized_threads(threads, size):
    with temporary_spool(Parked(0, thread, None, b"", b"") for thread in threads) as spool:
        windows = [[position - 1 for position, _ in window] for window in spool.windows(0, size)]
    assert sorted(position for window in windows for position in window) == list(range(len(threads)))
    assert all(0 < len(window) <= size and window == sorted(window) for window in windows)
    for thread in set(threads) - {None}:
        homes = sum(thread in [threads[position] for position in window] for window in windows)
        assert homes == 1 or threads.count(thread) > size


@given(st.permutations(range(12)))
def test_a_reply_to_a_reply_stays_with_its_thread(order):
    def parked(number):  # Three chains of four, in which each answers the one before.
        return Parked(
            0, str(number - 1 if number % 4 else number), None, b"%d" % (number // 4), b"", str(number)
        )

    with temporary_spool(map(parked, order)) as spool:
        windows = [[item for _, item in window] for window in spool.windows(0, 5)]
    assert sorted(windows) == [[b"0"] * 4, [b"1"] * 4, [b"2"] * 4]


class Counting:
    """Scores each comment with the size of its section."""

    def __init__(self, model):
        pass

    def judge(self, own, video, **options):
        return [Verdict(id=comment.id, spam=False, score=len(own)) for comment in own]


@given(st.lists(st.sampled_from("abcd"), max_size=20))
def test_a_video_is_judged_whole_in_any_order_of_rows(videos):
    rows = Reader().comments_from([{"text": "Hi", "video": video} for video in videos], "rows")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("winnow_model.scanning.windows.SpamJudge", Counting)
        patch.setattr("winnow_model.scanning.spool._BATCH", 2)
        for name in "_ROWS_PER_PROCESS", "_ROWS_PER_TASK":
            patch.setattr(comments, name, 1)
        results = list(scan_comments(rows, ModelFile("spam", "none"), workers=Workers(1)))
    assert [(row.video.id, verdict.score) for row, verdict in results] == [
        (v, videos.count(v)) for v in videos
    ]


def test_workers_end_when_a_scan_is_killed():
    with subprocess.Popen([sys.executable, "-c", STALLED_WORKERS], stdout=subprocess.PIPE) as scan:
        try:
            assert int(scan.stdout.readline()) != scan.pid
            family = psutil.Process(scan.pid).children(recursive=True)
        finally:
            scan.kill()
        try:
            scan.communicate(timeout=60)  # The pipe closes once the last of them has gone.
        except subprocess.TimeoutExpired:
            for process in family:
                process.kill()
            raise


@pytest.mark.usefixtures("small_windows")
def test_every_window_sees_the_best_liked_comments(winnow, save, monkeypatch):
    seen = []
    judge = SpamJudge.judge

    def noting(self, own, video, *, context, sensitivity):
        seen.append([comment.text for comment in [*own, *context]])
        return judge(self, own, video, context=context, sensitivity=sensitivity)

    monkeypatch.setattr(SpamJudge, "judge", noting)
    monkeypatch.setattr(comments, "CONTEXT", 1)
    save([*({"text": f"remark {number}"} for number in range(25)), {"text": "the best", "likes": 900}])
    winnow("scan comments in.jsonl -j 1")
    assert [texts.count("the best") for texts in seen] == [1, 1, 1]


@pytest.mark.usefixtures("small_windows")
def test_processes_give_the_same_results(winnow, save):
    save(samples.comments())
    winnow("scan comments in.jsonl -j 1 -o one.jsonl")
    winnow("scan comments in.jsonl -j 2 -o two.jsonl")
    assert Path("one.jsonl").read_bytes() == Path("two.jsonl").read_bytes()


@pytest.mark.usefixtures("small_windows")
def test_a_dask_cluster_gives_the_same_results(winnow, save):
    distributed = need("distributed")
    options = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": None}
    with distributed.LocalCluster(n_workers=1, threads_per_worker=2, **options) as cluster:
        for what, rows in ("comments", samples.comments()), ("reviews", samples.reviews()):
            save(rows)
            winnow(f"scan {what} in.jsonl -j 1 -o here.jsonl")
            before = cluster.scheduler.n_tasks
            winnow(f"scan {what} in.jsonl --dask {cluster.scheduler_address} -o there.jsonl")
            assert Path("here.jsonl").read_bytes() == Path("there.jsonl").read_bytes()
            assert cluster.scheduler.n_tasks > before


def test_without_dask_the_install_command_is_named(winnow, save, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    save(samples.comments())
    assert 'again with ".[dask]"' in winnow("scan comments in.jsonl --dask unused", status=1).stderr
