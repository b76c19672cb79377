"""What Sowa says to people, in their language. A language is one file in translations/."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import yaml

FOLDER = Path(__file__).with_name("translations")
LANGUAGES = sorted(path.stem for path in FOLDER.glob("*.yaml"))


@cache
def catalogue(language: str) -> dict[str, Any]:
    """A text, or for a `ui_` key one for each of the language's plural forms."""
    path = FOLDER / f"{language if language in LANGUAGES else 'en'}.yaml"
    texts: dict[str, Any] = yaml.safe_load(path.read_bytes())
    return texts


def message(key: str, language: str, **details: object) -> str:
    return str(catalogue(language)[key]).format(**details)


def describe_faults(faults: Sequence[Mapping[str, Any]]) -> str:
    """Pydantic's errors, without the values that its own text would repeat."""
    return "; ".join(
        "".join(f"{str(name)[:40]}: " for name in fault["loc"])
        + fault["msg"].removeprefix("Value error, ")
        for fault in faults[:5]
    )


class Problem(Exception):
    """An expected failure: a public code, and a message that names the cause."""

    def __init__(self, code: str, key: str = "", **details: object) -> None:
        super().__init__(key or code)
        self.code = code
        self.key = key or code
        self.details = details

    def message(self, language: str) -> str:
        return message(self.key, language, **self.details)
