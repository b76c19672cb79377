"""/api/search, and the description of /api."""

import re

import jsonschema
import pytest
from openapi_spec_validator import validate

from rig.examples import mayor, run_example
from rig.http_server import Reply
from rig.processes import ROOT


@pytest.mark.parametrize("manual", ["api.md", "search-api.md"])
def test_the_manuals_example(sowa, world, manual):
    assert mayor(world) in run_example(manual, "sh", sowa)


def test_results_have_one_bounded_shape(sowa, world):
    url = world.page(
        "T" * 900, "", snippet="[Published: 2026-02-03]\n" + "s " * 9000, published="2026-02-03"
    )
    reply = sowa.post("/api/search", json={"query": "!g shape", "locale": "en_GB"}).json()
    (result,) = reply.pop("results")
    assert set(reply) == {"schema", "query", "retrieved_at", "withheld"}
    assert (result["url"], result["published_at"], result["snippet"][:2]) == (
        url,
        "2026-02-03",
        "s ",
    )
    assert (len(result["title"]), len(result["snippet"]) <= 4000) == (200, True)
    assert [world.searxng.searches[0][name] for name in ("q", "language")] == ["! g shape", "en-GB"]


@pytest.mark.parametrize(
    ("body", "upstream", "status", "code"),
    [
        ({"query": "owl", "page": 2}, None, 400, "bad_request"),
        ({"query": "o" * 301}, None, 400, "bad_request"),
        ({"query": "owl"}, Reply("", 429), 429, "search_rate_limited"),
        ({"query": "owl"}, Reply("", 500), 502, "search_unavailable"),
    ],
)
def test_a_failed_search_has_the_designs_code(sowa, world, body, upstream, status, code):
    world.searxng.override = lambda form: upstream
    response = sowa.post("/api/search", json=body)
    assert (response.status_code, response.json()["error"]["code"]) == (status, code)


def test_the_description_is_valid_and_true_of_real_replies(sowa, world):
    description = sowa.get("/api/openapi.json").json()
    validate(description)

    def check(data, schema):
        jsonschema.validate(data, schema | {"components": description["components"]})
        if name := schema.get("$ref", "").rpartition("/")[2]:
            assert set(data) == set(description["components"]["schemas"][name]["properties"])

    question = world.ferry()
    answer = sowa.ask(question)
    stream = description["paths"]["/api/ask"]["post"]["responses"]["200"]["content"]
    for event in answer:
        check(event.data, stream["text/event-stream"]["x-events"][event.name])
    names = {"chat_id": answer.done["chat_id"], "turn_id": 1, "file_id": "none"}
    bodies = {"/api/search": {"query": question}, "/api/chats/{chat_id}": {"pinned": True}}
    for path, operations in description["paths"].items():
        for method in operations.keys() - {"delete"}:
            response = sowa.send(
                method, path.format(**names), bodies.get(path) if method != "get" else None
            )
            responses = operations[method]["responses"]
            content = responses.get(str(response.status_code), responses["default"])["content"]
            if schema := content[response.headers["Content-Type"].split(";")[0]].get("schema"):
                check(response.json(), schema)


def test_the_manual_names_every_route_field_and_event(sowa):
    description, manual = sowa.get("/api/openapi.json").json(), (ROOT / "docs/api.md").read_text()
    stream = description["paths"]["/api/ask"]["post"]["responses"]["200"]["content"]
    names = [
        *description["components"]["schemas"]["Ask"]["properties"],
        *stream["text/event-stream"]["x-events"],
    ]
    assert [name for name in names if f"`{name}`" not in manual] == []
    endings = [re.sub(r".*\}(?=/)|/\{\w+\}$", "", path) for path in description["paths"]]
    assert [ending for ending in endings if ending not in manual] == []
