"""What the chat so far hands on to a follow-up's phrase."""

from sowa.domain.question import Question
from sowa.domain.turn import Turn
from sowa.outbound.search.searxng import without_sites
from sowa.phrase.request import safe
from sowa.text import dates
from sowa.text.names import any_capital, full_names
from sowa.text.sentences import shorten
from sowa.understand.follow_up import Earlier, stands_alone
from sowa.understand.own_words import own_words


def earlier_of(question: Question, typed_only: bool = False) -> Earlier:
    """`typed_only` leaves out the earlier phrases, which may hold words of private documents."""
    if stands_alone(question):
        return Earlier()
    recent = question.history[:-4:-1]
    turn = next((turn for turn in recent if turn.query), recent[0])
    # An answer made without a search can repeat pasted text.
    asked = recent[0] if typed_only else turn
    subject, answer = own_words(asked.question, asked.options.pasted), ""
    if (query := turn.query) and not typed_only:
        subject = without_sites(query.text)
        answer = "" if question.knows_own_documents else _names_in_answer(turn, question.language)
    if dates.date_meant(question.own_words, question.today, "en"):
        subject = dates.without_day(subject)
    others = [other.query for other in recent if other is not turn and not typed_only]
    before = " ".join(query.text for query in others if query)
    return Earlier(safe(subject, question), shorten(safe(answer, question), 120), before)


def _names_in_answer(turn: Turn, language: str) -> str:
    """Pages shape an answer, so a name or two from a checked sentence is all that it hands on."""
    texts = [s.text for s in turn.sentences[:1] if s.supported is not False]
    names = [name for text in texts for name in full_names(text, language, any_capital)]
    return ", ".join([name for name in names if name not in turn.question][:2])
