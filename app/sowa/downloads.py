"""Fetching a model's files."""

import os
from collections.abc import Iterator
from pathlib import Path

import requests


def hub_file(repository: str, name: str) -> str:
    hub = os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
    return f"{hub.rstrip('/')}/{repository}/resolve/main/{name}"


def download_file(url: str, path: Path) -> Iterator[tuple[int, int | None]]:
    """Yields the bytes so far and in all. The file gets its name only when it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_suffix(".part")
    headers = {"Accept-Encoding": "identity"}  # or the length would be of something else
    with requests.get(url, headers=headers, stream=True, timeout=60) as response:
        response.raise_for_status()
        size = int(response.headers.get("Content-Length", 0)) or None
        with part.open("wb") as file:
            for chunk in response.iter_content(256 * 1024):
                file.write(chunk)
                yield file.tell(), size
    part.rename(path)
