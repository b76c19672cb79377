"""Sowa installed outside the checkout."""

import subprocess
import sys
from pathlib import Path

import pytest

from rig.client import wait_until
from rig.http_server import Reply
from rig.processes import CACHE, ROOT, Sowa

pytestmark = pytest.mark.timeout(900)
UV = Path(sys.executable).with_name("uv")
# The real ddgs, with every engine's address turned to a server of ours.
AIM_DDGS = """
import os, sys
if sys.argv[0] == "-c" and "ddgs" in sys.orig_argv[-1]:
    from ddgs.engines import ENGINES
    for name, engine in ENGINES["text"].items():
        engine.search_url = f"{os.environ['ENGINES_URL']}/{name}"
"""


def run(*command):
    subprocess.run(command, check=True)


def children(sowa):
    listing = subprocess.run(
        ["ps", "-ww", "-o", "args=", "-g", str(sowa.process.pid)], capture_output=True, text=True
    )
    return listing.stdout


def test_a_git_url_gives_the_page_and_its_translations(tmp_path, world, need):
    need((ROOT / ".git").exists(), "a git checkout")
    run(UV, "venv", "-q", "--python", sys.executable, tmp_path / "venv")
    run(UV, "pip", "install", "-q", "--python", tmp_path / "venv", f"sowa @ git+{ROOT.as_uri()}")
    with Sowa(tmp_path / "home", program=tmp_path / "venv/bin/sowa", **world.settings) as sowa:
        assert "Co chcesz wiedzieć?" in sowa.get("/", headers={"Accept-Language": "pl"}).text
        assert sowa.get("/static/chat.js").ok
        assert sowa.ask(world.ferry()).done["answer"] == world.model.answer


def test_a_wheel_with_the_local_extra_needs_nothing_else(tmp_path, world, need, gguf):
    python = CACHE / "local/bin/python"
    need(python.exists(), "a Python with llama-cpp-python (scripts/test makes it)")
    run(UV, "build", "-q", "--wheel", "--out-dir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    run(
        UV,
        "pip",
        "install",
        "-q",
        "--python",
        python,
        "--reinstall-package",
        "sowa",
        f"{wheel}[local]",
    )

    question = world.ferry().replace("When", "How many passengers").replace("leave", "carry")
    link = f'<h2>Oakport ferry</h2><a href="{world.searxng.results[0]["url"]}">The ferry…</a>'
    world.sites.add("/duckduckgo", f'<div class="body">{link}</div>')
    default = "/ggml-org/gemma-4-E2B-it-GGUF/resolve/main/gemma-4-E2B-it-Q4_0.gguf"
    world.sites.add(default, Reply(gguf.read_bytes()))
    (tmp_path / "sitecustomize.py").write_text(AIM_DDGS)
    variables = {
        "HF_ENDPOINT": world.sites.url,
        "ENGINES_URL": world.sites.url,
        "PYTHONPATH": str(tmp_path),
    }
    variables |= {"PORT": "1", "MODEL": "another program's", "no_proxy": "*"}
    with Sowa(
        tmp_path / "home", variables, python.with_name("sowa"), allow_hosts="127.0.0.1"
    ) as sowa:
        sowa.wait_for("model", seconds=120)
        assert "gemma-4-E2B-it-Q4_0.gguf: 100%" in sowa.log
        answer = sowa.ask(question, locale="en-GB")
        assert "240" in "".join(token["text"] for token in answer.all("token"))
        assert next(r.form["l"] for r in world.sites.requests if r.path == "/duckduckgo") == "uk-en"
        follow_up = sowa.ask("When does it leave?", chat_id=answer.done["chat_id"])
        assert "ferry" in follow_up.all("query")[0]["text"].lower()
        assert (follow_up.notices, sowa.command("doctor").returncode) == ({}, 0)

        assert "llama_cpp" in children(sowa)
        sowa.process.terminate()
        wait_until(lambda: "llama_cpp" not in children(sowa))
