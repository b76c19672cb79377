"""Whether a message continues its chat, and which place it is about."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import cast

from sowa.domain.intent import Intent, Place, Subject
from sowa.domain.question import Question
from sowa.text import dates
from sowa.text.names import name_words
from sowa.text.words import content_words
from sowa.understand.classifier import Chances
from sowa.understand.subject import Thread

# Between these, the model that writes the phrase decides whether the message continues the chat.
CONTINUES_ABOVE, MAY_CONTINUE_ABOVE = 0.5, 0.2
ON_TOPIC_ABOVE = 0.05  # on the same topic, a word too many from the chat does little harm
# Off the topic, a message with more words than this has to be surer to be given the chat's subject.
FEW_WORDS, WORDY_CONTINUES_ABOVE = 2, 0.8


def with_context(
    intent: Intent,
    question: Question,
    chances: Chances,
    thread: Thread,
    is_near: Callable[[str, str], bool],
) -> Intent:
    place, chance = _place(chances["place"]), chances["continues"]["continues"]
    if not thread or question.links or question.ask.attachments or question.has_pasted_text:
        chance = 0
    elif place == "missing":
        chance = _takes_the_place(question, thread, chance)
        if chance > CONTINUES_ABOVE and thread.place != "home":
            place = "inherited" if thread.place == "named" else "none"
    may_continue = chance > (ON_TOPIC_ABOVE if intent.on_topic else MAY_CONTINUE_ABOVE)
    is_wordy = (
        not intent.on_topic
        and len(content_words(question.own_words, question.language)) > FEW_WORDS
    )
    return replace(
        intent,
        personal=intent.personal or (may_continue and thread.is_personal),
        place=cast(Place, "home" if place == "missing" else place),
        continues=chance > (WORDY_CONTINUES_ABOVE if is_wordy else CONTINUES_ABOVE),
        subject=thread.subject(is_near) if may_continue else Subject(),
    )


def _takes_the_place(question: Question, thread: Thread, chance: float) -> float:
    """A bare "cheap hotel" continues a chat about a trip, but not one about a recipe."""
    if thread.place == "named":
        return 1
    is_bare = not content_words(dates.without_day(question.own_words), question.language)
    may_be_a_place = thread.place == "home" or name_words(thread.about, question.language)
    return chance if is_bare or may_be_a_place else 0


def _place(places: Mapping[str, float]) -> str:
    """A `Place`, or "missing" for a local matter that could be anywhere."""
    if places["none"] > 0.5:
        return "none"
    if places["place-named"] > places["place-missing"] + places["near-me"]:
        return "named"
    return "home" if places["near-me"] > places["place-missing"] else "missing"
