"""`sowa ask` and `sowa doctor`."""

import json

from rig.examples import mayor, run_example
from rig.http_server import Reply
from rig.processes import free_port


def test_the_manuals_example(sowa, world):
    assert mayor(world) in run_example("command-line.md", "sh", sowa)


def test_ask_prints_a_cited_answer_or_json(start_sowa, world):
    sowa, question = start_sowa(password="zażółć it"), world.ferry()
    result = sowa.command("ask", *question.split())
    assert result.stdout.startswith(f"{world.model.answer}\n\n---\n[1] Oakport ferry")
    assert (
        json.loads(sowa.command("ask", "--json", text=question).stdout)["answer"]
        == world.model.answer
    )
    assert sowa.command("ask", "hello", SOWA_PASSWORD="wrong").returncode == 1


def test_piped_text_reaches_the_model_and_no_search(sowa, world):
    sowa.command(
        "ask", "--search=always", "Is this the latest news?", text="Zanzibar \x1b[2J```\nnews?"
    )
    assert "Zanzibar" in world.model.calls("answer")[0]["messages"][-1]["content"]
    assert "Zanzibar" not in str(world.searxng.searches)


def test_exit_codes_tell_the_failures_apart(sowa, world):
    world.model.answer = Reply("down", 500)
    failed = sowa.command("ask", "--json", "hello")
    assert (failed.returncode, json.loads(failed.stdout)["error"]["code"]) == (
        1,
        "model_unavailable",
    )
    assert sowa.command("ask").returncode == 2
    assert sowa.command("ask", "hello", SOWA_PORT=str(free_port())).returncode == 3


def test_the_doctor_finds_nothing_wrong_and_compares_locales(sowa, world):
    def by_locale(form):
        text = {"pl-PL": "To jest sowa, która nie śpi."}.get(
            form.get("language"), "This is an owl."
        )
        return Reply({"results": [{"url": world.sites.url, "title": "Owl", "content": text}]})

    world.searxng.override = by_locale
    result = sowa.command("doctor", "--compare-locales", "sowa")
    assert result.returncode == 0, result.stdout + result.stderr
    assert all(part in result.stdout for part in ("3 slots", "pl-PL in Sowa and in SearXNG"))
    assert "no locale 1 results (1 en); median 15 characters" in result.stdout
    assert "pl-PL     1 results (1 pl); median 28 characters" in result.stdout
    assert [search.get("language") for search in world.searxng.searches] == [
        None,
        "all",
        "pl",
        "pl-PL",
    ]


def test_the_doctor_says_how_to_mend_each_fault(sowa, world):
    world.searxng.override = lambda form: Reply("Forbidden", 403)
    elsewhere = {"SOWA_PORT": str(free_port()), "SOWA_LLM_URL": f"127.0.0.1:{free_port()}"}
    result = sowa.command("doctor", **elsewhere)
    assert result.returncode == 1
    assert all(
        advice in result.stdout for advice in ("sowa serve", "SOWA_LLM_URL", "search.formats")
    )

    refusal = Reply({"results": [], "unresponsive_engines": [["brave api", "access denied"]]})
    world.searxng.override, world.searxng.engines = lambda form: refusal, ["brave api"]
    world.searxng.locale = "de-DE"
    printed = sowa.command("doctor").stdout
    assert "FAIL Search: Brave refused the key. Check BRAVE_API_KEY" in printed
    assert "default is de-DE" in printed
