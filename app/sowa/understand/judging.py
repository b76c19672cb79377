"""Puts a message, and the question in it, to the classifier."""

import re

from sowa.domain.question import Question
from sowa.encoders.sentences import SentenceEncoder, nearness
from sowa.text.sentences import split_sentences
from sowa.text.words import Stems, content_words
from sowa.understand.classifier import Chances, likeliest, trained
from sowa.understand.features import meaning_features
from sowa.understand.own_words import without_marked_text
from sowa.understand.routing import needs_the_web

SAME_TOPIC_ABOVE = 0.35  # about one pair in twenty of unrelated messages is nearer
LONGEST_REACTION = 2  # words that carry meaning, as in "Hmm, interesting."
_LONG_NUMBER = re.compile(r"\d(?:[ -]?\d){10,}")  # an account's number is no sum
_INNER_QUESTION = re.compile(
    r"^(?:\S+ ){4,}?((?:how|what|where|when|can i|do i|should i|is it|jak\w{0,2}|ile|gdzie|czy|co)"
    r"(?: \S+){2,})$",
    re.I,
)


def same_topic(encoder: SentenceEncoder | None, language: str, one: str, other: str) -> bool:
    """The texts are near in meaning or, without the encoder, share a word."""
    if encoder is None:
        stems = Stems(language)
        return not set(stems(one)).isdisjoint(stems(other))
    return nearness(encoder.states(one), encoder.states(other)) > SAME_TOPIC_ABOVE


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
    is_story = chances["personal"]["personal"] > 0.5
    if (
        is_story
        and likeliest(chances["route"]) in ("chat", "compute")
        and (inner := _INNER_QUESTION.search(last))
    ):
        # People run a story and its question together, with no mark between them.
        chances["route"] = max(chances["route"], classify(inner[1])["route"], key=needs_the_web)
    if not (lead and last.endswith("?")):
        return chances
    # What leads up to a question can drown it.
    is_reaction = (
        earlier and len(content_words("".join(lead), question.language)) <= LONGEST_REACTION
    )
    is_story = is_story and chances["route"]["compute"] < 0.5
    asked = classify(last)
    chances["form"] = asked["form"]
    if is_reaction or is_story:
        chances["route"] = max(chances["route"], asked["route"], key=needs_the_web)
    if is_reaction:
        chances["continues"] = asked["continues"]
    elif asked["continues"]["continues"] > 0.5 > chances["continues"]["continues"]:
        # Its "it" may point at the lead-up, or past that at the chat.
        chances["continues"] = {"alone": 0.5, "continues": 0.5}
    return chances
