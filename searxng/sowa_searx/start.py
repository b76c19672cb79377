# SPDX-License-Identifier: AGPL-3.0-or-later
"""Prepare the settings and a secret, then become SearXNG: start.py SETTINGS COMMAND..."""

import importlib.util
import os
import runpy
import secrets
import sys
import tempfile
from pathlib import Path

import yaml

from sowa_searx import settings_file


def known_tags() -> list[str]:
    # Importing `searx` would load the settings that are yet to be checked.
    package = importlib.util.find_spec("searx")
    if package is None or package.origin is None:
        sys.exit("SearXNG is not where this image should have it")
    table = runpy.run_path(str(Path(package.origin).with_name("sxng_locales.py")))
    return [row[0] for row in table["sxng_locales"]]


def main(source: str, *command: str) -> None:
    try:
        settings = settings_file.load(Path(source), os.environ, known_tags())
    except settings_file.BadSetting as error:
        sys.exit(str(error))
    with tempfile.NamedTemporaryFile("w", suffix=".yml", delete=False) as prepared:
        yaml.safe_dump(settings, prepared)
    os.environ["SEARXNG_SETTINGS_PATH"] = prepared.name
    os.environ["SEARXNG_SECRET"] = secrets.token_hex(32)
    os.execv(command[0], command)


if __name__ == "__main__":
    main(*sys.argv[1:])
