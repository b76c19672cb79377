"""Step 1: whether to search. The toggle, then rules, then one token from the model."""

import re

import gevent

from sowa.domain.question import Question
from sowa.messages import Problem
from sowa.model.client import Model, Slot
from sowa.text.cues import cues_in, has_cue, without_cues
from sowa.text.numbers import numbers_in
from sowa.text.sentences import split_sentences
from sowa.text.words import WORD, content_words
from sowa.understand.follow_up import is_follow_up, mentions_name
from sowa.understand.own_words import error_names
from sowa.understand.vote import decision

MODEL_SECONDS = 3
# A needless search costs seconds; a missed one costs the right answer.
SEARCH_ABOVE = 0.25
_LIVE = ("news", "weather", "market", "schedule", "office", "nearby")
_CODE = re.compile(r"[{};][ \t]*$|^[ \t]*(def|class|import|from \w+ import|function|SELECT) ", re.M)


def should_search(question: Question, model: Model) -> bool:
    ask = question.ask
    if ask.search != "auto":
        return ask.search == "always"
    if ask.phrase or ask.sites or ask.time_range:
        return True
    ruled = by_rules(question)
    return _by_model(question, model) if ruled is None else ruled


def should_search_beside(question: Question) -> bool:
    """The household's own documents bear on it. Does the web too?"""
    ask, text = question.ask, question.own_words
    if ask.search != "auto" or ask.phrase:
        return ask.search != "never"
    if has_cue(text, "asks_to_search", "beyond_the_house", "comparison", "news"):
        return True
    if ask.attachments or has_cue(text, "personal", "a_file") or is_follow_up(question):
        return has_cue(text, "market") and has_cue(text, "time")
    return by_rules(question) is not False


def is_small_talk(question: Question) -> bool:
    return not WORD.search(without_cues(question.own_words, "small_talk"))


def by_rules(question: Question) -> bool | None:
    """None when the rules cannot tell."""
    message, text = question.ask.question, question.own_words
    if has_cue(text, "asks_to_search"):
        return True
    if is_small_talk(question) or _is_word_problem(question):
        return False
    if question.has_pasted_text or _CODE.search(message):
        return _about_pasted_text(question)
    if has_cue(text, "rework", "programming", "creative"):
        return has_cue(text, "news") and has_cue(text, "time")
    if _needs_no_facts(text, question.language):
        return False
    if has_cue(text, *_LIVE, "time", "error", "fact", "broad", "comparison") or mentions_name(text):
        return True
    # A question with this much in it is about the world, in whatever language.
    is_question = text.endswith("?") or has_cue(text, "question")
    if is_question and len(content_words(text, question.language)) > 2:
        return True
    return True if is_follow_up(question) and question.history[-1].query else None


def _needs_no_facts(text: str, language: str) -> bool:
    if has_cue(text, "recommendation") or (has_cue(text, "fact") and mentions_name(text)):
        return False
    if has_cue(text, "amusement"):
        return True
    if has_cue(text, *_LIVE):
        return False
    return (
        has_cue(text, "to_the_assistant", "arithmetic", "wording")
        or (has_cue(text, "operation") and _quantities(text, language) >= 2)
        or len(cues_in(text, "unit")) > 1
        or (has_cue(text, "pleasantry") and "?" not in text and not has_cue(text, "fact", "broad"))
    )


def _about_pasted_text(question: Question) -> bool:
    text = question.own_words
    if has_cue(text, "rework", "summary", "creative", "programming", "about_the_text"):
        return False
    return bool(error_names(question.ask.question)) or has_cue(text, "time", *_LIVE)


def _is_word_problem(question: Question) -> bool:
    """Some quantities are supposed, and another is asked for."""
    *given, asked = split_sentences(question.ask.question[-1000:].replace("\n", " "))
    if not ((given or has_cue(asked, "supposing")) and has_cue(asked, "quantity")):
        return False
    text = " ".join([*given, asked])
    return _quantities(text, question.language) >= 2 and not has_cue(text, "personal", "office")


def _quantities(text: str, language: str) -> int:
    """How many numbers there are that are not years."""
    return sum(not 1900 <= max(n.readings) <= 2100 for n in numbers_in(text, language))


def _by_model(question: Question, model: Model) -> bool:
    try:
        with gevent.Timeout(MODEL_SECONDS, Problem("model_unavailable")):
            chance = model.chance_of_yes(Slot.DECIDE, decision(question.own_words))
    except Problem:
        chance = None
    return chance is None or chance > SEARCH_ABOVE
