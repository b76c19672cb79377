"""The prompts. Each starts with a fixed part that its slot keeps cached."""

import json
import re
from collections.abc import Sequence
from datetime import date
from functools import cache
from pathlib import Path
from string import Template
from typing import Any

import yaml

from sowa.domain.sources import Source
from sowa.model.client import Message, Slot
from sowa.retrieve.budget import Need
from sowa.text.dates import written
from sowa.text.language import NAMES

_CITATIONS = re.compile(r"(?: \[\d{1,2}\](?:\[\d{1,2}\])*)(?=[.!?…:;]|\s|$)")


def prefixes() -> dict[Slot, list[Message]]:
    return {
        Slot.ANSWER: answer(date.today(), [], "Hello"),
        Slot.DECIDE: decision("Hello"),
        Slot.QUERY: query("Hello", "", ""),
    }


def decision(request: str) -> list[Message]:
    prompt = _load("decision")
    return _conversation(prompt["system"], prompt["examples"], request)


def plan(question: str) -> list[Message]:
    prompt = _load("plan")
    return _conversation(prompt["system"], prompt["examples"], question)


def query(request: str, subject: str, last_answer: str, notes: str = "") -> list[Message]:
    prompt = _load("query")
    parts = {"Earlier": subject, "Answer": last_answer, "Notes": notes, "Message": request}
    lines = [f"{label}: {text}" for label, text in parts.items() if text]
    return _conversation(prompt["system"], prompt["examples"], "\n".join(lines))


def example_phrases() -> list[str]:
    return [json.loads(reply)["query"] for _, reply in _load("query")["examples"]]


def answer(
    today: date, turns: Sequence[Sequence[str]], last: str, instructions: str = ""
) -> list[Message]:
    day = f"{today:%A}, {written(today, 'en')}"
    prompt = _load("answer")
    system = Template(prompt["system"]).substitute(today=day)
    system = f"{system}\n\n{instructions}".strip()
    return _conversation(system, [*prompt["examples"], *turns], last)


def hints(need: Need | None, language: str | None) -> list[str]:
    """What only some questions need said, and so is not worth a place in every prompt."""
    if need is None:
        return []
    wanted = {
        "broad": need.broad,
        need.task: bool(need.task),
        "nowhere": need.nowhere,
        "language": language in NAMES and language != "en",
    }
    texts = [Template(_load("answer")["hints"][name]) for name in wanted if wanted[name]]
    return [text.substitute(language=NAMES.get(language or "")) for text in texts]


def with_sources(
    background: str, sources: Sequence[Source], asked: str, today: date, figures: bool = False
) -> str:
    """Without sources, it is the part that can be read ahead.

    Models heed most what they read last: the best source, then the question. With the question
    only at the start, a small one often retells the source, or answers it backwards.
    """
    lines = [
        f"[{s.n}] ({s.title if s.is_own else _age(s.published, today)}) {_text(s)}"
        for s in reversed(sources)
    ]
    if sources and asked.strip():
        lines.append(f"Question: {asked}")
    if figures and any(source.published for source in sources):
        lines.append(_load("answer")["hints"]["figures"])
    return "\n".join(filter(None, [background, "Sources:", *lines]))


def without_citations(text: str) -> str:
    """An earlier answer's numbers would point at the wrong sources now."""
    return _CITATIONS.sub("", text)


@cache
def _load(name: str) -> dict[str, Any]:
    prompt: dict[str, Any] = yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_bytes())
    return prompt


def _conversation(system: str, turns: Sequence[Sequence[str]], last: str) -> list[Message]:
    """One leading system message, then roles in turn: some chat templates refuse all else."""
    messages = [Message(role="system", content=system)]
    for asked, replied in turns:
        messages += [
            Message(role="user", content=asked),
            Message(role="assistant", content=replied),
        ]
    return [*messages, Message(role="user", content=last)]


def _text(source: Source) -> str:
    several_lines = any("\n" in passage for passage in source.passages)
    first, *rest = source.passages
    if rest and first == source.title:
        first = first.rstrip(" .…") + ":"
    text = ("\n" if several_lines else " ").join([first, *rest])
    # Only our own lines may begin with a source's number.
    return re.sub(r"\n(?=\[\d+\]|Sources:|Question:)", "\n  ", text)


def _age(published: str | None, today: date) -> str:
    """Small models compare ages better than dates, and ages take fewer tokens."""
    if published is None:
        return "undated"
    days = (today - date.fromisoformat(published)).days
    if days < 2:
        return {0: "today", -1: "today", 1: "yesterday"}.get(days, "undated")
    unit, size = ("years", 365) if days >= 730 else ("months", 30) if days >= 60 else ("days", 1)
    return f"{days // size} {unit} ago"
