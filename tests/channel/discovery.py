"""Check requests and replies against the discovery document that Google's client ships."""

import json

from googleapiclient.discovery_cache import get_static_doc

DOCUMENT = json.loads(get_static_doc("youtube", "v3"))
METHODS = {
    (method["httpMethod"], f"/{method['path']}"): method
    for resource in DOCUMENT["resources"].values()
    for method in resource.get("methods", {}).values()
}
TYPES = {"string": str, "integer": int, "boolean": bool, "array": list, "object": dict}


def check_request(method, query):
    known = DOCUMENT["parameters"] | method["parameters"]
    assert {name for name, rule in known.items() if rule.get("required")} <= query.keys() <= known.keys()
    for name, value in query.items():
        rule = known[name]
        assert value in rule.get("enum", [value]), name
        if rule["type"] == "integer":
            assert int(rule["minimum"]) <= int(value) <= int(rule["maximum"]), name
        if rule["type"] == "boolean":
            assert value in ("true", "false"), name
    # The document states these in words only.
    if "id" in query:
        assert len(query["id"].split(",")) <= 50
        assert not query.keys() & {"maxResults", "pageToken", "parentId", "videoId"}
    if method["id"] == "youtube.commentThreads.list":
        assert len(query.keys() & {"allThreadsRelatedToChannelId", "id", "videoId"}) == 1


def check_reply(value, schema):
    schema = DOCUMENT["schemas"].get(schema.get("$ref"), schema)
    assert isinstance(value, TYPES[schema["type"]]), value
    if isinstance(value, dict):
        for name, part in value.items():
            check_reply(part, schema["properties"][name])
    elif isinstance(value, list):
        for part in value:
            check_reply(part, schema["items"])
    else:
        assert value in schema.get("enum", [value])
