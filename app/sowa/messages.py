"""What Sowa says to people, in their language. A language is one file in translations/."""

from functools import cache
from pathlib import Path

import yaml

FOLDER = Path(__file__).with_name("translations")
LANGUAGES = sorted(path.stem for path in FOLDER.glob("*.yaml"))


@cache
def catalogue(language: str) -> dict[str, str]:
    path = FOLDER / f"{language if language in LANGUAGES else 'en'}.yaml"
    texts: dict[str, str] = yaml.safe_load(path.read_bytes())
    return texts


def message(key: str, language: str, **details: object) -> str:
    return catalogue(language)[key].format(**details)


class Problem(Exception):
    """An expected failure: a public code, and a message that names the cause."""

    def __init__(self, code: str, key: str = "", **details: object) -> None:
        super().__init__(key or code)
        self.code = code
        self.key = key or code
        self.details = details

    def message(self, language: str) -> str:
        return message(self.key, language, **self.details)
