"""Sets a question's budget for evidence, and fills it from documents."""

from dataclasses import dataclass, replace

from sowa.domain.document import Document
from sowa.domain.evidence import Budget, Evidence, Ranked
from sowa.domain.intent import Form, Intent
from sowa.domain.question import Question
from sowa.encoders.extractor import Extractor
from sowa.encoders.reranker import Reranker
from sowa.retrieve.budget import budget_for
from sowa.retrieve.ranking import Ranker
from sowa.retrieve.scoring import seconders
from sowa.retrieve.selection import is_sure, select, settles
from sowa.text.cues import has_cue
from sowa.threads import compute

SNIPPET_SHORTLIST = 8


@dataclass(frozen=True)
class Retriever:
    question: Question
    intent: Intent
    reranker: Reranker | None
    extractor: Extractor | None
    speed: float | None  # of the model, in prompt tokens a second
    room: int  # for evidence in its prompt, in characters

    def budget(self, topic: str, form: Form | None = None) -> Budget:
        intent = replace(self.intent, form=form or self.intent.form)
        thorough = self.question.ask.depth != "quick"
        return budget_for(topic, intent, thorough=thorough, speed=self.speed, room=self.room)

    def ranker(self, budget: Budget, language: str = "") -> Ranker:
        question = self.question
        return Ranker(
            budget, language or question.language, question.today, self.reranker, self.extractor
        )


def choose(ranker: Ranker, documents: list[Document]) -> Evidence | None:
    return compute(lambda: _evidence(ranker, ranker.rank(documents, ranker.budget.shortlist)))


def choose_snippets(ranker: Ranker, results: list[Document]) -> Evidence | None:
    """The snippets that make reading the pages needless. Only the extractor can tell that."""
    if not (ranker.budget.is_frugal and ranker.extractor):
        return None
    ranking = compute(lambda: ranker.rank(results, SNIPPET_SHORTLIST))
    return _evidence(ranker, ranking) if settles(ranking, ranker.budget) else None


def _evidence(ranker: Ranker, ranking: list[Ranked]) -> Evidence | None:
    budget = ranker.budget
    if not (chosen := select(ranking, budget)):
        return None
    if budget.is_frugal and not seconders(chosen[0], ranking):
        chosen = with_sequel(ranker, chosen)
    return Evidence(budget, chosen, is_sure(ranking, budget))


def with_sequel(ranker: Ranker, chosen: list[Ranked]) -> list[Ranked]:
    """The sentence after a cause is often its remedy, and has none of the question's words."""
    best, taken = chosen[0].passage, {entry.passage for entry in chosen}
    room = ranker.budget.characters - sum(len(passage.text) for passage in taken)
    for passage in ranker.passages(best.document):
        follows = best.position is not None and passage.position == best.position + 1
        goes_on = passage.kind == best.kind == "prose" and passage.heading == best.heading
        if follows and goes_on and passage not in taken and len(passage.text) <= room:
            is_order = has_cue(passage.text, "instruction")
            return chosen if is_order else [*chosen, Ranked(passage, frozenset(), 0, None, True, 0)]
    return chosen
