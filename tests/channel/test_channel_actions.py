import subprocess
import sys

import pytest

from channel.data_api import MODERATE
from channel.fake_channel import HANDLE, RefusalError
from channel.fixtures import lines, queue, winnow

HELD = "heldForReview"


@pytest.fixture
def spam(channel):
    """120 flags, in the order of the queue, beside an honest comment."""
    channel.post("A fine joint")
    for number in range(120):
        channel.post(f"SPAM {number}")
    winnow("channel sync")
    return list(queue())


def labels():
    return {row["id"]: row["label"] for row in lines("corrections export")}


@pytest.mark.parametrize("answer", ["n\n", "\n", ""])
def test_without_a_yes_nothing_changes(youtube, spam, answer):
    result = winnow("channel reject --flagged", status=1, input=answer)
    for words in "120 comments", "150 of today's 10,000", "may be final":
        assert words in result.stdout
    assert not youtube.calls[MODERATE]
    assert list(queue()) == spam
    assert not labels()


def test_holding_goes_by_fifties_is_remembered_and_can_be_undone(youtube, channel, spam):
    assert "Held 120 comments" in winnow("channel hold --flagged", input="y\n").stdout
    assert channel.with_status(HELD) == set(spam)
    assert youtube.calls[MODERATE] == 3
    assert labels() == dict.fromkeys(spam, "spam")
    winnow("channel sync")
    assert not queue()
    assert "nothing to change" in winnow(f"channel hold {spam[0]} --yes").stdout

    winnow(f"channel restore {spam[0]} --yes")
    assert channel.with_status(HELD) == set(spam[1:])
    winnow("channel restore --flagged --yes")
    winnow("channel sync --hold")
    assert not channel.with_status(HELD)
    assert not queue()
    assert labels() == {spam[0]: "ham"}


def test_only_a_rejection_bans(channel, spam):
    winnow(f"channel reject {spam[0]} --yes")
    assert not channel.banned
    assert "ban the authors" in winnow(f"channel reject {spam[1]} --ban --yes").stdout
    assert channel.with_status("rejected") == set(spam[:2])
    assert channel.banned == {channel.comments[spam[1]].account}


def test_the_confirmation_counts_the_honest_replies_that_go_too(channel):
    thread = channel.post("SPAM")
    channel.post("This is a scam, beware", parent=thread)
    channel.post("SPAM", parent=thread)
    winnow("channel sync")
    assert "1 reply that is not flagged" in winnow("channel reject --flagged", status=1).stdout


def test_the_creator_and_allowed_authors_are_never_touched(channel):
    own, friend = channel.post("SPAM", HANDLE), channel.post("SPAM", "@Friend")
    namesake = channel.post("SPAM", "Bench and Bevel")
    winnow("channel sync")
    winnow("lists allow @friend")
    assert queue().keys() == {namesake}
    assert "left alone" in winnow(f"channel reject {own} {friend} {namesake} --ban --yes", status=1).stderr
    assert channel.with_status("published") == {own, friend}


@pytest.mark.parametrize(("arguments", "status"), [("", 2), ("{} --flagged", 2), ("{} UgxTypo", 1)])
def test_an_unclear_choice_changes_nothing(youtube, spam, arguments, status):
    winnow(f"channel hold {arguments.format(spam[0])} --yes", status=status)
    assert not youtube.calls[MODERATE]


@pytest.mark.parametrize("again", ["resume", "hold --flagged"])
def test_after_a_spent_quota_the_record_is_true_and_the_rest_is_resumed(youtube, channel, spam, again):
    youtube.quota = 60
    assert "Still to send: 70" in winnow("channel hold --flagged --yes", status=1).stderr
    assert channel.with_status(HELD) == set(spam[:50])
    assert {name: flag["unsent"] for name, flag in queue().items()} == dict.fromkeys(spam[50:], "hold")
    assert [(entry["ids"], entry["outcome"]) for entry in lines("channel log")] == [
        (spam[:50], "done"),
        (spam[50:100], "quotaExceeded"),
    ]
    youtube.quota = 100
    winnow(f"channel {again} --yes")
    assert channel.with_status(HELD) == set(spam)
    assert not queue()


@pytest.mark.parametrize(("then", "held"), [("resume", 120), ("restore --flagged", 0)])
def test_a_kill_between_request_and_answer_is_on_record(youtube, channel, spam, then, held):
    command = subprocess.Popen([sys.executable, "-m", "winnow_server", "channel", "hold", "--flagged", "-y"])
    youtube.after = lambda name: command.kill()
    command.wait()
    youtube.after = lambda name: None
    assert [(entry["ids"], entry["outcome"]) for entry in lines("channel log")] == [(spam[:50], None)]
    winnow("channel sync")
    winnow(f"channel {then} --yes")
    assert len(channel.with_status(HELD)) == held
    assert "nothing to change" in winnow("channel resume --yes").stdout


def test_answers_that_never_come_leave_the_request_in_doubt(youtube, spam):
    youtube.fail(MODERATE, *[ConnectionResetError()] * 20)
    assert "could not be reached" in winnow(f"channel hold {spam[0]} --yes", status=1).stderr
    assert [entry["outcome"] for entry in lines("channel log")] == [None]
    assert queue()[spam[0]]["unsent"] == "hold"


def test_a_refused_retry_does_not_settle_the_attempt_before_it(youtube, spam):
    youtube.fail(MODERATE, RefusalError(503, "backendError"), RefusalError(403, "quotaExceeded"))
    winnow(f"channel hold {spam[0]} --yes", status=1)
    assert [entry["outcome"] for entry in lines("channel log")] == [None]
    assert "Restored 1 comment" in winnow("channel restore --flagged --yes").stdout


def test_holds_that_the_quota_turned_away_are_taken_back_without_a_request(youtube, spam):
    youtube.quota = 0
    winnow("channel hold --flagged --yes", status=1)
    winnow("channel restore --flagged --yes")
    assert [flag["unsent"] for flag in queue().values()] == [None] * 120
    assert not labels()


def test_deleted_comments_cost_their_batch_one_more_request(youtube, channel, spam):
    for each in spam[:40:2]:
        del channel.comments[each]
    assert "Skipped 20 comments" in winnow("channel hold --flagged --yes").stdout
    assert len(channel.with_status(HELD)) == 100
    assert youtube.calls[MODERATE] == 4
    assert not queue()


def test_a_comment_that_cannot_be_processed_holds_up_no_other(channel, spam):
    channel.unprocessable.add(spam[0])
    assert "would not change 1 comment" in winnow("channel hold --flagged --yes", status=1).stdout
    assert channel.with_status(HELD) == set(spam[1:])
    assert list(queue()) == spam[:1]


def test_refusals_without_end_do_not_burn_the_quota(youtube, channel, spam):
    channel.unprocessable.update(spam)
    winnow("channel hold --flagged --yes", status=1)
    assert youtube.quota > 9_000
    assert len(queue()) == 120


def test_a_server_error_is_retried(youtube, channel, spam):
    youtube.fail(MODERATE, None, RefusalError(503, "backendError"))
    winnow("channel hold --flagged --yes")
    assert channel.with_status(HELD) == set(spam)


def test_a_scheduled_job_holds_only_the_surest_and_teaches_nothing(channel):
    sure, dubious, blocked = channel.post("SPAM"), channel.post("DUBIOUS"), channel.post("Hello", "@pest")
    winnow("lists block @pest")
    winnow("channel sync --hold --sensitivity high")
    assert channel.with_status(HELD) == {sure, blocked}
    assert queue().keys() == {dubious}
    assert not labels()


def test_what_the_creator_approves_in_studio_stays_up_until_they_say_otherwise(channel):
    comment = channel.post("SPAM")
    winnow("channel sync --hold")
    channel.comments[comment].status = "published"
    winnow("channel sync --hold")
    assert not channel.with_status(HELD)
    winnow(f"channel hold {comment} --yes")
    assert channel.with_status(HELD) == {comment}
