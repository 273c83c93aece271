import pytest

from winnow_server.app import create_app

BODY = {"comments": [{"text": "hello"}]}
CHROME = "chrome-extension://abcdefghijklmnopabcdefghijklmnop"
FIREFOX = "moz-extension://0d5b1a52-7c1e-4a59-9a57-0123456789ab"
PREFLIGHT = {"Access-Control-Request-Method": "DELETE", "Access-Control-Request-Headers": "authorization"}


@pytest.fixture
def shared_client():
    return create_app(token="open sesame").test_client()


@pytest.mark.parametrize("host", ["127.0.0.1:8737", "localhost", "LOCALHOST:1", "[::1]:8737"])
def test_a_loopback_host_is_served(stateless_client, host):
    assert stateless_client.get("/v1/health", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("path", ["/", "/v1/health"])
@pytest.mark.parametrize("host", ["site.example", "localhost.site.example", "127.0.0.1.site.example:8737"])
def test_a_foreign_host_is_refused(stateless_client, host, path):
    response = stateless_client.get(path, headers={"Host": host})
    assert (response.status_code, response.json["error"]["code"]) == (403, "foreign_host")


def test_another_computer_is_refused_whatever_host_it_names(stateless_client):
    response = stateless_client.get("/v1/health", environ_base={"REMOTE_ADDR": "192.0.2.7"})
    assert (response.status_code, response.json["error"]["code"]) == (403, "foreign_client")


@pytest.mark.parametrize("origin", [CHROME, FIREFOX])
def test_extensions_are_admitted(stateless_client, origin):
    response = stateless_client.post("/v1/comments", json=BODY, headers={"Origin": origin})
    assert (response.status_code, response.headers["Access-Control-Allow-Origin"]) == (200, origin)


def test_the_servers_own_pages_are_admitted(stateless_client):
    response = stateless_client.post("/v1/comments", json=BODY, headers={"Origin": "http://localhost"})
    assert response.status_code == 200


@pytest.mark.parametrize("method", ["GET", "POST", "OPTIONS"])
@pytest.mark.parametrize(
    "origin", ["https://www.youtube.com", "null", "", "http://localhost:3000", f"{CHROME}.site.example"]
)
def test_any_other_origin_is_refused(stateless_client, origin, method):
    response = stateless_client.open("/v1/comments", method=method, json=BODY, headers={"Origin": origin})
    assert (response.status_code, response.json["error"]["code"]) == (403, "foreign_origin")
    assert "Access-Control-Allow-Origin" not in response.headers


@pytest.mark.parametrize("given", ["", "Bearer", "Bearer wrong", "Basic open sesame", "Bearer é"])
def test_a_shared_server_needs_its_token(shared_client, given):
    response = shared_client.get("/v1/health", headers={"Authorization": given, "Origin": CHROME})
    assert (response.status_code, response.json["error"]["code"]) == (401, "unauthorized")
    assert response.headers["Access-Control-Allow-Origin"] == CHROME


def test_a_shared_server_answers_its_token_from_anywhere(shared_client):
    headers = {"Authorization": "Bearer open sesame", "Host": "nas.example", "Origin": "https://nas.example"}
    elsewhere = {"REMOTE_ADDR": "192.0.2.7"}
    response = shared_client.post("/v1/comments", json=BODY, headers=headers, environ_base=elsewhere)
    assert response.status_code == 200


def test_a_preflight_needs_no_token(shared_client):
    response = shared_client.options("/v1/feedback", headers={"Origin": FIREFOX, **PREFLIGHT})
    assert response.headers["Access-Control-Allow-Headers"] == "authorization"
    assert "DELETE" in response.headers["Access-Control-Allow-Methods"]
