import pytest

from channel.data_api import MODERATE
from channel.fake_channel import HANDLE, VIDEOS
from channel.fixtures import queue, winnow
from winnow_model.reviews import ReviewAnalyser
from winnow_server.channel.asks import recurring_asks
from winnow_server.channel.audience import moods
from winnow_server.channel.page import create_page
from winnow_server.channel.store import open_store

SECRET = {"X-Winnow-Secret": "hush"}
ROUTES = [
    *(f"GET /views/{name}" for name in ("queue", "held", "status", "audience")),
    *(f"POST /actions/{name}" for name in ("decide", "undo", "discard", "send")),
    "POST /views/queue/comments",
    "GET /actions/plan",
]


@pytest.fixture
def page():
    return create_page("hush").test_client()


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"X-Winnow-Secret": "hüsh"},
        {"Origin": "chrome-extension://other"},
        SECRET | {"Origin": "https://site.example"},
        SECRET | {"Host": "site.example"},
    ],
)
def test_only_the_holder_of_the_secret_is_answered(page, route, headers):
    method, path = route.split()
    response = page.open(path, method=method, headers=headers, json={})
    assert response.status_code == 403
    assert "Access-Control-Allow-Origin" not in response.headers


def test_the_browser_gets_the_secret_through_a_file_that_is_then_deleted(monkeypatch, winnow_home):
    opener, opened = winnow_home / "channel/open.html", {}
    monkeypatch.setattr("webbrowser.open", lambda address: opened.update({address: opener.read_text()}))
    monkeypatch.setattr("winnow_server.waitress_server.Server.run", lambda server: server.close())
    address = winnow("channel review").stdout.split()[4]
    assert len(address.partition("#")[2]) > 40
    assert address in opened[opener.as_uri()]
    assert not opener.exists()


def test_a_choice_leaves_the_queue_but_only_the_plan_that_was_shown_is_sent(youtube, channel, page):
    first, second, own = channel.post("SPAM"), channel.post("SPAM too"), channel.post("Thanks", HANDLE)
    winnow("channel sync")
    page.post("/actions/decide", headers=SECRET, json={"ids": [first, own], "decision": "hold"})
    assert queue().keys() == {second}
    shown = page.get("/actions/plan", headers=SECRET).json
    page.post("/actions/decide", headers=SECRET, json={"ids": [second], "decision": "ban"})
    assert page.post("/actions/send", headers=SECRET, json=shown).status_code == 409
    winnow("channel sync --hold")
    assert not youtube.calls[MODERATE]
    page.post("/actions/send", headers=SECRET, json=page.get("/actions/plan", headers=SECRET).json)
    assert [channel.comments[each].status for each in (first, second, own)] == [
        "heldForReview",
        "rejected",
        "published",
    ]


def test_a_rejection_that_the_quota_turned_away_can_be_discarded(youtube, channel, page):
    comment = channel.post("SPAM")
    winnow("channel sync")
    youtube.quota = 0
    winnow(f"channel reject {comment} --yes", status=1)
    page.post("/actions/discard", headers=SECRET, json={})
    assert not page.get("/actions/plan", headers=SECRET).json["steps"]
    assert queue()[comment]["unsent"] is None


def test_questions_and_requests_recur_when_several_people_put_them(channel):
    first, second, _ = VIDEOS
    channel.post("Lovely. What saw is that?", video=first)
    channel.post("Which saw is this one??", video=second)
    channel.post("Please make a video on hide glue")
    channel.post("Could you do one about hide glue?")
    for _ in range(3):
        channel.post("Where is your shop?", "@persistent")
        channel.post("SPAM Who wants a prize?")
        channel.post("Really?")
    winnow("channel sync")
    with open_store() as store:
        asks = {ask.is_request: ask for ask in recurring_asks(store)}
    assert {each.sentence for each in asks[False].wordings} == {
        "What saw is that?",
        "Which saw is this one??",
    }
    assert [(asks[kind].people, asks[kind].videos) for kind in (False, True)] == [(2, 2), (2, 1)]


def test_a_question_is_no_complaint(channel):
    for text in "Why does my saw not cut straight?", "Terrible, boring and useless.", "Wonderful! Is it oak?":
        channel.post(text)
    channel.post("Wonderful, thanks!", HANDLE)
    winnow("channel sync")
    with open_store() as store:
        (mood,) = moods(store, ReviewAnalyser.load, 5)
    assert mood.sentiments == {"neutral": 1, "negative": 1, "positive": 1}
