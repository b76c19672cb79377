"""Searches for the sub-questions side by side, then once more for what is still missing."""

from dataclasses import dataclass, replace

from sowa.domain import events
from sowa.domain.events import Query, Steps
from sowa.domain.evidence import Evidence, Ranked
from sowa.encoders.reranker import name_test
from sowa.flows.side_by_side import side_by_side
from sowa.locales import language_of
from sowa.messages import Problem
from sowa.phrase.plan import Plan
from sowa.phrase.query import with_sites
from sowa.retrieve.web import Web
from sowa.text.cues import has_cue
from sowa.text.names import any_capital, full_names
from sowa.text.search_syntax import without_sites
from sowa.text.vocabulary import Vocabulary
from sowa.text.words import Stems, content_words, words

FOLLOW_UPS = 2
PAGES = 4
ROUND_SECONDS = 45
FACT_CHARACTERS, BROAD_CHARACTERS = 600, 1200


@dataclass
class Finding:
    phrase: str
    evidence: Evidence | None = None
    is_settled: bool = False  # its search came to an end, with or without evidence

    @property
    def chosen(self) -> list[Ranked]:
        return self.evidence.chosen if self.evidence else []


class Investigation:
    def __init__(self, web: Web, query: Query) -> None:
        self._web = web
        self._query = query
        self.language = language_of(query.locale)
        self._stems = Stems(self.language)
        self.findings = [Finding(without_sites(query.text))]  # the question itself comes first
        self.problems: dict[str, Problem] = {}

    def run(self, plan: Plan, may_hop: bool) -> Steps:
        self.findings += map(Finding, plan.steps)
        yield from self._round(self.findings)
        if self.problems and not any(finding.chosen for finding in self.findings):
            return
        asked = [set(self._stems(finding.phrase)) for finding in self.findings]
        phrases = self._gaps() if plan.compares else self._next_hops() if may_hop else []
        fresh = [
            phrase for phrase in dict.fromkeys(phrases) if set(self._stems(phrase)) not in asked
        ]
        follow_ups = list(map(Finding, fresh[:FOLLOW_UPS]))
        self.findings += follow_ups
        yield from self._round(follow_ups)

    def title(self, finding: Finding) -> str:
        """A phrase that is a name and a few words reads better with a colon."""
        name = next((n for n in self._subjects(finding) if finding.phrase.startswith(n)), "")
        rest = [
            w for w in finding.phrase.removeprefix(name).split() if not has_cue(w, "comparative")
        ]
        return ": ".join(filter(None, [name, " ".join(rest)])) if name else finding.phrase

    def _round(self, findings: list[Finding]) -> Steps:
        yield from (events.Step(finding.phrase, "searching") for finding in findings)
        yield from side_by_side(list(map(self._look_up, findings)), ROUND_SECONDS)

    def _look_up(self, finding: Finding) -> Steps:
        retriever, query = self._web.retriever, self._query
        if finding is not self.findings[0]:
            text = with_sites(finding.phrase, retriever.question.ask.sites)
            query = replace(query, text=text, withheld=())
        # Each side of a comparison is looked up as a fact.
        budget = retriever.budget(
            finding.phrase, "fact" if retriever.intent.form == "comparison" else None
        )
        size = BROAD_CHARACTERS if budget.broad else FACT_CHARACTERS
        budget = replace(budget, pages=PAGES, characters=size)
        try:
            evidence = yield from self._web.evidence(query, budget)
            on_topic = [entry for entry in evidence.chosen if self._names_it(entry, finding)]
            finding.evidence = replace(evidence, chosen=on_topic) if on_topic else None
        except Problem as problem:
            if problem.code != "no_results":
                self.problems[problem.code] = problem
        finding.is_settled = True
        yield events.Step(finding.phrase, "found" if finding.evidence else "missing")

    def _names_it(self, entry: Ranked, finding: Finding) -> bool:
        """What is said of another town or another person is no evidence, however alike it reads."""
        passage, names = entry.passage, self._subjects(finding)
        held = Vocabulary(
            f"{passage.document.title} {passage.heading} {passage.text}", inflects=True
        )
        return not names or any(all(map(held.holds, words(name))) for name in names)

    def _gaps(self) -> list[str]:
        """For each side of a comparison, what its evidence does not speak of."""
        gaps = []
        for finding in self.findings[1:]:
            missing = self._missing(finding, finding.chosen)
            # No page says "taller": that follows from the figures.
            missing = [word for word in missing if not has_cue(word, "comparative")]
            if (names := self._subjects(finding)) and missing:
                gaps.append(" ".join(dict.fromkeys([*names[0].split(), *missing])))
        return gaps

    def _next_hops(self) -> list[str]:
        """A name that the evidence brings in, with the words of the question that it leaves open.

        That name is all that a page can put into a search.
        """
        asked = set(self._stems(self.findings[0].phrase))
        named = [self._stems(name) for name in self._subjects(self.findings[0])]
        hops: dict[str, str] = {}
        entries = [entry for finding in self.findings for entry in finding.chosen[:3]]
        for entry in sorted(entries, key=lambda entry: -entry.score):
            if missing := self._missing(self.findings[0], [entry]):
                for name in self._names(entry.passage.text):
                    stems = set(self._stems(name))
                    if not (stems <= asked or any(stems.issuperset(old) for old in named)):
                        hops.setdefault(name, " ".join([name, *missing]))
        return list(hops.values())

    def _missing(self, finding: Finding, entries: list[Ranked]) -> list[str]:
        held = {stem for entry in entries for stem in entry.stems}
        held.update(self._stems(" ".join(self._subjects(finding))))
        return [
            w
            for w in content_words(finding.phrase, self.language)
            if held.isdisjoint(self._stems(w))
        ]

    def _subjects(self, finding: Finding) -> list[str]:
        """A sub-question is no sentence, so a capital at its start means a name."""
        own = (
            []
            if finding is self.findings[0]
            else full_names(finding.phrase, self.language, any_capital)
        )
        return own or self._names(self.findings[0].phrase)

    def _names(self, text: str) -> list[str]:
        return full_names(text, self.language, name_test(self._web.retriever.reranker))
