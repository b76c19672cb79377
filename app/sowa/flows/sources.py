"""An answer from the sources at hand, from the web, or from the one and then the other."""

from sowa.domain.events import Steps
from sowa.domain.evidence import Evidence
from sowa.flows.chat import from_memory, labelled_from_memory
from sowa.flows.local_first import LocalFirst, from_own
from sowa.flows.research.report import Research
from sowa.flows.summary import summarise
from sowa.flows.web import from_web
from sowa.messages import Problem
from sowa.phrase.phrases import Phrases
from sowa.retrieve.at_hand import AtHand
from sowa.retrieve.files import Files
from sowa.retrieve.web import Web
from sowa.write.writer import Writer


def from_sources(
    files: Files, phrases: Phrases, web: Web, writer: Writer, memory_first: bool
) -> Steps:
    """With `memory_first`, the model answers by itself before the web is heard."""
    intent = phrases.intent
    linked = yield from web.gate.read_links(intent.links)
    if intent.links and not (linked or intent.files) and intent.search == "no":
        # What a page says, when it was not read, could only be invented.
        if intent.form not in ("summary", "explanation"):
            yield from labelled_from_memory(writer)
        return
    kept = yield from web.gate.read_again(intent.kept_links)
    at_hand = AtHand(web.retriever, files, linked, kept)
    own, first = _first_section(at_hand, web, writer)
    is_settled = at_hand.settles(own) if own else first is not None
    if first is None and (intent.route, intent.search) == ("files", "no") and not intent.continues:
        raise Problem("no_results", "not_in_documents")
    if intent.search == "no" or (intent.search == "if_needed" and is_settled):
        yield from first or from_memory(writer)
    elif writer.question.ask.depth == "research":
        yield from first or ()
        yield from Research(own, phrases, web, writer).run()
    elif first or memory_first:
        yield from LocalFirst(own, phrases, web, writer).run(first or from_memory(writer), linked)
    else:
        yield from from_web(phrases, web, writer)


def _first_section(
    at_hand: AtHand, web: Web, writer: Writer
) -> tuple[Evidence | None, Steps | None]:
    """What the sources at hand have to say, if anything, and the flow that says it."""
    if web.retriever.intent.form == "summary":
        whole = at_hand.to_summarise()
    elif own := at_hand.evidence():
        return own, from_own(own, writer)
    else:
        whole = list(at_hand.given)  # it is meant, even if no passage matches the question
    return None, summarise(whole, web.retriever, writer) if whole else None
