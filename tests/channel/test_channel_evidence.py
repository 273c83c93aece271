import pytest

from channel.fake_channel import VIDEOS
from channel.fixtures import queue, winnow

FIRST, SECOND, THIRD = VIDEOS
SCRIPT = "I was drowning in bills until somebody showed me a much better way to live"
PLUGS = ["SPAM I use {} daily", "SPAM try {} now", "SPAM glad of {} today", "SPAM {} pays"]


def codes():
    winnow("channel sync")
    return {name: [reason["code"] for reason in flag["reasons"]] for name, flag in queue().items()}


def flood(channel, word):
    return [channel.post(text.format(word), video=(FIRST, SECOND)[n % 2]) for n, text in enumerate(PLUGS)]


def test_an_account_that_spams_elsewhere_is_flagged_but_not_held_unasked(channel):
    spam = {channel.post("SPAM", "@bot", video=video) for video in (FIRST, SECOND)}
    quiet = channel.post("Nice work", "@renamed", account="UCbot", video=THIRD)
    namesake = channel.post("Nice work", "@bot", account="UCperson", video=THIRD)
    found = codes()
    assert found[quiet] == ["channel_account"]
    assert namesake not in found
    winnow("channel sync --hold")
    assert channel.with_status("heldForReview") == spam


def test_a_text_that_is_spam_elsewhere_is_flagged_unless_it_is_well_liked(channel):
    for video in FIRST, SECOND:
        channel.post(f"@SPAM {SCRIPT}", video=video)
    original, copy = channel.post(SCRIPT, likes=300), channel.post(f"{SCRIPT.upper()}!!", video=THIRD)
    found = codes()
    assert found[copy] == ["channel_text"]
    assert original not in found


def test_strangers_who_share_a_doubtful_script_are_flagged_but_not_its_first_writer(channel):
    _, *copies = [channel.post(f"ODD {SCRIPT}", video=video) for video in [*VIDEOS, FIRST]]
    assert codes() == {copy: ["channel_script"] for copy in copies}


def test_an_invented_word_binds_a_campaign_and_gives_away_its_subtler_plugs(channel):
    spam = flood(channel, "Zorvexa")
    subtle = channel.post("ODD how 𝐙𝐨𝐫𝐯𝐞𝐱𝐚 helped me with dovetails", video=THIRD)
    channel.post("Zorvexa is a scam, stay away", video=THIRD)
    assert codes()[subtle] == ["channel_word"]
    assert {name: flag["campaign"] for name, flag in queue().items()} == dict.fromkeys(
        [*spam, subtle], "“zorvexa”"
    )


@pytest.mark.parametrize("word", ["investment", "WhatsApp", "benchandbevel"])
def test_a_real_word_is_no_evidence(channel, word):
    spam = flood(channel, word)
    channel.post(f"ODD that you mention {word}", video=THIRD)
    assert codes().keys() == set(spam)


@pytest.mark.parametrize("text", ["first", "ODD great video", "❤️", SCRIPT])
@pytest.mark.parametrize("author", ["@regular", None])
def test_plain_repeats_are_never_evidence(channel, text, author):
    for video in [*VIDEOS] * 4:
        channel.post(text, author, video=video)
    assert not codes()


def test_regulars_may_share_a_running_joke(channel):
    for number, video in enumerate([*VIDEOS] * 2):
        channel.post(f"ODD {SCRIPT}", f"@fan{number}", video=video)
        channel.post("I made one of these last year", f"@fan{number}")
    assert not codes()


def test_false_alarms_on_a_regular_do_not_spread(channel):
    mistakes = {channel.post("DUBIOUS", "@regular", video=video) for video in (FIRST, SECOND)}
    for video in VIDEOS:
        channel.post("Lovely grain", "@regular", video=video)
    assert codes().keys() == mistakes


def test_one_kept_comment_vouches_for_its_account(channel):
    kept, *_ = [channel.post(f"SPAM {n}", "@shop", video=video) for n, video in enumerate([*VIDEOS] * 2)]
    winnow("channel sync")
    winnow(f"channel restore {kept} --yes")
    quiet = channel.post("Nice work", "@shop")
    assert quiet not in codes()
