"""Fetching a model's files."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

import requests

UNFINISHED = ".downloadInProgress"  # llama.cpp's own ending, so that one look finds either


def hub_file(repository: str, name: str) -> str:
    hub = os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
    return f"{hub.rstrip('/')}/{repository}/resolve/main/{name}"


def model_source(typed: str) -> Path | str:
    """A GGUF file on this computer, or the address of one on the hub."""
    if (path := Path(typed).expanduser()).is_file():
        return path
    name = re.sub(r"^(https?://)?(huggingface|hf)\.co/|\?.*|/(blob|resolve)/main(?=/)", "", typed)
    if match := re.fullmatch(r"(\w[\w.-]*/\w[\w.-]*)/((?:\w[\w.-]*/)*\w[\w.-]*\.gguf)", name):
        return hub_file(match[1], match[2])
    raise ValueError(f"{typed!r} is neither a GGUF file nor owner/repository/file.gguf")


def download_file(url: str, path: Path) -> Iterator[tuple[int, int | None]]:
    """Yields the bytes so far and in all. The file gets its name only when it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_name(path.name + UNFINISHED)
    headers = {"Accept-Encoding": "identity"}  # or the length would be of something else
    with requests.get(url, headers=headers, stream=True, timeout=60) as response:
        response.raise_for_status()
        size = int(response.headers.get("Content-Length", 0)) or None
        with part.open("wb") as file:
            for chunk in response.iter_content(256 * 1024):
                file.write(chunk)
                yield file.tell(), size
    part.replace(path)


def download_with_bar(url: str, path: Path) -> None:
    from tqdm import tqdm

    with tqdm(desc=url.rpartition("/")[2], unit="B", unit_scale=True, mininterval=0.5) as bar:
        for done, size in download_file(url, path):
            bar.total = size
            bar.update(done - bar.n)
