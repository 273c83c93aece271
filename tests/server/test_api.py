import gc
import json
import sys
from importlib.metadata import version

import pytest
from hypothesis import given
from hypothesis import strategies as st

from winnow_model.spam import SpamJudge

SCAM = "Invest with Mrs Vance, she made me $48,000 in a week. Reach her on WhatsApp +1 202 555 0143"
ODD_TEXTS = {
    "empty": "",
    "nul": "a\0b",
    "lone surrogate": "half \ud83d an emoji \udc00",
    "right to left": "\u202eabc\u200f مرحبا",
    "combining marks": "a" + "\u0301" * 19_000,
    "expanding": "\ufdfa" * 20_000,
    "digit run": "1 " * 10_000,
    "dot run": "a." * 10_000,
}
ODD_SECTIONS = {
    "empty": [],
    "repeated ids": [{"id": "a", "text": "one"}, {"id": "a", "text": "two"}, {"id": "a", "text": "one"}],
    "own parent": [{"id": "a", "parent_id": "a", "text": "loop"}],
    "missing parent": [{"id": "a", "parent_id": "gone", "text": "orphan"}],
    "5,000 copies": [{"id": n, "author": f"@u{n}", "text": "the very same words"} for n in range(5000)],
    "5,000 replies": [{"id": n, "parent_id": 0 if n else None, "text": f"reply {n}"} for n in range(5000)],
}


def test_health_names_the_version_and_both_models(stateless_client):
    health = stateless_client.get("/v1/health").json
    assert (health["status"], health["version"]) == ("ok", version("winnow"))
    assert set(health["models"]) == {"spam", "sentiment"}


def test_the_sentiment_model_waits_for_the_first_review(client):
    client.post("/v1/comments", json={"comments": [{"text": "hello"}]})
    assert not client.get("/v1/health").json["models"]["sentiment"]["loaded"]
    client.post("/v1/reviews", json={"reviews": [{"text": "hello"}]})
    assert client.get("/v1/health").json["models"]["sentiment"]["loaded"]


def test_comments_get_verdicts_in_order_and_context_gets_none(stateless_client):
    body = {
        "comments": [{"id": "b", "text": SCAM}, {"id": 7, "text": "The joint at 4:10 is lovely work."}],
        "context": [{"id": "c", "text": "First!"}],
    }
    spam, ham = stateless_client.post("/v1/comments", json=body).json["results"]
    assert (spam["id"], spam["spam"], ham["id"], ham["spam"]) == ("b", True, 7, False)
    assert set(spam) == set(ham) == {"id", "spam", "score", "kind", "reasons"}
    assert set(spam["reasons"][0]) == {"code", "text"}


def test_any_field_but_text_may_be_null_and_unknown_ones_are_ignored(stateless_client):
    fields = ["id", "parent_id", "author", "links", "by_creator", "likes", "published"]
    comment = {"text": "hello", "mood": {"deep": [1]}, **dict.fromkeys(fields)}
    body = {"comments": [comment], "video": None, "context": None, "sensitivity": None, "extra": 1}
    assert len(stateless_client.post("/v1/comments", json=body).json["results"]) == 1


def test_reviews_get_sentiments_and_a_summary(stateless_client):
    reviews = [{"text": "Wonderful, I love it."}, {"text": "Terrible. It broke at once, avoid."}]
    answer = stateless_client.post("/v1/reviews", json={"reviews": reviews}).json
    assert [result["sentiment"] for result in answer["results"]] == ["positive", "negative"]
    assert answer["summary"]["counts"] == {"negative": 1, "neutral": 0, "positive": 1}


@pytest.mark.parametrize("endpoint", ["comments", "reviews"])
@pytest.mark.parametrize("name", ODD_TEXTS)
def test_odd_text_gets_a_result(stateless_client, endpoint, name):
    item = dict.fromkeys(["text", "author", "title"], ODD_TEXTS[name])
    assert len(stateless_client.post(f"/v1/{endpoint}", json={endpoint: [item]}).json["results"]) == 1


@pytest.mark.parametrize("name", ODD_SECTIONS)
def test_odd_sections_get_verdicts(stateless_client, name):
    comments = ODD_SECTIONS[name]
    results = stateless_client.post("/v1/comments", json={"comments": comments}).json["results"]
    assert [result["id"] for result in results] == [comment["id"] for comment in comments]


def test_memory_stays_flat_over_100_000_distinct_comments(client):
    client.post("/v1/feedback", json={"comment": {"text": SCAM}, "label": "spam"})
    blocks = []
    for start in range(0, 100_000, 5000):
        comments = [{"id": n, "author": f"@u{n}", "text": f"word{n}"} for n in range(start, start + 5000)]
        assert client.post("/v1/comments", json={"comments": comments}).status_code == 200
        gc.collect()
        blocks.append(sys.getallocatedblocks())
    assert blocks[-1] - blocks[4] < 5000


@given(st.text(st.sampled_from('\\ud83cx"\ud83d\ude00😀')))
def test_only_lone_surrogates_are_replaced(stateless_client, text):
    body = {"comments": [{"id": text, "text": ""}]}
    echoed = stateless_client.post("/v1/comments", json=body).json["results"][0]["id"]
    assert echoed == text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


FIELDS = "comments context reviews comment video label text id parent_id author likes rating rating_max"
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(FIELDS.split()), inner),
    max_leaves=8,
)
NUMBER = st.none() | st.floats(allow_nan=False, allow_infinity=False)
ITEM = st.fixed_dictionaries(
    {"text": st.text()},
    optional={
        **dict.fromkeys(["id", "parent_id"], st.none() | st.integers(0, 3) | st.text()),
        **dict.fromkeys(["author", "title", "published"], st.none() | st.text()),
        **dict.fromkeys(["likes", "rating", "rating_max"], NUMBER),
    },
)


@given(st.sampled_from(["comments", "reviews"]), st.lists(ITEM, max_size=6))
def test_any_legal_request_gets_a_result_per_item(stateless_client, endpoint, items):
    results = stateless_client.post(f"/v1/{endpoint}", json={endpoint: items}).json["results"]
    assert [result["id"] for result in results] == [item.get("id") for item in items]


@given(st.sampled_from(["comments", "reviews"]), ANY_JSON.map(json.dumps) | st.binary())
def test_any_body_is_answered_or_refused_but_never_crashes(stateless_client, endpoint, body):
    response = stateless_client.post(f"/v1/{endpoint}", data=body, content_type="application/json")
    assert response.status_code in (200, 400, 422)
    assert ("results" if response.status_code == 200 else "error") in response.json


def items(count):
    return [{"text": ""}] * count


REFUSALS = {
    "no body": ("", 400, "truncated"),
    "broken": ('{"comments": [', 400, "truncated"),
    "not UTF-8": (b'{"comments": [{"text": "\xff"}]}', 400, "UTF-8"),
    "NaN": ('{"comments": [{"text": "", "likes": NaN}]}', 400, "malformed"),
    "deep": ('{"x": ' + "[" * 100_000 + "]" * 100_000 + "}", 400, "nested"),
    "no list": ({}, 422, "comments"),
    "no text": ({"comments": [{"id": 1}]}, 422, "`text` - at `$.comments[0]`"),
    "wrong type": ({"comments": [{"text": 5}]}, 422, "$.comments[0].text"),
    "sensitivity": ({"comments": [], "sensitivity": "max"}, 422, "sensitivity"),
    "long text": ({"comments": [{"text": "a" * 20_001}]}, 422, "20000"),
    "many": ({"comments": items(5001)}, 422, "5000"),
    "many with context": ({"comments": items(1), "context": items(5000)}, 422, "5000"),
    "large": (" " * (16 * 2**20 + 1), 413, "16 MB"),
}


@pytest.mark.parametrize("name", REFUSALS)
def test_a_bad_request_is_refused_with_its_cause(stateless_client, name):
    body, status, cause = REFUSALS[name]
    data = json.dumps(body) if isinstance(body, dict) else body
    response = stateless_client.post("/v1/comments", data=data, content_type="application/json")
    assert response.status_code == status
    assert set(response.json["error"]) == {"code", "message"}
    assert cause in response.json["error"]["message"]


@pytest.mark.parametrize(
    ("method", "path", "status", "code"),
    [
        ("GET", "/v1/nothing", 404, "not_found"),
        ("GET", "/v1/comments", 405, "method_not_allowed"),
        ("POST", "/v1/comments", 415, "not_json"),
    ],
)
def test_other_mistakes_have_the_same_shape(stateless_client, method, path, status, code):
    response = stateless_client.open(path, method=method)
    assert (response.status_code, response.json["error"]["code"]) == (status, code)


def test_a_crash_reveals_no_text(stateless_client, monkeypatch, caplog):
    monkeypatch.setattr(SpamJudge, "judge", lambda _, comments, *args, **options: int(comments[0].text))
    response = stateless_client.post("/v1/comments", json={"comments": [{"text": "private words"}]})
    assert (response.status_code, response.json["error"]["code"]) == (500, "internal_error")
    assert "ValueError" in caplog.text
    assert "private words" not in caplog.text + response.text


def test_openapi_describes_every_endpoint(stateless_client):
    description = stateless_client.get("/openapi.json").json
    methods = {path: set(operations) for path, operations in description["paths"].items()}
    assert methods == {
        "/v1/health": {"get"},
        "/v1/comments": {"post"},
        "/v1/reviews": {"post"},
        "/v1/review-lists": {"post"},
        "/v1/feedback": {"post", "delete"},
    }
    assert description["components"]["schemas"]["Comment"]["required"] == ["text"]
