"""The examples in the manual, run as they are written."""

import os
import re
import subprocess
import sys

from rig.processes import ROOT, SOWA


def run_example(page, language, sowa):
    """The page's first block in that language, aimed at a test's Sowa."""
    text = (ROOT / "docs" / page).read_text()
    code = re.search(rf"```{language}\n(.*?)```", text, re.S)[1]
    code = code.replace("localhost:7692", sowa.url.removeprefix("http://"))
    program = [sys.executable, "-c"] if language == "python" else ["sh", "-ec"]
    path = {"PATH": f"{SOWA.parent}{os.pathsep}{os.environ['PATH']}", "no_proxy": "*"}
    result = subprocess.run(
        [*program, code], env=sowa.environment | path, input="", capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


def mayor(world):
    """What the examples ask about."""
    world.page("Gdańsk's mayor", "The mayor of Gdańsk is elected for five years.")
    world.model.answer = "The mayor of Gdańsk is elected for five years."
    return "is elected for"
