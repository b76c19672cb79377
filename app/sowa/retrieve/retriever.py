"""Sets a question's budget for evidence, and fills it from documents."""

from dataclasses import dataclass, replace

from sowa.domain.document import Document
from sowa.domain.evidence import Budget, Evidence
from sowa.domain.intent import Form, Intent
from sowa.domain.question import Question
from sowa.encoders.reranker import Reranker
from sowa.retrieve.budget import budget_for
from sowa.retrieve.ranking import Ranker
from sowa.retrieve.selection import select, settle
from sowa.threads import compute

SNIPPET_SHORTLIST = 8


@dataclass(frozen=True)
class Retriever:
    question: Question
    intent: Intent
    reranker: Reranker | None
    speed: float | None  # of the model, in prompt tokens a second
    room: int  # for evidence in its prompt, in characters

    def budget(self, topic: str, form: Form | None = None) -> Budget:
        intent = replace(self.intent, form=form or self.intent.form)
        thorough = self.question.ask.depth != "quick"
        return budget_for(topic, intent, thorough=thorough, speed=self.speed, room=self.room)

    def ranker(self, budget: Budget, language: str = "") -> Ranker:
        question = self.question
        return Ranker(budget, language or question.language, question.today, self.reranker)


def choose(ranker: Ranker, documents: list[Document]) -> Evidence | None:
    budget = ranker.budget
    chosen = compute(lambda: select(ranker.rank(documents, budget.shortlist), budget))
    return Evidence(budget, chosen) if chosen else None


def choose_snippets(ranker: Ranker, results: list[Document]) -> Evidence | None:
    """The snippets that make reading the pages needless. Only the reranker can tell that."""
    if not (ranker.budget.is_frugal and ranker.reranker):
        return None
    chosen = compute(lambda: settle(ranker.rank(results, SNIPPET_SHORTLIST), ranker.budget))
    return Evidence(ranker.budget, chosen) if chosen else None
