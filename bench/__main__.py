import argparse
from pathlib import Path

from bench import (
    answers,
    broad,
    checking,
    content,
    evidence,
    history,
    interfaces,
    library,
    load,
    paths,
    privacy,
    research,
    routing,
)
from bench.harness import Harness
from rig.processes import RERANKER

SECTIONS = {
    section.__name__: section
    for section in (
        answers.against_the_recipe,
        answers.on_real_results,
        answers.thorough,
        answers.unanswerable,
        answers.without_search,
        evidence.evidence,
        evidence.page_text,
        content.real_content,
        content.written_content,
        content.reading_times,
        broad.broad_evidence,
        broad.broad_answers,
        routing.decisions,
        routing.follow_up_queries,
        routing.follow_up_times,
        privacy.privacy,
        privacy.words_withheld,
        checking.citation_check,
        library.library_answers,
        library.large_library,
        history.history,
        research.research_facts,
        research.research_reports,
        interfaces.interfaces,
        paths.own_work,
        paths.four_people,
        paths.footprint,
        load.load,
        load.crashes,
        load.growth,
        load.stopping,
    )
}

parser = argparse.ArgumentParser(prog="scripts/bench", description="See docs/benchmarks.md.")
parser.add_argument("folder", type=Path, help="the evaluation sets")
parser.add_argument("llm_url", help="a llama-server with the settings in llama/")
parser.add_argument("--only", nargs="+", choices=SECTIONS, default=list(SECTIONS))
parser.add_argument("--questions", type=int, default=80, help="how many to time (default: 80)")
parser.add_argument("--reranker", type=Path, default=RERANKER)
parser.add_argument("--real", type=Path, help="the folder of real pages and files")
parser.add_argument("--verbose", action="store_true", help="print answers and misses too")
arguments = vars(parser.parse_args())
names = arguments.pop("only")
print("| Measure | Result |\n|---|---|")
for name in names:
    SECTIONS[name](Harness(**arguments))
