"""The answer's prompt. It starts with a fixed part that its slot keeps cached."""

import re
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from string import Template

from sowa.domain.completion import Message
from sowa.domain.evidence import Budget
from sowa.domain.sources import Source
from sowa.model.prompts import as_chat, load_prompt
from sowa.text.dates import written
from sowa.text.language import NAMES

_PROMPT = load_prompt(Path(__file__).with_name("answer.yaml"))
_CITATIONS = re.compile(r"(?: \[\d{1,2}\](?:\[\d{1,2}\])*)(?=[.!?…:;]|\s|$)")


def answer(
    today: date, turns: Sequence[Sequence[str]], last: str, instructions: str = ""
) -> list[Message]:
    day = f"{today:%A}, {written(today, 'en')}"
    system = Template(_PROMPT["system"]).substitute(today=day)
    system = f"{system}\n\n{instructions}".strip()
    return as_chat(system, [*_PROMPT["examples"], *turns], last)


def hints(budget: Budget | None, language: str | None) -> list[str]:
    """What only some questions need said, and so is not worth a place in every prompt."""
    if budget is None:
        return []
    wanted = {
        "broad": budget.broad,
        budget.task: bool(budget.task),
        "nowhere": budget.nowhere,
        "language": language in NAMES and language != "en",
    }
    texts = [Template(_PROMPT["hints"][name]) for name in wanted if wanted[name]]
    return [text.substitute(language=NAMES.get(language or "")) for text in texts]


def with_sources(
    background: str, sources: Sequence[Source], asked: str, today: date, compares_ages: bool
) -> str:
    """Without sources, it is the part that can be read ahead.

    Models heed most what they read last: the best source, then the question. With the question
    only at the start, a small one often retells the source, or answers it backwards.
    """
    # A model copies any label into its answer now and then, so ages are given only to be compared.
    has_ages = compares_ages and len({_age(source.published, today) for source in sources}) > 1
    lines = [f"[{s.n}] {_label(s, today, has_ages)}{_text(s)}" for s in reversed(sources)]
    if sources and asked.strip():
        lines.append(f"Question: {asked}")
    return "\n".join(filter(None, [background, "Sources:", *lines]))


def without_citations(text: str) -> str:
    """An earlier answer's numbers would point at the wrong sources now."""
    return _CITATIONS.sub("", text)


def _label(source: Source, today: date, has_ages: bool) -> str:
    if source.is_own:
        return f"({source.title}) "
    return f"({_age(source.published, today)}) " if has_ages and source.published else ""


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
