"""The check for one section of an answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from sowa.check.citations import Citations
from sowa.check.support import Asked
from sowa.domain.events import Draft
from sowa.domain.evidence import Budget
from sowa.domain.intent import Intent
from sowa.domain.question import Question
from sowa.domain.sources import Source
from sowa.encoders.entailment import Entailment
from sowa.encoders.reranker import Reranker


@dataclass(frozen=True)
class Checker:
    intent: Intent
    reranker: Reranker | None
    entailment: Entailment | None

    def __call__(
        self, question: Question, budget: Budget | None, sources: Sequence[Source], said: str
    ) -> Callable[[str, bool], Draft]:
        since = self._earliest_source(question.today)
        topic, is_doubtful = (budget.topic, budget.is_doubtful) if budget else ("", False)
        asked = Asked(
            question.own_words, question.language, topic, self.intent.form, since, is_doubtful
        )
        return Citations(asked, sources, self.reranker, self.entailment, said).check

    def _earliest_source(self, today: date) -> date | None:
        """A page from before this day is too old to know what the question asks."""
        if self.intent.year:
            return today - timedelta(400) if self.intent.year == today.year else None
        return today - timedelta(30) if self.intent.freshness == "today" else None
