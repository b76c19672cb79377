"""Whether a message leans on the turns before it."""

import re
from dataclasses import dataclass

from sowa.domain.question import Question
from sowa.text.cues import around_cue, has_cue, without_cues
from sowa.text.sentences import split_sentences
from sowa.text.words import Stems, content_words
from sowa.understand.own_words import typed_links

SUBJECT_WORDS = 8
_NAME = re.compile(r"(?<=[\w,] )(?!I\b)[A-ZĆŁŚŹŻ]\w+")


@dataclass(frozen=True)
class Earlier:
    """What a chat is about."""

    phrase: str = ""  # its last one
    answer: str = ""  # the names that the answer to it began with
    before: str = ""  # the phrases before it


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


def with_request(phrase: str, request: str, language: str) -> str:
    """A small model often rewords the earlier phrase, and forgets most of what was asked now."""
    stems, asked = Stems(language), split_sentences(request)[-1]
    words = _telling(content_words(asked[:1].lower() + asked[1:], language))
    wanted = set(stems(" ".join(words)))
    has_most = len(wanted.intersection(stems(phrase))) > len(wanted) / 2
    return phrase if has_most else _extended(phrase, words, stems)


def with_subject(phrase: str, request: str, earlier: Earlier, language: str) -> str:
    """Makes sure that a follow-up's phrase says what the chat is about."""
    stems, names = Stems(language), _NAME.findall(earlier.phrase)
    words = content_words(earlier.phrase, language)
    if borrows(phrase, request, earlier, language):
        # The model has named something, but often drops the names and what the chat keeps
        # coming back to, unless the message replaces them.
        lasting = set(stems(earlier.before)).intersection(stems(earlier.phrase))
        kept = [word for word in words if word in names or lasting.intersection(stems(word))]
        words = [] if mentions_name(request) else kept
    elif mentions_name(request) and has_cue(request, "instead"):
        words = [word for word in words if word not in names]
    return _extended(phrase, words, stems)


def borrows(phrase: str, request: str, earlier: Earlier, language: str) -> bool:
    """The phrase has a word of the chat that the message lacks."""
    stems = Stems(language)
    taken = set(stems(phrase)).intersection(stems(f"{earlier.phrase} {earlier.answer}"))
    return bool(taken.difference(stems(request)))


def _extended(phrase: str, words: list[str], stems: Stems) -> str:
    written = set(stems(phrase))
    lacking = [word for word in dict.fromkeys(words) if written.isdisjoint(stems(word))]
    return " ".join([phrase, *_telling(lacking)[:SUBJECT_WORDS]])


def _telling(words: list[str]) -> list[str]:
    return [word for word in words if not has_cue(word, "chatter")]


def links_meant(question: Question) -> list[str]:
    """The links in the message, or those that the turns which it follows up were about."""
    if question.ask.search == "never" or question.ask.phrase:
        return []
    links = typed_links(question.ask.question, question.ask.pasted)
    if links or question.ask.search != "auto" or not is_follow_up(question):
        return links
    for turn in reversed(question.history):
        if turn.query or not turn.sources:
            break
        if links := typed_links(turn.question, turn.options.pasted):
            break
    return links


def mentions_name(text: str) -> bool:
    return bool(_NAME.search(text))
