"""Research from the plan to the report. Stopped early, it reports what is known so far."""

from dataclasses import replace

from sowa.check.disagreements import disagreements
from sowa.domain import events
from sowa.domain.events import Draft, Sentence, Steps, Stopped
from sowa.domain.evidence import Evidence, Ranked
from sowa.flows.research.investigation import Finding, Investigation
from sowa.messages import Problem, message
from sowa.phrase.phrases import Phrases
from sowa.phrase.plan import plan
from sowa.retrieve.selection import with_titles
from sowa.retrieve.web import Web
from sowa.text.markdown import escaped
from sowa.write.writer import Section, Writer, by_quoting

PASSAGES_FOR_SUMMARY = 2  # of each finding
MOST_DISAGREEMENTS = 3


class Research:
    def __init__(self, own: Evidence | None, phrases: Phrases, web: Web, writer: Writer) -> None:
        self._phrases = phrases
        self._web = web
        self._writer = writer
        self._question = writer.question
        self._composition = writer.composition
        self._own = own
        self._written: list[Finding] = []

    def run(self) -> Steps:
        model = self._phrases.model
        query = yield from self._phrases.query(self._own)
        if query is None:
            raise Problem("no_results", "search_declined")
        investigation = Investigation(self._web, query)
        try:
            yield events.Status("planning")
            # Where the household's documents are in play, no word joins those that may go out.
            is_free = not (self._own or self._question.knows_own_documents)
            steps = plan(
                investigation.findings[0].phrase,
                investigation.language,
                self._phrases.intent.form == "comparison",
                model if is_free else None,
            )
            yield from investigation.run(steps, may_hop=is_free)
            self._question.mark("evidence")
            if not any(finding.evidence for finding in investigation.findings):
                raise next(
                    iter(investigation.problems.values()), Problem("no_results", "nothing_relevant")
                )
            yield from map(self._question.notice, investigation.problems.values())
            yield from self._write(investigation)
        except Stopped:
            self._quote(investigation)
            yield from self._closing(investigation)
            raise
        yield from self._closing(investigation)

    def _write(self, investigation: Investigation) -> Steps:
        """A call for each section: each fits a slot, and other questions get their turn between."""
        whole, *others = findings = investigation.findings
        found = [finding for finding in others if finding.evidence]
        best = [entry for finding in found for entry in finding.chosen[:PASSAGES_FOR_SUMMARY]]
        budget = next(finding.evidence.budget for finding in findings if finding.evidence)
        summary = Evidence(
            replace(budget, topic=whole.phrase, task="report"),
            best + whole.chosen,
            leads=whole.evidence.leads if whole.evidence else (),
        )
        sections = [(whole, summary), *((f, f.evidence) for f in found if f.evidence)]
        for step, (finding, evidence) in enumerate(sections, 1):
            self._composition.leads += evidence.leads
            sources = self._composition.cite(with_titles(evidence.chosen, evidence.budget))
            yield self._composition.shown()
            title = self._say("in_short") if finding is whole else investigation.title(finding)
            progress = events.Status("reporting", step=step, steps=len(sections))
            question = (
                self._question
                if finding is whole
                else self._question.about(self._say("sources_on", phrase=finding.phrase))
            )
            section = Section(_heading(title), question, progress=progress)
            yield from self._writer.write(sources, evidence.budget, section)
            self._written.append(finding)

    def _quote(self, investigation: Investigation) -> None:
        for finding in [each for each in investigation.findings if each not in self._written]:
            sources = self._composition.cite(entry.passage for entry in finding.chosen[:3])
            self._composition.add(by_quoting(sources), _heading(investigation.title(finding)))

    def _closing(self, investigation: Investigation) -> Steps:
        pairs = {
            (one.passage.text, other.passage.text): (one, other)
            for finding in investigation.findings
            for one, other in disagreements(finding.chosen, investigation.language)
        }
        sides = [self._dated(e) for pair in [*pairs.values()][:MOST_DISAGREEMENTS] for e in pair]
        sentences = [sentence for side in sides for sentence in side.sentences]
        text = "\n".join(side.answer for side in sides)
        self._composition.add(Draft(text, sentences), _heading(self._say("sources_disagree")))
        # The question as a whole is seldom on one page, which is why it was split.
        open_ones = [
            finding
            for finding in investigation.findings[1:] or investigation.findings
            if not finding.evidence
        ]
        for key, is_settled in (("not_found_out", True), ("not_reached", False)):
            text = "\n".join(
                f"- {escaped(investigation.title(f))}"
                for f in open_ones
                if f.is_settled is is_settled
            )
            self._composition.add(Draft(text, []), _heading(self._say(key)))
        yield self._composition.shown()
        yield self._composition.draft

    def _dated(self, entry: Ranked) -> Draft:
        (source,) = self._composition.cite([entry.passage])
        text = " ".join(entry.passage.text.split())
        day = source.published or self._say("ui_undated")
        line = f"- **{day}:** {escaped(text)} [{source.n}]"
        return Draft(line, [Sentence(text, (source.n,), True)])

    def _say(self, key: str, **details: str) -> str:
        return message(key, self._question.language, **details)


def _heading(text: str) -> str:
    return f"### {escaped(text[:1].upper() + text[1:])}"
