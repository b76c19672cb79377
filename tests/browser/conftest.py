import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

expect.set_options(timeout=20_000)  # several tests share two cores


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, playwright, need):
    own = playwright.chromium.executable_path
    program = need(shutil.which("chromium") or (Path(own).exists() and own), "Chromium")
    return {**browser_type_launch_args, "executable_path": program}


@pytest.fixture
def chat(page, sowa):
    """The open page. It must contact nobody but Sowa, and run without an error."""
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda m: "Content Security" in m.text and faults.append(m.text))
    page.on(
        "request",
        lambda r: r.url.removeprefix("blob:").startswith(f"{sowa.url}/") or faults.append(r.url),
    )
    page.goto(sowa.url)
    yield page
    assert faults == []
