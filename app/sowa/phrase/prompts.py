"""The prompts for a phrase and for a research's plan."""

from pathlib import Path

from sowa.domain.completion import Message
from sowa.domain.intent import Subject
from sowa.model.prompts import as_chat, load_prompt

_PLAN = load_prompt(Path(__file__).with_name("plan.yaml"))
_QUERY = load_prompt(Path(__file__).with_name("query.yaml"))


def plan(question: str) -> list[Message]:
    return as_chat(_PLAN["system"], _PLAN["examples"], question)


def query(request: str, subject: Subject, notes: str = "") -> list[Message]:
    parts = {
        "Topic": subject.first,
        "Earlier": subject.latest,
        "Answer": subject.answer,
        "Notes": notes,
        "Message": request,
    }
    lines = [f"{label}: {text}" for label, text in parts.items() if text]
    return as_chat(_QUERY["system"], _QUERY["examples"], "\n".join(lines))
