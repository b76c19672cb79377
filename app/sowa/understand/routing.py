"""Where the answer lies: the toggle, then rules, then the classifier, then the model."""

from collections.abc import Mapping
from typing import NamedTuple, cast

from sowa.domain.intent import Decider, Route, Search
from sowa.domain.question import Question
from sowa.model.client import Model
from sowa.understand import rules
from sowa.understand.classifier import Chances, likeliest
from sowa.understand.own_words import without_marked_text
from sowa.understand.personal import PERSONAL_ABOVE
from sowa.understand.vote import vote

# A needless search costs seconds, and a missed one the right answer, so less than a half will do.
SEARCH_ABOVE = 0.3
# Between these the classifier is unsure, and the model is asked.
UNSURE = (0.15, 0.55)
# Small models lean to one answer or the other, so a vote counts only outside these.
HALF_HEARTED = (0.1, 0.85)


class Decision(NamedTuple):
    route: Route
    search: Search
    by: Decider


def decide(question: Question, chances: Chances, model: Model, has_encoder: bool) -> Decision:
    ask, routes = question.ask, _possible_routes(question, chances)
    ruled = _by_rules(question, chances)
    route = ruled.route if ruled else _route(routes)
    if ask.documents:
        return Decision("files", "no", "asker")
    if ask.search == "never":
        return Decision(route, "no", "asker")
    has_options = ask.phrase or ask.sites or ask.time_range or ask.depth == "research"
    if ask.search == "always" or ask.phrase or (has_options and not question.links):
        return Decision(route if route in ("link", "files") else "web", "yes", "asker")
    if ruled:
        return ruled
    chance = needs_the_web(routes)
    if likeliest(routes) == "files" and not _only_files_can_tell(chances):
        return Decision("files", "if_needed", "classifier")  # the files may well not have it
    by: Decider = "classifier"
    if has_encoder and chance < 0.5 and chances["personal"]["personal"] > 0.5:
        return Decision(_route({**routes, "web": 0}), "no", by)  # in doubt, it stays at home
    is_unsure = UNSURE[0] < chance < UNSURE[1] or not has_encoder
    voted = vote(model, question.own_words) if is_unsure else None
    if voted is not None and not HALF_HEARTED[0] < voted < HALF_HEARTED[1]:
        chance, by = voted, "model"
    if chance < SEARCH_ABOVE:
        return Decision(_route({**routes, "web": 0}), "no", by)
    if likeliest(routes) == "files+web":
        return Decision("files", "yes", by)
    return Decision("files" if route == "files" else "web", "if_needed", by)


def _possible_routes(question: Question, chances: Chances) -> dict[str, float]:
    """A first message cannot be about the answer before."""
    routes = dict(chances["route"])
    if not question.history:
        routes["chat"] += routes.pop("previous")
    return routes


def needs_the_web(routes: Mapping[str, float]) -> float:
    return routes["web"] + routes["files+web"]


def _by_rules(question: Question, chances: Chances) -> Decision | None:
    ask = question.ask
    if question.links:
        also_the_web = question.own_words and chances["route"]["files+web"] > 0.5
        return Decision("link", "yes" if also_the_web else "no", "rule")
    if rules.orders_a_search(ask.question):
        return Decision("web", "yes", "rule")
    if rules.is_arithmetic(ask.question):
        return Decision("compute", "no", "rule")
    if rules.is_greeting(question.own_words):
        return Decision("chat", "no", "rule")
    if question.has_pasted_text and question.errors:
        return Decision("web", "if_needed", "rule")
    if without_marked_text(ask.question, ask.pasted) != ask.question and not _asks_beyond(chances):
        return Decision("chat", "no", "rule")
    return None


def _only_files_can_tell(chances: Chances) -> bool:
    """It points at a text, or asks of the asker's affairs what no law or custom settles."""
    wants_summary = chances["form"]["summary"] + chances["form"]["summaries"] > 0.5
    is_personal = chances["personal"]["personal"] > PERSONAL_ABOVE
    is_private = is_personal and chances["route"]["web"] < UNSURE[0]
    return wants_summary or is_private or chances["continues"]["continues"] > 0.5


def _asks_beyond(chances: Chances) -> bool:
    """Beside pasted text, the request has a subject of its own, whose facts change."""
    signs = [
        chances["route"]["web"],
        chances["continues"]["alone"],
        1 - chances["freshness"]["timeless"],
    ]
    return min(signs) > 0.7


def _route(routes: Mapping[str, float]) -> Route:
    return cast(Route, likeliest(routes).removesuffix("+web"))
