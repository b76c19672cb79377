"""A request in OpenAI's shape, as a question."""

from dataclasses import replace
from itertools import groupby
from typing import Any, Literal

from pydantic import BaseModel, Field

from sowa.domain.ask import MAX_QUESTION_LENGTH, Ask, Caller
from sowa.domain.turn import Turn, new_turn
from sowa.messages import Problem
from sowa.runs.endnotes import without_endnotes
from sowa.text.cleaning import printable
from sowa.text.cues import has_cue
from sowa.write.prompts import without_citations

DEPTHS: dict[str, Literal["quick", "thorough", "research"]] = {
    "sowa": "quick",
    "sowa-thorough": "thorough",
    "sowa-research": "research",
}
REMEMBERED_TURNS = 50


class ContentPart(BaseModel):
    text: str = ""  # pictures and sounds have none


class ChatMessage(BaseModel):
    role: str
    content: str | list[ContentPart] | None = None

    @property
    def text(self) -> str:
        parts = self.content or ""
        return printable(
            parts if isinstance(parts, str) else "\n".join(p.text for p in parts)
        ).strip()


class Completion(BaseModel):
    """Other fields, such as tools and temperature, are ignored."""

    model: str
    messages: list[ChatMessage] = Field(min_length=1)
    stream: bool | None = None
    stream_options: dict[str, Any] | None = None
    max_tokens: int | None = Field(default=None, ge=1)
    max_completion_tokens: int | None = Field(default=None, ge=1)
    response_format: dict[str, Any] | None = None
    n: Literal[1] | None = None


def check_model(name: str) -> None:
    if name not in DEPTHS:
        raise Problem("model_not_found", "no_such_model", names=", ".join(DEPTHS))


def as_question(request: Completion, caller: Caller) -> tuple[Ask, list[Turn], Caller]:
    check_model(request.model)
    system = "\n".join(m.text for m in request.messages if m.role in ("system", "developer"))
    *history, last = _turns(request.messages)
    if len(last.question) > MAX_QUESTION_LENGTH:
        raise Problem("too_long", limit=MAX_QUESTION_LENGTH)
    limit = request.max_completion_tokens or request.max_tokens
    caller = replace(caller, instructions=system[:MAX_QUESTION_LENGTH], max_tokens=limit)
    wants_json = (request.response_format or {}).get("type", "text") != "text"
    if wants_json or any(has_cue(text, "housekeeping") for text in (last.question, system[:500])):
        caller = replace(caller, may_use_library=False, opens_links=False)
        return Ask(question=last.question, search="never"), history, caller
    return Ask(question=last.question, depth=DEPTHS[request.model]), history, caller


def _turns(messages: list[ChatMessage]) -> list[Turn]:
    turns: list[Turn] = []
    spoken = [
        message for message in messages if message.role in ("user", "assistant") and message.text
    ]
    for role, run in groupby(spoken, lambda message: message.role):
        text = "\n\n".join(message.text for message in run)
        if role == "user":
            turns.append(new_turn(text))
        elif turns:
            bare = without_endnotes(text)
            turns[-1].answer = text if bare == text else without_citations(bare)
    if not turns or turns[-1].answer:
        raise Problem("bad_request", faults="messages: the last one must be the user's, with text")
    for turn in turns[:-1]:
        turn.question = turn.question[:MAX_QUESTION_LENGTH]
    return turns[-REMEMBERED_TURNS:]
