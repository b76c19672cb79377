"""What a search phrase may be made from: the asker's own words, without private data."""

from sowa.domain.question import Question
from sowa.outbound.privacy import private_names, without_names, without_private_data
from sowa.understand.own_words import error_names


def request_of(question: Question) -> str:
    errors = [name for name in error_names(question.ask.question) if name not in question.own_words]
    return safe(" ".join([question.own_words, *errors]), question)


def safe(text: str, question: Question) -> str:
    messages = [question.ask.question, *(turn.question for turn in question.history[-5:])]
    names = {name for message in messages for name in private_names(message)}
    return without_names(without_private_data(text), names)
