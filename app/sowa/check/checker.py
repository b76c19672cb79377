"""The check for one section of an answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sowa.check.citations import Citations
from sowa.check.support import Asked
from sowa.domain.events import Draft
from sowa.domain.question import Question
from sowa.domain.sources import Source
from sowa.encoders.reranker import Reranker
from sowa.text.dates import earliest_source


@dataclass(frozen=True)
class Checker:
    reranker: Reranker | None

    def __call__(
        self, question: Question, topic: str, sources: Sequence[Source], said: str
    ) -> Callable[[str, bool], Draft]:
        since = earliest_source(question.own_words, question.today)
        asked = Asked(question.own_words, question.language, topic, since)
        return Citations(asked, sources, self.reranker, said).check
