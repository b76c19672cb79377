"""The model in the browser: the real wllama, with SmolLM2-135M."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from rig.browsing import answered, press
from rig.http_server import Reply
from rig.processes import CACHE
from sowa.cli.browser_model import PACKAGE

OFFER = "Write on this device"


@pytest.fixture
def sowa(start_sowa):
    return start_sowa()


@pytest.mark.timeout(400)
def test_with_the_model_down_the_device_writes_and_the_server_checks(
    chat, sowa, world, tiny_gguf, need
):
    package = CACHE / Path(PACKAGE).name
    need(package.exists(), "wllama (scripts/test fetches it)")
    world.model.loading = True
    sowa.wait_for("model", "loading")
    answered(chat, world.ferry())
    expect(chat.get_by_role("button", name=OFFER)).to_be_hidden()

    world.sites.add(f"/{PACKAGE}", Reply(b"something else"))
    fetch = ("browser-model", tiny_gguf)
    assert "checksum" in sowa.command(*fetch, NPM_CONFIG_REGISTRY=world.sites.url).stderr
    world.sites.add(f"/{PACKAGE}", Reply(package.read_bytes()))
    assert sowa.command(*fetch, NPM_CONFIG_REGISTRY=world.sites.url).returncode == 0
    chat.reload()
    press(chat, OFFER)
    expect(chat.locator(".versions")).to_be_visible(timeout=300_000)

    turn = sowa.turns(chat.url.rpartition("/")[2])[-1]
    assert (turn["state"], turn["notices"], turn["options"]["writer"]) == ("done", [], "device")
    assert "first_token" in turn["timings"]
    assert turn["sentences"][0]["sources"] == [1]
