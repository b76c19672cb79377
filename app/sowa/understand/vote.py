"""The model's vote on whether a message needs the web."""

from pathlib import Path

from sowa.domain.completion import Message
from sowa.model.prompts import as_chat, load_prompt

_PROMPT = load_prompt(Path(__file__).with_name("decision.yaml"))


def decision(request: str) -> list[Message]:
    return as_chat(_PROMPT["system"], _PROMPT["examples"], request)
