"""What a page says of itself to programs, in JSON-LD or microdata (schema.org)."""

import json
import re
from collections.abc import Iterator
from typing import Any

from selectolax.lexbor import LexborHTMLParser, LexborNode

from sowa.domain.document import Block, as_lead
from sowa.text.cleaning import one_line

Entity = dict[str, Any]
_LABELS = {
    "offers": "Price",
    "brand": "Brand",
    "additionalProperty": "",
    "recipeYield": "Makes",
    "prepTime": "Preparation time",
    "cookTime": "Cooking time",
    "totalTime": "Total time",
    "nutrition": "Calories",
    "startDate": "Starts",
    "doorTime": "Doors open",
    "endDate": "Ends",
    "location": "Place",
    "duration": "Length",
    "address": "Address",
    "telephone": "Telephone",
}
_LISTS = {
    "recipeIngredient": "Ingredients",
    "recipeInstructions": "Steps",
    "step": "Steps",
    "openingHours": "Opening hours",
    "openingHoursSpecification": "Opening hours",
}
_TEXTS = ("description", "articleBody", "transcript", "acceptedAnswer", "suggestedAnswer")
# What describes an entity that is another's value, in the order in which it is said.
_PARTS = (
    "dayOfWeek hours lowPrice range price priceCurrency priceSpecification availability value"
    " unitText calories streetAddress postalCode addressLocality address itemListElement".split()
)
_HOLDERS = ("@graph", "mainEntity", "itemListElement", "item", "hasVariant", "video", "event")
_OF_THE_SITE = {"WebSite", "BreadcrumbList", "ImageObject", "Person", "SiteNavigationElement"}
_DURATION = re.compile(r"P(?:0[YM])*(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)(?:\.\d+)?S)?")
_MOMENT = re.compile(r"(\d{4}-\d\d-\d\d)T(\d\d:\d\d)[\d:.]*(Z?).*")


def entities(page: LexborHTMLParser) -> list[Entity]:
    found = [_item(node) for node in page.css("[itemscope]:not([itemprop])")[:100]]
    for script in page.css("script[type='application/ld+json' i]"):
        try:
            found.append(json.loads(script.text(), strict=False))
        except (ValueError, RecursionError):
            continue
    return list(_unnested(found))


def entity_blocks(entity: Entity, seen: str) -> list[Block]:
    """Only what adds to `seen`, the page's own text. A labelled value always does."""
    blocks = []
    for name, label in _LABELS.items():
        if value := "; ".join(dict.fromkeys(_texts(entity.get(name))[:12])):
            blocks.append(Block("row", f"{label}: {value}" if label else value))
    for name, label in _LISTS.items():
        items = _texts(entity.get(name))
        if sum(item[:60] not in seen for item in items) > len(items) / 2:
            blocks += [as_lead(label), *(Block("item", f"- {item}") for item in items)]
    texts = (text for name in _TEXTS for text in _texts(entity.get(name)))
    blocks += [Block("prose", text) for text in texts if text[:60] not in seen]
    names = _texts(entity.get("name") or entity.get("headline"))
    return [Block("heading", " ".join(names[:1]), 1), *blocks] if blocks else []


def _unnested(value: object, depth: int = 0) -> Iterator[Entity]:
    if isinstance(value, list) and depth < 8:
        for each in value:
            yield from _unnested(each, depth + 1)
    elif isinstance(value, dict) and _OF_THE_SITE.isdisjoint(_texts(value.get("@type"))):
        yield value
        yield from _unnested([value[name] for name in _HOLDERS if name in value], depth + 1)


def _texts(value: object, depth: int = 0) -> list[str]:
    if value is None or depth > 8:
        return []
    if isinstance(value, list):
        return [text for each in value for text in _texts(each, depth + 1)]
    if not isinstance(value, dict):
        return list(filter(None, [_plain(str(value))]))
    parts = dict(value)
    if opens := _texts(value.get("opens"), depth + 1):
        parts["hours"] = "–".join(
            time[:5] for time in opens + _texts(value.get("closes"), depth + 1)
        )
    if highest := _texts(value.get("highPrice"), depth + 1):
        parts["range"] = f"– {highest[0]}"
    said = [value.get("text") or value.get("name"), *(parts.get(name) for name in _PARTS)]
    return list(filter(None, [" ".join(_texts(said, depth + 1))]))


def _plain(value: str) -> str:
    if "<" in value or "&" in value:
        value = LexborHTMLParser(value).text(separator=" ")
    text = one_line(value)
    if term := re.fullmatch(r"https?://schema\.org/(\w+)", text):
        return term[1]
    if moment := _MOMENT.fullmatch(text):
        return f"{moment[1]} {moment[2]}{' UTC' if moment[3] else ''}"
    if (duration := _DURATION.fullmatch(text)) and any(duration.groups()):
        amounts = zip(duration.groups("0"), ("d", "h", "min", "s"), strict=True)
        return " ".join(f"{amount} {unit}" for amount, unit in amounts if amount.strip("0"))
    return "" if text.startswith(("http://", "https://")) else text


def _item(scope: LexborNode, depth: int = 0) -> Entity:
    """A microdata item, as JSON-LD would have it."""
    item: Entity = {"@type": scope.attributes.get("itemtype")}
    waiting = list(scope.iter())[::-1]
    while waiting:
        attributes = (node := waiting.pop()).attributes
        is_scope = "itemscope" in attributes
        for name in (attributes.get("itemprop") or "").split():
            if is_scope and depth < 4:
                item.setdefault(name, []).append(_item(node, depth + 1))
            elif not is_scope and name not in ("@type", *_TEXTS):  # such texts are in view
                hidden = (attributes.get(key) for key in ("content", "datetime", "href"))
                item.setdefault(name, []).append(next(filter(None, hidden), None) or node.text())
        if not is_scope:
            waiting += list(node.iter())[::-1]
    return item
