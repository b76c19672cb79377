"""Research, on a web whose results depend on the query."""

import json
import re
import threading

import pytest

from rig.client import Answer, turn_path, until
from rig.http_server import Reply

COMPARE = "Compare the height of Oakport Tower, Millbay Tower and Reedham Tower"


def best_source(body):
    """The first line of the last one, without its number and its age."""
    return re.findall(r"^\[\d+\] (?:\(.*?\) )?(.*)", body["messages"][-1]["content"], re.M)[-1]


@pytest.fixture
def sowa(start_sowa, world):
    world.searxng.by_query = True
    world.page("Oakport Tower", "Oakport Tower has a height of 47 metres.", published="2026-05-01")
    world.page("Oakport guide", "Oakport Tower has a height of 52 metres.", published="2019-02-03")
    world.page("Millbay Tower", "Millbay Tower has a height of 31 metres.")
    world.page("Saltmarsh Bridge", "The architect of Saltmarsh Bridge was Ida Brandvold.")
    world.page("Ida Brandvold", "Ida Brandvold was born in 1871.")
    world.model.answer = best_source
    return start_sowa()


def test_a_comparison_gets_sections_dated_disagreements_and_what_was_not_found(sowa, world):
    answer = sowa.ask(COMPARE, depth="research")
    report, numbers = answer.done["answer"], {s["title"]: s["n"] for s in answer.done["sources"]}
    assert [line[4:] for line in report.splitlines() if line.startswith("###")] == [
        "In short",
        "Oakport Tower: height",
        "Millbay Tower: height",
        "Where the sources disagree",
        "Not found",
    ]
    assert f"31 metres [{numbers['Millbay Tower']}]" in report
    assert report.index("**2026-05-01:**") < report.index("**2019-02-03:**")
    assert report.endswith("- Reedham Tower: height")
    assert {"text": "Reedham Tower height", "state": "missing"} in answer.all("step")
    assert len(sowa.turns(answer.done["chat_id"])[0]["steps"]) == len(world.searxng.searches) == 4


@pytest.mark.parametrize("plan", [Reply("down", 500), '{"steps": [1, "cheap pills online"]}'])
def test_a_second_hop_follows_the_name_that_the_first_found(sowa, world, plan):
    world.model.query = plan
    question = "When was the architect of Saltmarsh Bridge born?"
    assert "1871" not in str(sowa.ask(question).passages)
    assert "1871" in str(sowa.ask(question, depth="research").passages)
    assert [search["q"] for search in world.searxng.searches] == [question, "Ida Brandvold born"]


def test_the_searches_are_bounded_whatever_the_model_plans(sowa, world):
    world.model.query = json.dumps({"steps": [f"Saltmarsh Bridge part {n}" for n in range(30)]})
    sowa.ask("Who built Saltmarsh Bridge and where did they study?", depth="research")
    assert 4 <= len(world.searxng.searches) <= 6


def test_stop_gives_a_report_on_what_is_known(sowa, world):
    never = threading.Event()
    world.searxng.override = lambda form: form["q"].startswith("Reedham") and never.wait(5) and None
    stream = sowa.stream(COMPARE, depth="research")
    path = turn_path(until(stream, "accepted"))
    for _ in range(3):
        next(event for event in stream if event.data.get("state") == "found")
    sowa.post(f"{path}/stop")
    done = Answer(stream).done
    assert done["stopped"]
    assert "> Millbay Tower has a height of 31 metres." in done["answer"]
    assert done["answer"].endswith("### Not looked into\n\n- Reedham Tower: height")


def test_a_quick_question_gets_its_turn_between_two_sections(sowa, world):
    world.model.answer, world.model.pause = "word " * 20, 0.02
    stream = sowa.stream(COMPARE, depth="research")
    until(stream, "token")
    sowa.ask("hello")
    assert Answer(stream).done
    asked = [call["messages"][-1]["content"] for call in world.model.calls("answer")]
    assert asked.index("hello") < len(asked) - 1
