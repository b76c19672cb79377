"""Links in a text."""

import re

LINK = re.compile(r"(?:https?://|\bwww\.)[^\s<>\"`]+", re.I)


def links_in(text: str) -> list[str]:
    found = [_without_punctuation(link) for link in LINK.findall(text)]
    return list(dict.fromkeys(link if "://" in link else f"https://{link}" for link in found))


def without_links(text: str) -> str:
    """The punctuation after a link stays: it may be the question's own."""
    rest = LINK.sub(lambda link: link[0].removeprefix(_without_punctuation(link[0])), text)
    return " ".join(rest.split())


def _without_punctuation(link: str) -> str:
    link = link.rstrip(".,;:!?'”»]")
    return link[:-1] if link.endswith(")") and link.count(")") > link.count("(") else link
