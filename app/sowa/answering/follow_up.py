"""Whether a message leans on the turns before it."""

import re

from sowa.answering.own_words import typed_links
from sowa.answering.question import Question
from sowa.text.cues import around_cue, has_cue, without_cues
from sowa.text.words import Stems, content_words

SUBJECT_WORDS = 8
_NAME = re.compile(r"(?<=[\w,] )(?!I\b)[A-ZĆŁŚŹŻ]\w+")


def is_follow_up(question: Question) -> bool:
    """It plainly points back: "and tomorrow?", "how old is he?"."""
    if not question.history:
        return False
    if around := _around_pointer(question):
        # In "which golfer won his second title?", the message has said who "his" is.
        before, after = (content_words(part, question.language) for part in around)
        return len(before) < 2 or not after
    subject = without_cues(question.own_words, "time", "comparison")
    return not content_words(subject, question.language)


def stands_alone(question: Question) -> bool:
    """It plainly brings its own subject. Between this and a follow-up, the model decides."""
    if not question.history:
        return True
    text = question.own_words
    names_something = mentions_name(text) or has_cue(text, "new_subject")
    is_long = len(content_words(text, question.language)) > 7
    return (names_something or is_long) and not _around_pointer(question)


def _around_pointer(question: Question) -> tuple[str, str] | None:
    text = without_cues(question.own_words, "points_at_nothing")
    return around_cue(text, "refers_back_in_polish" if question.language == "pl" else "refers_back")


def with_subject(phrase: str, request: str, subject: str, answer: str, language: str) -> str:
    """Makes sure that a follow-up's phrase says what the earlier one, `subject`, was about."""
    stems = Stems(language)
    written = set(stems(phrase))
    if written.intersection(stems(f"{subject} {answer}")) - set(stems(request)):
        # The model has named something. It often drops the names, unless they are replaced.
        words = [] if mentions_name(request) or mentions_name(phrase) else _NAME.findall(subject)
    else:
        words = content_words(subject, language)
        if mentions_name(request) and has_cue(request, "instead"):
            words = [word for word in words if word not in _NAME.findall(subject)]
    lacking = [word for word in dict.fromkeys(words) if written.isdisjoint(stems(word))]
    return " ".join([phrase, *lacking[:SUBJECT_WORDS]])


def links_meant(question: Question) -> list[str]:
    """The links in the message, or those that the turns which it follows up were about."""
    links = typed_links(question.ask.question)
    if links or question.ask.search != "auto" or not is_follow_up(question):
        return links
    for turn in reversed(question.history):
        if turn.details.get("query") or not turn.details.get("sources"):
            break
        if links := typed_links(turn.question):
            break
    return links


def mentions_name(text: str) -> bool:
    return bool(_NAME.search(text))
