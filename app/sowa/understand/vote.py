"""The language model's vote on whether a message needs the web."""

from pathlib import Path

import gevent

from sowa.domain.completion import Message
from sowa.messages import Problem
from sowa.model.client import Model, Slot
from sowa.model.prompts import as_chat, load_prompt
from sowa.text.sentences import shorten

SECONDS = 3
LONGEST_MESSAGE = 300
_PROMPT = load_prompt(Path(__file__).with_name("vote.yaml"))


def vote(model: Model, text: str) -> float | None:
    """The probability of a yes; None if the model is down or slow."""
    try:
        with gevent.Timeout(SECONDS, Problem("model_unavailable")):
            return model.chance_of_yes(Slot.DECIDE, vote_prompt(text))
    except Problem:
        return None


def vote_prompt(text: str) -> list[Message]:
    """The message is quoted and asked about, or a model would start to answer it."""
    form = _PROMPT["question"]
    examples = [(form.format(message=example), reply) for example, reply in _PROMPT["examples"]]
    return as_chat(_PROMPT["system"], examples, form.format(message=shorten(text, LONGEST_MESSAGE)))
