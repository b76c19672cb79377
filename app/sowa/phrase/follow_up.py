"""A follow-up's phrase must hold what is asked now, and what the chat is about."""

from collections.abc import Sequence

from sowa.domain.intent import Intent, Subject
from sowa.text.sentences import split_sentences
from sowa.text.words import Stems, content_words

SUBJECT_WORDS = 8


def follow_up_phrase(
    proposed: str, request: str, subject: Subject, intent: Intent, language: str
) -> str:
    """The model's proposal if it has both; otherwise the message, with the subject's words."""
    stems = Stems(language)
    words = content_words(subject.latest, language)
    names = [word for word in words if word in subject.names]
    lasting = [word for word in words if set(stems(word)) & set(stems(subject.first))]
    core = [word for word in words if word in names or word in lasting]
    asked = set(stems(_question_in(request)))
    keeps_the_question = 2 * len(asked.intersection(stems(proposed))) >= len(asked)
    if keeps_the_question and borrows(proposed, request, subject, language):
        # A new name may stand in place of the old one, and the model has judged that.
        has_new_name = intent.names or intent.place == "named"
        return _extended(proposed, [] if has_new_name else core, stems)
    if intent.names and set(content_words(request, language)) <= set(intent.names):
        words = [word for word in words if word not in names]  # as in "And in Millbay?"
    elif lasting or (names and intent.place == "inherited" and not intent.day):
        words = core
    return _extended(_question_in(request), words, stems)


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
