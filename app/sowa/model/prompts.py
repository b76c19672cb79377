"""Prompts, from their files to the messages of a chat."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from sowa.domain.completion import Message


def load_prompt(path: Path) -> dict[str, Any]:
    prompt: dict[str, Any] = yaml.safe_load(path.read_bytes())
    return prompt


def as_chat(system: str, turns: Sequence[Sequence[str]], last: str) -> list[Message]:
    """One leading system message, then roles in turn: some chat templates refuse all else."""
    messages = [Message(role="system", content=system)]
    for asked, replied in turns:
        messages += [
            Message(role="user", content=asked),
            Message(role="assistant", content=replied),
        ]
    return [*messages, Message(role="user", content=last)]
