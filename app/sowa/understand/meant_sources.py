"""Which links and files a message brings, names, or keeps from its chat."""

from collections.abc import Mapping
from dataclasses import replace

from sowa.domain.intent import Intent, Search
from sowa.domain.question import Question
from sowa.understand import named_files
from sowa.understand.classifier import Chances
from sowa.understand.context import CONTINUES_ABOVE
from sowa.understand.subject import Thread


def with_sources(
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
    # A page is asked for again only by a question that it may answer.
    may_need_page = intent.route in ("web", "files") and not (intent.links or intent.files)
    links = thread.links(whole_chat=intent.route == "files") if may_need_page else ()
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
