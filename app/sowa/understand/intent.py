"""Makes the one `Intent` of a message."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import cast

from sowa.domain.intent import SHORT_FORMS, Form, Freshness, Intent
from sowa.domain.question import Question
from sowa.encoders.sentences import SentenceEncoder
from sowa.model.client import Model
from sowa.text import dates
from sowa.text.names import name_words
from sowa.threads import aside
from sowa.understand.classifier import Chances, likeliest
from sowa.understand.context import with_context
from sowa.understand.judging import judge, same_topic
from sowa.understand.meant_sources import with_sources
from sowa.understand.personal import is_personal
from sowa.understand.routing import decide
from sowa.understand.subject import Thread

# More evidence takes longer to read, so a long answer has to be the clearly likelier.
SHORT_ABOVE = 0.4
WORLDLY_ABOVE = 0.97


def understand(
    question: Question,
    encoder: SentenceEncoder | None,
    model: Model,
    attached: Mapping[str, str],
    library: Mapping[str, str],
) -> Intent:
    """`attached` and `library` are the names of the files that may be used, by id."""
    thread = aside(lambda: Thread(question))
    chances = aside(lambda: judge(question, thread.about, encoder))
    route, search, decided_by = decide(question, chances, model, has_encoder=encoder is not None)
    is_near = partial(same_topic, encoder, question.language)
    intent = Intent(
        route,
        search,
        decided_by,
        form=_form(question, chances["form"]),
        language=question.reply_language,
        personal=aside(lambda: is_personal(question.own_words, question.language, chances)),
        may_be_own=chances["route"]["web"] < WORLDLY_ABOVE,
        on_topic=bool(thread) and aside(lambda: is_near(question.own_words, thread.whole)),
        names=name_words(question.own_words, question.language),
    )
    intent = _with_time(intent, question, chances)
    intent = aside(partial(with_context, intent, question, chances, thread, is_near))
    return with_sources(intent, question, chances, thread, attached, library)


def _form(question: Question, forms: Mapping[str, float]) -> Form:
    if question.links and not question.own_words:
        return "summary"
    short = {form: forms[form] for form in SHORT_FORMS}
    long = {form: chance for form, chance in forms.items() if form not in short}
    long["summary"] += long.pop("summaries")
    if question.has_pasted_text and not (question.links or question.ask.attachments):
        long["explanation"] += long.pop("summary")  # it is not a source that is to be summed up
    return cast(Form, likeliest(short if sum(short.values()) > SHORT_ABOVE else long))


def _with_time(intent: Intent, question: Question, chances: Chances) -> Intent:
    """Only where the answer can change is "yesterday" a date rather than a song."""
    text, today = question.own_words, question.today
    changing = {label: chances["freshness"][label] for label in ("current", "today")}
    if sum(changing.values()) < 0.5:
        return intent
    intent = replace(intent, freshness=cast(Freshness, likeliest(changing)))
    first, _, rest = text.partition(" ")
    plain = " ".join([first, *(word for word in rest.split() if not word.istitle())])  # no titles
    day, year = dates.day_meant(plain, today), dates.year_meant(plain, today)
    intent = replace(intent, day=day, year=year)
    # Only news is narrowed: forecasts and prices live on pages that were published long ago.
    if intent.form == "news" and intent.freshness == "today" and not (year or dates.has_year(text)):
        return replace(intent, time_range="day" if day == today else "week")
    return intent
