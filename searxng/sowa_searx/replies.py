# SPDX-License-Identifier: AGPL-3.0-or-later
"""What the keyed providers' replies have in common."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto


@dataclass(frozen=True)
class Hit:
    url: str
    title: str
    snippets: list[str]
    published: datetime | None


class Refusal(Enum):
    BAD_KEY = auto()
    TOO_FAST = auto()
    NO_CREDIT = auto()


def read_date(value: object) -> datetime | None:
    try:
        return datetime.fromisoformat(str(value))
    except ValueError:
        return None


def read_texts(values: object) -> list[str]:
    """The strings of a list that the provider may leave out or set to null."""
    items = values if isinstance(values, list) else []
    return [item for item in items if isinstance(item, str) and item.strip()]
