"""The shipped model, on invented comments of each kind beside their harmless twins."""

import json
from collections import Counter

import msgspec
import pytest

from winnow_model import Comment, Video
from winnow_model.files import Reader

VIDEO = Video(id="pottery0001", creator="@KilnAndWheel", creator_name="Kiln and Wheel")
JOKE = "The way the cat walked across the wet glaze and he just called it a design choice"


def comment(author, text, **fields):
    return Comment(author=author, text=text, **fields)


def codes(verdict):
    return [reason.code for reason in verdict.reasons]


@pytest.mark.parametrize(
    ("author", "text", "kind"),
    [
        ("@dora4471", "Mrs Pell tripled my savings in a week, reach her on 𝐖𝐡𝐚𝐭𝐬𝐀𝐩𝐩 +1 202 555 0139", "scam"),
        ("@KiInAndWheel", "You have been selected! Message me to claim your gift 🎁", "impersonation"),
        (
            "@beatsbyrook",
            "I make beats, please check out my channel https://youtu.be/a1B2c3D4e5F",
            "promotion",
        ),
        ("Hot photos in my profile 🍑 tap me", "Such a relaxing video", "adult"),
        ("@sari-k2m", "Main di 𝐊𝐄𝐍𝐃𝐈𝟖𝟖 langsung maxwin, gacor parah", "gambling"),
        ("@rexraid", "my content is way better than this garbage, sub to me instead", "bait"),
    ],
)
def test_each_kind_is_flagged_named_and_explained(judge, author, text, kind):
    [verdict] = judge.judge([comment(author, text)], VIDEO)
    assert (verdict.spam, verdict.kind) == (True, kind)
    assert 1 <= len(verdict.reasons) <= 3


@pytest.mark.parametrize(
    ("author", "text"),
    [
        ("@nuria.clay", "Sent this to my pottery class on WhatsApp, we all crack our handles"),
        ("@oskar88", "Cone 6 is 1222 C, I hold for 15 minutes and cool to 1040"),
        ("@KilnAndWheelFan", "Third time watching this and I still miss how he centres it"),
        ("@pia", "Do not answer the accounts giving out numbers below, it is a scam"),
        ("@мария_к", "Очень красивая ваза, попробую повторить"),
        ("@CLAYKID500SUBS", "That last bowl came out so well"),
        ("@budi", "Keren banget hasilnya bang"),
        (None, "great video"),
    ],
)
def test_real_people_are_left_alone(judge, author, text):
    [verdict] = judge.judge([comment(author, text)], VIDEO)
    assert (verdict.spam, verdict.kind, verdict.reasons) == (False, None, [])


@pytest.mark.parametrize("fields", [{"author": "@kilnandwheel"}, {"author": None, "by_creator": True}])
def test_the_creator_is_never_flagged(judge, fields):
    advert = Comment(text="Text me on WhatsApp +1 202 555 0139 to claim your prize 🎁", **fields)
    [verdict] = judge.judge([advert], VIDEO, sensitivity="high")
    assert (verdict.spam, verdict.score) == (False, 0)


def test_a_stolen_comment_is_flagged_and_its_original_is_not(judge):
    copy, original = comment("@LenaMarsh-t4k", JOKE + " 😂😂", likes=1), comment("@tobi", JOKE, likes=2400)
    stolen, genuine = judge.judge([copy, original], VIDEO)
    assert (stolen.kind, stolen.reasons[0].text) == ("copy", "Copies a comment by @tobi")
    assert not genuine.spam
    assert judge.judge([copy], VIDEO, context=[original]) == [stolen]
    assert not judge.judge([copy], VIDEO)[0].spam


@pytest.mark.parametrize("text", ["Stoneware", "CENTRE THE CLAY 🔥", '"The kiln forgives nothing" 😂'])
def test_repetition_alone_is_not_spam(judge, text):
    chorus = [comment(f"@viewer{number}", text, likes=number) for number in range(40)]
    assert not any(verdict.spam for verdict in judge.judge(chorus, VIDEO))


def test_a_staged_chain_is_flagged_but_not_the_person_who_calls_it_out(judge):
    lines = [
        "With this inflation my $310k portfolio keeps shrinking before retirement. Any advice on what to do?",
        "I was in the same boat until I hired a financial advisor, my portfolio is up 60% since then",
        "Could you share who your advisor is? I really need guidance",
        "Her name is Corinne Adele Voss, just search her name online and set up an appointment",
        "Thank you, I found her page and sent her an email",
        "All of these are bots, this is a scam",
    ]
    thread = [
        comment(f"@person{number}", text, id=str(number), parent_id="0" if number else None)
        for number, text in enumerate(lines)
    ]
    verdicts = judge.judge(thread, VIDEO)
    assert [verdict.spam for verdict in verdicts] == [True] * 5 + [False]
    assert any("chain" in codes(verdict) for verdict in verdicts)


def test_a_person_is_not_blamed_for_the_bot_that_answers_them(judge):
    question = comment("@ines", "Which glaze is the blue one?", id="a")
    bot = comment("Text me on Telegram 👉 kilnprize", "Congrats, you won! Claim it 👆", id="b", parent_id="a")
    retort = comment("@ines", "@Text me on Telegram 👉 kilnprize go away", id="c", parent_id="a")
    assert [verdict.spam for verdict in judge.judge([question, bot, retort], VIDEO)] == [False, True, False]


@pytest.mark.parametrize("stop", ["", ".", "!", "!!!"])
def test_a_plain_scam_is_caught_and_plain_thanks_are_not_whatever_the_last_stop(judge, stop):
    texts = "Your number was drawn for a new tablet, tap the link to claim it", "Thank you, this helped a lot"
    assert [judge.judge([Comment(text=text + stop)])[0].spam for text in texts] == [True, False]


def test_polite_praise_alone_is_not_spam(judge):
    praise = [
        comment("@marit.h", "Thank you for explaining this so clearly. I appreciate your work."),
        comment("@DevonAcre-k3p", "Very informative video, thanks for sharing!"),
        comment("@tobi", JOKE),
    ]
    assert not any(verdict.spam for verdict in judge.judge(praise, VIDEO))


def test_a_link_that_someone_asked_for_is_not_spam(judge):
    question = comment("@ines", "Does anyone know where he shows the trimming?", id="a")
    answer = comment("@oskar88", "this one https://youtu.be/a1B2c3D4e5F", id="b", parent_id="a")
    assert not any(verdict.spam for verdict in judge.judge([question, answer], VIDEO))


def test_a_lyric_that_several_people_post_is_not_spam(judge):
    lyric = "and the river keeps on turning like a wheel inside my heart"
    singers = [comment(f"@singer{number}", lyric, likes=40 // (number + 1)) for number in range(5)]
    assert not any(verdict.spam for verdict in judge.judge(singers, VIDEO))


def test_a_flood_around_one_invented_word_is_flagged(judge):
    lines = [
        "Just moved half my savings into Vorqex, the presale is nearly sold out",
        "Nobody is talking about Vorqex yet and that is exactly why I am buying",
        "Vorqex could easily do 50x this cycle, the team keeps delivering",
        "Sold my other coins for Vorqex last night, no regrets",
        "If you missed the last run, Vorqex is your second chance",
    ]
    flood = [comment(f"@holder{number}", line) for number, line in enumerate(lines)]
    verdicts = judge.judge([*flood, comment("@tobi", JOKE)], VIDEO)
    assert [verdict.spam for verdict in verdicts] == [True] * 5 + [False]


def test_real_people_in_the_middle_of_a_farms_run_are_not_flagged(judge, shared):
    """The farm's lines are real ones, since the model knows those by heart."""
    rows = Reader().comments(shared / "data/spam/2026/dump.jsonl.gz")
    lines = Counter(row.comment.text for row in rows if row.label == "spam" and row.kind == "copy")
    farm = [comment(f"@LenaMarsh-t{row}k", text) for row, (text, _) in enumerate(lines.most_common(60))]
    people = [
        comment("@tobi", JOKE),
        comment("@ines", "How do I get one"),
        comment("@oskar88", "Cone 6 is too hot for that clay, mine bloated"),
    ]
    verdicts = judge.judge([*farm[:30], *people, *farm[30:]], VIDEO)
    assert [verdict.spam for verdict in verdicts[30:33]] == [False] * 3
    assert sum(verdict.spam for verdict in verdicts) >= 50


def test_text_typed_backwards_is_read_as_it_shows(judge):
    text = "please subscribe to my channel"
    forwards, backwards = (
        judge.judge([Comment(text=each)])[0] for each in (text, f"\u202e{text[::-1]}\u202c")
    )
    assert forwards == backwards


def test_a_link_to_the_same_video_counts_for_nothing(judge):
    plain, linked = (
        judge.judge([Comment(text="best part 4:10", links=links)], VIDEO)[0]
        for links in (None, ["https://www.youtube.com/watch?v=pottery0001&t=250s"])
    )
    assert plain == linked


def test_the_hard_cases(judge, shared):
    flagged = {"spam": [], "ham": []}
    for line in (shared / "cases/spam.jsonl").read_bytes().splitlines():
        case = json.loads(line)
        comments, video = (
            msgspec.convert(case["comments"], list[Comment]),
            msgspec.convert(case["video"], Video),
        )
        for row, verdict in zip(case["comments"], judge.judge(comments, video), strict=True):
            if row["label"]:
                flagged[row["label"]].append(verdict.spam)
    assert sum(flagged["spam"]) >= 0.8 * len(flagged["spam"]) > 0
    assert sum(flagged["ham"]) <= 2
