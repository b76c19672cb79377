# SPDX-License-Identifier: AGPL-3.0-or-later
"""Turn the admin's settings.yml into the one that SearXNG reads."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import yaml


class BadSetting(Exception):
    pass


def load(path: Path, environment: Mapping[str, str], known_tags: Collection[str]) -> dict[str, Any]:
    try:
        settings: dict[str, Any] = yaml.safe_load(path.read_bytes())
        line = _locale_node(yaml.compose(path.read_bytes(), yaml.SafeLoader))
    except (OSError, yaml.YAMLError) as error:
        raise BadSetting(f"searxng/settings.yml cannot be read: {error}") from error
    settings["search"]["default_lang"] = _known_tag(line, known_tags)
    for engine in settings.get("engines") or []:
        _fill_key(engine, environment)
    return settings


def _locale_node(node: Any) -> Any:
    for name in ("search", "default_lang"):
        pairs = node.value if isinstance(node, yaml.MappingNode) else []
        node = {key.value: value for key, value in pairs}.get(name)
    if not isinstance(node, yaml.ScalarNode):
        raise BadSetting("searxng/settings.yml needs search.default_lang, such as pl-PL")
    return node


def _known_tag(node: Any, known_tags: Collection[str]) -> str:
    typed = node.value.strip().partition(".")[0].replace("_", "-").lower()
    for tag in known_tags:
        if tag.lower() == typed:
            return tag
    near = [tag for tag in known_tags if tag.partition("-")[0] == typed.partition("-")[0]]
    raise BadSetting(
        f"searxng/settings.yml, line {node.start_mark.line + 1}: SearXNG has no locale "
        f"{node.value!r} for search.default_lang. Try {', '.join(near or ['pl-PL', 'en-GB'])}."
    )


def _fill_key(engine: dict[str, Any], environment: Mapping[str, str]) -> None:
    """SearXNG has no variables in its settings. An engine without its key stays unloaded."""
    if variable := re.fullmatch(r"\$\{(\w+)\}", str(engine.get("api_key"))):
        key = environment.get(variable[1], "").strip()
        if not re.fullmatch(r"[!-~]*", key):
            raise BadSetting(f"{variable[1]} in .env holds a space or an unusual character")
        engine.update(api_key=key, inactive=not key)
