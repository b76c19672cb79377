"""The few things about a message that need no judgement."""

import re

from sowa.text.cues import without_cues
from sowa.text.words import WORD

_SEARCH_COMMAND = re.compile(
    r"^(?:please )?(?:search(?: the web| online)? for|look up|wyszukaj|poszukaj)[: ]+", re.I
)
_SUM = re.compile(r"[\d\s.,()%=?+*/×÷^x-]+")
# "9/11" and "2-1" are no sums, so those two signs need their spaces.
_OPERATOR = re.compile(r"[\d)%] ?[+*×÷^] ?[\d(]|[\d)%] [-/x] [\d(]")


def is_greeting(text: str) -> bool:
    """It holds nothing but greetings and thanks, if it has any word at all."""
    return not WORD.search(without_cues(text, "greeting"))


def is_arithmetic(text: str) -> bool:
    return bool(_SUM.fullmatch(text) and _OPERATOR.search(text))


def orders_a_search(text: str) -> bool:
    return bool(_SEARCH_COMMAND.match(text))


def without_search_command(text: str) -> str:
    return _SEARCH_COMMAND.sub("", text)
