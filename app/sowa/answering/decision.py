"""Step 1: whether to search. The toggle, then rules, then one token from the model."""

import re

import gevent

from sowa.answering import prompts
from sowa.answering.follow_up import is_follow_up, mentions_name
from sowa.answering.own_words import LINK, error_names, has_pasted_text
from sowa.answering.question import Question
from sowa.messages import Problem
from sowa.model.client import Model, Slot
from sowa.text.cues import has_cue, without_cues
from sowa.text.words import WORD

MODEL_SECONDS = 3
# A needless search costs seconds; a missed one costs the right answer.
SEARCH_ABOVE = 0.25
_LIVE = ("news", "weather", "market", "schedule", "office", "nearby")
_CODE = re.compile(r"[{};]\s*$|^\s*(def|class|import|from \w+ import|function|SELECT) ", re.M)


def should_search(question: Question, model: Model) -> bool:
    if question.ask.search != "auto":
        return question.ask.search == "always"
    ruled = by_rules(question)
    return _by_model(question, model) if ruled is None else ruled


def by_rules(question: Question) -> bool | None:
    """None when the rules cannot tell."""
    message, text = question.ask.question, question.own_words
    if has_cue(text, "asks_to_search"):
        return True
    if not WORD.search(without_cues(text, "small_talk")) or LINK.search(text):
        return False
    if has_pasted_text(message) or _CODE.search(message):
        return _about_pasted_text(question)
    if has_cue(text, "rework", "programming", "creative"):
        return has_cue(text, "news") and has_cue(text, "time")
    if has_cue(text, *_LIVE):
        return True
    if has_cue(text, "to_the_assistant", "arithmetic", "definition") or _is_word_problem(text):
        return False
    if has_cue(text, "time", "error", "fact") or mentions_name(text):
        return True
    if is_follow_up(question) and question.history[-1].details.get("query"):
        return True
    return True if has_cue(text, "broad", "comparison") else None


def _about_pasted_text(question: Question) -> bool:
    text = question.own_words
    if has_cue(text, "rework", "summary", "creative", "programming", "about_the_text"):
        return False
    return bool(error_names(question.ask.question)) or has_cue(text, "time", *_LIVE)


def _is_word_problem(text: str) -> bool:
    """Several numbers are given, and another is asked for. Years are not quantities."""
    numbers = re.findall(r"(?<![\w.,])(?!(?:19|20)\d\d\b)\d[\d.,]*", text)
    return len(numbers) >= 2 and has_cue(text, "quantity") and bool(re.search(r"\w\. +\w", text))


def _by_model(question: Question, model: Model) -> bool:
    try:
        with gevent.Timeout(MODEL_SECONDS, Problem("model_unavailable")):
            chance = model.chance_of_yes(Slot.DECIDE, prompts.decision(question.own_words))
    except Problem:
        chance = None
    return chance is None or chance > SEARCH_ABOVE
