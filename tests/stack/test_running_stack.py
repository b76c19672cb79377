"""The real compose.yaml and Dockerfiles, built and started."""

import json
import re
import subprocess

import pytest

from rig.client import wait_until

pytestmark = pytest.mark.timeout(1200)
SERVICES = ("app", "searxng", "llama")
FACT = "The Oakport lighthouse is 47 metres tall."
SEARCH_IN_DEFAULT_LOCALE = (
    "import urllib.request as r;"
    "r.urlopen('http://searxng:8080/search', b'q=default&format=json&engines=brave+api')"
)


def last_brave_request(stack):
    return json.loads(stack.container("outside").logs().splitlines()[-1])


def test_a_question_is_answered_from_the_web(stack):
    answer = stack.ask("How tall is the Oakport lighthouse?")
    assert answer.notices == {}
    assert FACT in answer.passages
    assert answer.done["sources"][0]["published"] == "2026-05-01"
    assert "47" in "".join(token["text"] for token in answer.all("token"))
    assert "lighthouse" not in stack.compose("logs", *SERVICES).stdout


def test_the_library_is_read_and_cannot_be_written(stack):
    assert "behind the clock" in stack.ask("Where is our shed key?").passages[0]
    mounts = {m["Destination"]: m["RW"] for m in stack.container("app").attrs["Mounts"]}
    assert (mounts["/library"], mounts["/model-cache"]) == (False, False)
    assert stack.container("llama").exec_run(["touch", "/cache/writable"])[0] == 0


@pytest.mark.parametrize("service", SERVICES)
def test_a_service_is_healthy_and_has_no_more_rights_than_it_needs(stack, service):
    wait_until(lambda: stack.container(service).health == "healthy", 60)
    container = stack.container(service)
    host = container.attrs["HostConfig"]
    assert (host["CapDrop"], host["ReadonlyRootfs"]) == (["ALL"], True)
    assert host["RestartPolicy"]["Name"] == "unless-stopped"
    assert int(container.exec_run(["id", "-u"]).output) > 0
    assert ("right-key" in str(container.attrs["Config"]["Env"])) is (service == "searxng")


def test_search_stops_and_comes_back(stack):
    question = "When was the Oakport lighthouse built?"
    stack.container("searxng").stop(timeout=1)
    answer = stack.ask(question)
    assert {"search_unavailable", "search_timeout"} & set(answer.notices)
    assert answer.all("token")
    stack.container("searxng").start()
    stack.wait_for("search")
    assert stack.ask(question).done["sources"]


def test_the_model_stops_and_comes_back(stack):
    question = "How many metres tall is the Oakport lighthouse?"
    stack.container("llama").stop(timeout=1)
    answer = stack.ask(question)
    assert "model_unavailable" in answer.notices
    assert FACT in answer.done["answer"]
    stack.container("llama").start()
    wait_until(lambda: stack.ask(question).all("token"), 90)


def test_one_edited_line_and_a_restart_change_the_locale_everywhere(stack):
    def locales():
        stack.wait_for("search")
        answer = stack.ask("Oakport", search="always")
        sent = last_brave_request(stack)
        assert stack.container("app").exec_run(["python", "-c", SEARCH_IN_DEFAULT_LOCALE])[0] == 0
        default = last_brave_request(stack)
        assert default["q"] == "default"
        engine = (sent["country"], sent["search_lang"], sent["ui_lang"])
        return answer.all("query")[0]["locale"], engine, default["ui_lang"]

    assert locales() == ("pl-PL", ("PL", "pl", "pl-PL"), "pl-PL")
    stack.edit_settings("default_lang: pl-PL", "default_lang: de_DE")
    stack.compose("restart", "--timeout", "1")
    assert locales() == ("de-DE", ("DE", "de", "de-DE"), "de-DE")


def test_chats_and_the_reranker_outlast_down_and_up(stack):
    done = stack.ask("How tall is the lighthouse of Oakport?").done
    stack.compose("down", "--timeout", "1")
    stack.compose("up", "--detach", "--no-deps", "app")
    stack.wait_for("reranker")
    assert stack.turns(done["chat_id"])[0]["answer"] == done["answer"]


def test_the_manuals_commands_back_up_and_restore(stack):
    chat = stack.ask("hello").all("accepted")[0]["chat_id"]

    def shell(line):
        variables = stack.environment | {"COMPOSE_PROJECT_NAME": "sowa-test"}
        subprocess.run(line, shell=True, check=True, cwd=stack.folder, env=variables)

    backup, restore = re.findall(
        r"```sh\n(.*?)```", (stack.folder / "docs/backup.md").read_text(), re.S
    )[:2]
    shell(backup)
    stack.send("DELETE", "/api/chats")
    shell(restore.replace("up -d", "up -d --no-deps app"))
    stack.wait_for("reranker")
    assert len(stack.turns(chat)) == 1


def test_without_a_password_the_app_refuses_to_be_published_beyond_loopback(stack):
    result = stack.compose("run", "--rm", "--no-deps", "app", check=False, SOWA_HOST="0.0.0.0")
    assert result.returncode == 1
    assert "set SOWA_PASSWORD" in result.stdout + result.stderr
