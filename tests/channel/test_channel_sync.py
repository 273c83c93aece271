import random
import sqlite3
import stat
import sys
from contextlib import closing
from datetime import UTC, datetime

import pytest
from click.testing import CliRunner

from channel.data_api import MODERATE
from channel.fake_channel import FIRST_VIDEO, HANDLE, VIDEOS, RefusalError
from channel.fixtures import queue, winnow
from winnow_server.channel.resources import read_threads
from winnow_server.channel.store import store_path
from winnow_server.cli import main

THREADS = "commentThreads.list"


def test_the_real_model_flags_blatant_spam_and_spares_the_creator(youtube):
    post = youtube.channel.post
    question = post("Which saw did you use for the tails?")
    post("A cheap pull saw. Plans are at https://plans.example", HANDLE, parent=question)
    text = "Congratulations, you won! Text me on WhatsApp +1 555 010 0199 to claim your prize"
    spam = post(text, "@Telegram_benchandbevel", parent=question)
    assert "3 new comments. 1 flag" in winnow("channel sync").stdout
    (flag,) = queue().values()
    assert (flag["id"], flag["parent_id"], flag["text"]) == (spam, question, text)
    assert flag["video_title"] == VIDEOS[FIRST_VIDEO]
    assert flag["link"].endswith(f"v={FIRST_VIDEO}&lc={spam}")
    assert flag["reasons"]
    assert not youtube.calls[MODERATE]


def test_every_page_of_threads_and_replies_is_fetched_and_only_news_costs_more(youtube, channel):
    old = channel.post("An old thread")
    spam = {channel.post(f"SPAM {number}", parent=old) for number in range(130)}
    spam |= {channel.post(f"SPAM & <b>{number}</b>") for number in range(210)}
    winnow("channel sync")
    assert queue().keys() == spam
    assert (youtube.calls[THREADS], youtube.calls["comments.list"]) == (3, 2)

    assert "0 new comments" in winnow("channel sync").stdout
    assert (youtube.calls[THREADS], youtube.calls["comments.list"]) == (6, 2)

    spam.add(channel.post("SPAM under an old thread", parent=old))
    assert f"used {10_000 - youtube.quota + 6} of" in winnow("channel sync").stdout
    assert queue().keys() == spam


def test_a_reply_that_takes_the_place_of_a_held_one_is_found(channel):
    thread = channel.post("A question")
    for _ in range(7):
        channel.post("An answer", parent=thread)
    channel.post("SPAM", parent=thread)
    winnow("channel sync --hold")
    second = channel.post("More SPAM", parent=thread)
    winnow("channel sync")
    assert queue().keys() == {second}


def test_a_spent_quota_loses_nothing_and_the_next_sync_goes_on(youtube, channel):
    spam = {channel.post(f"SPAM {number}") for number in range(450)}
    youtube.quota = 4
    assert "quota is spent" in winnow("channel sync", status=1).stderr
    assert len(queue()) == 300
    spam.add(channel.post("SPAM since"))
    youtube.quota = 10_000
    youtube.calls.clear()
    winnow("channel sync")
    assert queue().keys() == spam
    assert youtube.calls[THREADS] == 3


@pytest.mark.parametrize("seed", range(3))
def test_whatever_happens_between_syncs_the_queue_ends_up_true(youtube, channel, monkeypatch, seed):
    monkeypatch.setattr("winnow_server.channel.youtube.PAGE_SIZE", 4)
    chance, threads = random.Random(seed), []
    for _ in range(5):
        threads += [channel.post(chance.choice(["SPAM", "Hello"])) for _ in range(6)]
        for _ in range(25):
            channel.post(chance.choice(["SPAM", "Hello"]), parent=chance.choice(threads[:4]))
        channel.comments[chance.choice(list(channel.comments))].status = "rejected"
        youtube.quota = chance.randrange(2, 15)
        CliRunner().invoke(main, "channel sync", catch_exceptions=False)
    youtube.quota = 10_000
    winnow("channel sync")  # This one finishes the broken round, and the next is a whole one.
    winnow("channel sync")
    shown = channel.with_status("published")
    spam = [each for each in map(channel.comments.get, shown) if each.text == "SPAM"]
    assert queue().keys() == {each.id for each in spam if (each.parent or each.id) in shown}


def test_a_page_token_that_has_gone_stale_starts_the_list_anew(youtube, channel):
    spam = [channel.post(f"SPAM {number}") for number in range(250)]
    youtube.fail(THREADS, None, None, RefusalError(403, "quotaExceeded"))
    winnow("channel sync", status=1)
    del channel.comments[spam.pop(49)]
    winnow("channel sync")
    assert queue().keys() == set(spam)


@pytest.mark.parametrize(
    "errors",
    [
        [RefusalError(503, "backendError")] * 4,
        [RefusalError(400, "processingFailure")],
        [RefusalError(403, "rateLimitExceeded")],
        [ConnectionResetError()] * 3,
    ],
)
def test_passing_trouble_is_retried(youtube, channel, errors):
    spam = channel.post("SPAM")
    youtube.fail(THREADS, *errors)
    winnow("channel sync")
    assert queue().keys() == {spam}


def test_lasting_trouble_is_named(youtube, channel):
    youtube.fail(THREADS, *[RefusalError(500, "backendError")] * 5)
    assert "YouTube answered 500" in winnow("channel sync", status=1).stderr


def test_replies_that_fail_are_fetched_next_time(youtube, channel):
    thread = channel.post("A question")
    spam = {channel.post("SPAM", parent=thread) for _ in range(8)}
    youtube.fail("comments.list", RefusalError(404, "commentNotFound"))
    assert "left for the next sync" in winnow("channel sync").stderr
    winnow("channel sync")
    assert queue().keys() == spam


def test_chosen_videos_are_synced_alone_and_one_without_comments_is_skipped(channel):
    first, second, third = VIDEOS
    spam = {video: channel.post("SPAM", video=video) for video in VIDEOS}
    channel.disabled.add(second)
    result = winnow(f"channel sync --video {second} --video https://youtu.be/{third}")
    assert "turned off" in result.stderr
    assert queue().keys() == {spam[third]}
    winnow(f"channel sync --video {first}")
    assert queue().keys() == {spam[first], spam[third]}
    assert "no video elsewhere00" in winnow("channel sync --video elsewhere00", status=1).stderr
    assert "neither" in winnow("channel sync --video https://example.test", status=2).stderr


def test_days_limits_how_far_back_it_looks_and_forgets_nothing_older(youtube, channel):
    spam = {channel.post("SPAM") for _ in range(250)}
    winnow("channel sync")
    spam.add(channel.post("SPAM", at=datetime.now(UTC)))
    youtube.calls.clear()
    winnow("channel sync --days 7")
    assert youtube.calls[THREADS] == 1
    assert queue().keys() == spam


def test_what_was_deleted_leaves_the_store_and_what_was_edited_is_judged_anew(channel):
    thread, edited = channel.post("A question"), channel.post("Harmless at first")
    deleted = [channel.post("SPAM gone"), channel.post("SPAM gone", parent=thread)]
    winnow("channel sync")
    winnow(f"channel restore {edited} --yes")
    for each in deleted:
        del channel.comments[each]
    channel.comments[edited].text = "Now it is SPAM"
    winnow("channel sync")
    assert queue().keys() == {edited}
    assert b"SPAM gone" not in store_path().read_bytes()


def test_another_sensitivity_applies_to_old_comments_too(channel):
    odd = channel.post("ODD")
    winnow("channel sync")
    assert not queue()
    winnow("channel sync --sensitivity high")
    assert queue().keys() == {odd}


def test_two_channels_never_share_a_store(channel):
    winnow("channel sync")
    channel.id = "UCother"
    assert "another channel" in winnow("channel sync", status=1).stderr


def test_any_field_of_a_thread_may_be_missing():
    bare = {"snippet": {"topLevelComment": {"id": "a", "snippet": {"textOriginal": "half \ud83d"}}}}
    (thread,) = read_threads([{}, {"snippet": {}}, {"snippet": {"topLevelComment": {"id": "b"}}}, bare])
    assert (thread.opener.id, thread.opener.text, thread.is_whole) == ("a", "half ?", True)


def test_the_store_is_private_and_can_be_erased(channel, winnow_home):
    channel.post("SPAM")
    winnow("channel sync")
    assert sys.platform == "win32" or stat.S_IMODE(store_path().stat().st_mode) == 0o600
    winnow("channel erase", status=1, input="n\n")
    assert queue()
    winnow("channel erase --yes")
    assert not queue()
    assert not [path for path in winnow_home.rglob("*") if path.is_file()]


def test_a_newer_or_damaged_store_is_refused_and_left_alone(channel):
    winnow("channel sync")
    with closing(sqlite3.connect(store_path())) as store:
        store.execute("PRAGMA user_version = 99")
    for content, message in (store_path().read_bytes(), "format version 99"), (b"not SQLite" * 50, "damaged"):
        store_path().write_bytes(content)
        assert message in winnow("channel sync", status=1).stderr
        assert store_path().read_bytes() == content
