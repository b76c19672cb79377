"""Reads the labelled examples."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from sowa.domain.intent import Form

FOLDER = Path(__file__).with_name("examples")
ROUTES = ("web", "chat", "compute", "files", "files+web", "previous")
FORMS = (*get_args(Form), "summaries")
PARTS = ("background", "material", "error")
# Each head's labels. The first stands where a heading has none of the others.
OPTIONAL = {
    "freshness": ("timeless", "current", "today"),
    "place": ("none", "place-named", "place-missing", "near-me"),
    "personal": ("impersonal", "personal"),
    "continues": ("alone", "continues"),
}


@dataclass(frozen=True)
class Example:
    text: str
    earlier: str
    labels: dict[str, str]  # by head; a head that does not apply is left out


def files() -> list[Path]:
    return sorted(FOLDER.glob("*.txt"))


def fingerprint() -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in files())).hexdigest()


def examples() -> list[Example]:
    return [example for path in files() for example in read(path)]


def read(path: Path) -> Iterator[Example]:
    labels: dict[str, str] = {}
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        if line.startswith("[") and line.endswith("]"):
            try:
                labels = _labels(line[1:-1].split()) | {"language": path.name.partition("-")[0]}
            except ValueError as error:
                raise ValueError(f"{path.name}, line {number}: {error}") from None
        elif line.strip() and not line.startswith("#"):
            earlier, _, text = line.replace("\\n", "\n").rpartition(" >> ")
            yield Example(text.strip(), earlier.strip(), labels)


def _labels(heading: list[str]) -> dict[str, str]:
    route, *others = heading
    if route in PARTS:
        return {"part": route}
    known = {*FORMS, *(label for labels in OPTIONAL.values() for label in labels)}
    if route not in ROUTES or not known.issuperset(others):
        raise ValueError(f"{' '.join(heading)!r} has a label that README.md does not list")
    labels = {"route": route, "part": "request"}
    for head, choices in OPTIONAL.items():
        labels[head] = next((each for each in reversed(choices) if each in others), choices[0])
    if form := next((each for each in others if each in FORMS), None):
        labels["form"] = form
    elif "web" in route or "files" in route:
        raise ValueError(f"{route} needs a form")
    return labels
