"""What is sent to a language model, and what comes back."""

from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict, Field
from typing_extensions import TypedDict  # the one that pydantic can describe before Python 3.12


class Message(TypedDict):
    role: str
    content: str


@dataclass(frozen=True)
class Completion:
    """A request for an answer."""

    messages: list[Message]
    max_tokens: int
    stop: list[str]
    temperature: float = 0


@dataclass
class Usage:
    """As the server counts them, or estimated if it does not say."""

    prompt_tokens: int = 0
    completion_tokens: int = 0


class Words(BaseModel):
    """Empty `text` only says that the device is still at work."""

    model_config = ConfigDict(extra="forbid", strict=True)

    text: str = Field(default="", max_length=20_000)
    done: bool = False
    failed: bool = False
