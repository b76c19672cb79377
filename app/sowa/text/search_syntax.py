"""The parts of a phrase that a search engine reads as commands."""

import re

_ANSWERERS = ("random", "min", "max", "avg", "sum", "prod", "range")


def as_plain_words(text: str) -> str:
    """SearXNG reads !bang, :language and <timeout as commands, and works out `sum 1 2` itself."""
    plain = re.sub(r"(?<!\S)([!:<]+)(?=\S)", lambda signs: " ".join(signs[1]) + " ", text)
    first, _, rest = " ".join(plain.split()).partition(" ")
    if first in _ANSWERERS:
        first = first.capitalize()  # its keywords are case-sensitive; search engines are not
    return f"{first} {rest}".strip()


def without_sites(text: str) -> str:
    return re.sub(r"(?: OR)? site:\S+", "", text)
