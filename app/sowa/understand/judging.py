"""Puts a message, and the question in it, to the classifier."""

import re

from sowa.domain.question import Question
from sowa.encoders.sentences import SentenceEncoder
from sowa.text.sentences import split_sentences
from sowa.text.words import content_words
from sowa.understand.classifier import Chances, trained
from sowa.understand.features import meaning_features
from sowa.understand.own_words import without_marked_text
from sowa.understand.routing import needs_the_web

LONGEST_REACTION = 2  # words that carry meaning, as in "Hmm, interesting."
_LONG_NUMBER = re.compile(r"\d(?:[ -]?\d){10,}")  # an account's number is no sum


def judge(question: Question, earlier: str, encoder: SentenceEncoder | None) -> Chances:
    """`earlier` is what the chat is about."""
    before = encoder.states(earlier) if encoder and earlier else None

    def classify(text: str) -> Chances:
        text = _LONG_NUMBER.sub("", text)
        meaning = meaning_features(encoder.states(text), before) if encoder else None
        return trained().chances(text, meaning)

    # Text that only looks pasted may be the asker's story, so the classifier sees it too.
    message = question.ask.question
    is_plain = without_marked_text(message, question.ask.pasted) == message and not question.links
    chances = dict(classify(message if is_plain else question.own_words))
    *lead, last = split_sentences(question.own_words) or [""]
    if not (lead and last.endswith("?")):
        return chances
    # What leads up to a question can drown it.
    is_reaction = (
        earlier and len(content_words("".join(lead), question.language)) <= LONGEST_REACTION
    )
    is_story = chances["personal"]["personal"] > 0.5 and chances["route"]["compute"] < 0.5
    asked = classify(last)
    chances["form"] = asked["form"]
    if is_reaction or is_story:
        chances["route"] = max(chances["route"], asked["route"], key=needs_the_web)
    if is_reaction:
        chances["continues"] = asked["continues"]
    return chances
