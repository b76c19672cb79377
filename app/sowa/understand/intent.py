"""Makes the one `Intent` of a message."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import cast

from sowa.domain.intent import SHORT_FORMS, Form, Freshness, Intent, Place, Search, Subject
from sowa.domain.question import Question
from sowa.encoders.sentences import SentenceEncoder
from sowa.model.client import Model
from sowa.text import dates
from sowa.text.names import name_words
from sowa.text.words import content_words
from sowa.threads import aside
from sowa.understand import named_files
from sowa.understand.classifier import Chances, likeliest
from sowa.understand.judging import judge, same_topic
from sowa.understand.personal import is_personal
from sowa.understand.routing import decide
from sowa.understand.subject import Thread

# Between these, the model that writes the phrase decides whether the message continues the chat.
CONTINUES_ABOVE, MAY_CONTINUE_ABOVE = 0.5, 0.2
ON_TOPIC_ABOVE = 0.05  # on the same topic, a word too many from the chat does little harm
# Off the topic, a message with more words than this has to be surer to be given the chat's subject.
FEW_WORDS, WORDY_CONTINUES_ABOVE = 2, 0.8
# More evidence takes longer to read, so a long answer has to be the clearly likelier.
SHORT_ABOVE = 0.4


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
        form=_form(chances["form"]) if question.own_words else "summary",
        language=question.reply_language,
        personal=aside(lambda: is_personal(question.own_words, question.language, chances)),
        on_topic=bool(thread) and aside(lambda: is_near(question.own_words, thread.whole)),
        names=name_words(question.own_words, question.language),
    )
    intent = _with_time(intent, question, chances)
    intent = aside(partial(_with_context, intent, question, chances, thread, is_near))
    return _with_sources(intent, question, chances, thread, attached, library)


def _form(forms: Mapping[str, float]) -> Form:
    short = {form: forms[form] for form in SHORT_FORMS}
    long = {form: chance for form, chance in forms.items() if form not in short}
    long["summary"] += long.pop("summaries")
    return cast(Form, likeliest(short if sum(short.values()) > SHORT_ABOVE else long))


def _with_time(intent: Intent, question: Question, chances: Chances) -> Intent:
    """Only where the answer can change is "yesterday" a date rather than a song."""
    text, today = question.own_words, question.today
    changing = {label: chances["freshness"][label] for label in ("current", "today")}
    if sum(changing.values()) < 0.5:
        return intent
    intent = replace(intent, freshness=cast(Freshness, likeliest(changing)))
    plain = " ".join(w for n, w in enumerate(text.split()) if not (n and w.istitle()))
    day, year = dates.day_meant(plain, today), dates.year_meant(plain, today)
    intent = replace(intent, day=day, year=year)
    # Only news is narrowed: forecasts and prices live on pages that were published long ago.
    if intent.form == "news" and intent.freshness == "today" and not (year or dates.has_year(text)):
        return replace(intent, time_range="day" if day == today else "week")
    return intent


def _with_context(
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


def _with_sources(
    intent: Intent,
    question: Question,
    chances: Chances,
    thread: Thread,
    attached: Mapping[str, str],
    library: Mapping[str, str],
) -> Intent:
    text, new = question.own_words, question.ask.attachments
    named = named_files.typed_in_full(text, {**library, **attached}) if "." in text else []
    if intent.form == "summary" and not (named or question.links):
        named = _to_summarise(intent, question, chances, attached, library)
    # "Summarise Hamlet" is about Hamlet, whatever came with it.
    is_elsewhere = intent.route == "web" and chances["continues"]["continues"] < CONTINUES_ABOVE
    if intent.form == "summary" and (named or is_elsewhere):
        new = []
    intent = replace(
        intent, links=tuple(question.links), files=tuple(dict.fromkeys([*new, *named]))
    )
    if named and intent.route != "link":
        search: Search = "yes" if intent.search == "yes" else "no"
        intent = replace(intent, route="files", search=search)
    if question.ask.phrase or not thread:
        return intent
    links = () if intent.links or intent.files else thread.links(whole_chat=intent.route == "files")
    return replace(intent, kept_links=links, kept_files=thread.files())


def _to_summarise(
    intent: Intent,
    question: Question,
    chances: Chances,
    attached: Mapping[str, str],
    library: Mapping[str, str],
) -> list[str]:
    text, forms = question.own_words, chances["form"]
    if forms["summaries"] > forms["summary"] and len(attached) > 1:
        new = question.ask.attachments
        return list(new if len(new) > 1 else attached)
    # Unless the message says that it means a file, it must have the file's whole name.
    share = 0 if intent.route == "files" else 1
    named = named_files.described(text, question.language, attached, share)
    return named or named_files.described(text, question.language, library, max(share, 0.5))
