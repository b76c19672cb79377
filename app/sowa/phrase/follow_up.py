"""A follow-up's phrase must hold what is asked now, and what the chat is about."""

from collections.abc import Sequence

from sowa.domain.intent import Intent, Subject
from sowa.encoders.sentences import SentenceEncoder
from sowa.phrase.keywords import keywords
from sowa.text.sentences import split_sentences
from sowa.text.words import Stems, content_words

SUBJECT_WORDS = 8


def follow_up_phrase(
    proposed: str,
    request: str,
    subject: Subject,
    intent: Intent,
    language: str,
    encoder: SentenceEncoder | None,
) -> str:
    """The model's proposal if it has both; otherwise the message, with the subject's words."""
    stems, names = Stems(language), list(subject.names)
    topic = _topic(subject, language, encoder)
    asked = set(stems(_question_in(request)))
    keeps_the_question = 2 * len(asked.intersection(stems(proposed))) >= len(asked)
    if keeps_the_question and borrows(proposed, request, subject, language):
        core = [*names, *(topic or keywords(subject.latest, 1, language, encoder))]
        # A new name may stand in place of the old one, and the model has judged that.
        if intent.place == "named":
            return proposed
        if intent.names:
            core = [word for word in core if word.islower()]
        return _extended(proposed, core, stems)
    if names and intent.place == "inherited" and not intent.day:
        return _extended(_question_in(request), names, stems)  # as in "cheap hotel"
    telling = [*keywords(subject.latest, 2 if topic else 3, language, encoder), *names]
    words = [word for word in content_words(subject.latest, language) if word in telling] + topic
    if intent.names and set(content_words(request, language)) <= set(intent.names):
        words = [word for word in words if word not in names]  # as in "And in Millbay?"
    return _extended(_question_in(request), words, stems)


def _topic(subject: Subject, language: str, encoder: SentenceEncoder | None) -> list[str]:
    """What the subject began with. If part of that has lasted, the rest has been replaced."""
    stems = Stems(language)
    words, latest = keywords(subject.first, 2, language, encoder), set(stems(subject.latest))
    return [word for word in words if latest.intersection(stems(word))] or words


def borrows(proposed: str, request: str, subject: Subject, language: str) -> bool:
    """The proposal has a word of the subject that the message lacks."""
    stems = Stems(language)
    about = set(stems(f"{subject.first} {subject.latest} {subject.answer}")) - set(stems(request))
    return not about.isdisjoint(stems(proposed))


def _question_in(request: str) -> str:
    """What comes before a question is mostly a reaction to the last answer."""
    sentences = split_sentences(request)
    questions = [sentence for sentence in sentences if sentence.rstrip().endswith("?")]
    return "".join(questions or sentences).strip()


def _extended(phrase: str, words: Sequence[str], stems: Stems) -> str:
    written = set(stems(phrase))
    lacking = [word for word in dict.fromkeys(words) if written.isdisjoint(stems(word))]
    return " ".join([phrase, *lacking[:SUBJECT_WORDS]])
