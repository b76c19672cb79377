"""Locale tags as people type them, and the one that searxng/settings.yml pins."""

import re
from pathlib import Path

import yaml

SHIPPED = "pl-PL"
_TAG = re.compile(r"([a-z]{2,3})(?:[-_][a-z]{4})?(?:[-_]([a-z]{2}|\d{3}))?(?:\.utf-?8)?", re.I)


def parse_locale(typed: str) -> str:
    """Read pl_PL, PL-pl or pl_PL.UTF-8 as pl-PL. SearXNG refuses scripts and numbered regions."""
    match = _TAG.fullmatch(typed.strip())
    if not match or match[1].lower() == "all":
        raise ValueError(f"{typed[:40]!r} is not a locale such as pl-PL or en")
    language, region = match[1].lower(), (match[2] or "").upper()
    return f"{language}-{region}" if region.isalpha() else language


def language_of(locale: str) -> str:
    return locale.partition("-")[0]


def pinned_locale(path: Path) -> str:
    # Nodes rather than values: they know their line, and Norwegian's `no` is not False.
    try:
        node = yaml.compose(path.read_bytes(), yaml.SafeLoader)
    except (OSError, yaml.YAMLError) as error:
        raise ValueError(f"searxng/settings.yml cannot be read: {error}") from error
    for name in ("search", "default_lang"):
        pairs = node.value if isinstance(node, yaml.MappingNode) else []
        node = {key.value: value for key, value in pairs}.get(name)
    if not isinstance(node, yaml.ScalarNode):
        raise ValueError("searxng/settings.yml needs search.default_lang, such as pl-PL")
    try:
        return parse_locale(node.value)
    except ValueError as error:
        line = node.start_mark.line + 1
        raise ValueError(f"searxng/settings.yml, line {line}: default_lang {error}") from error
