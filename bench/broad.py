"""Questions that need more than one fact."""

from datetime import date, timedelta
from pathlib import Path
from statistics import median
from string import Template

import yaml
from markdown_it import MarkdownIt

from bench.harness import report, seconds, share
from bench.replay import Replay
from rig.fake_model import FakeModel
from rig.fake_web import markup_page


def cases(language):
    """Rows for the replayed web. Each page is padded as real ones are, and others join it."""
    file = yaml.safe_load((Path(__file__).parent / f"cases/broad_{language}.yaml").read_bytes())
    listed = file["cases"]
    for index, case in enumerate(listed):
        results = [_result(page, case, file["filler"]) for page in case["pages"]]
        others = [listed[index - back] for back in (4, 7, 9)]
        results += [_result(other["pages"][0], other, file["filler"]) for other in others]
        yield case | {"results": results, "asked_on": date.today().isoformat()}


def _result(page, case, filler):
    padding = [Template(paragraph).substitute(topic=case["topic"]) for paragraph in filler]
    text = "\n\n".join([*padding[:3], page["text"], *padding[3:]])
    published = (date.today() - timedelta(page["age"])).isoformat() if "age" in page else None
    html = markup_page(page["title"], MarkdownIt("js-default").render(text))
    return {"title": page["title"], "text": text, "html": html, "published": published}


def broad_evidence(harness):
    web = Replay(delays=False)
    with harness.sowa(web, FakeModel()) as sowa:
        for language in ("en", "pl"):
            held = []
            for case in cases(language):
                web.load(case)
                text = "\n".join(sowa.ask(case["question"]).passages)
                held += [fact in text for fact in case["facts"]]
                harness.say(
                    case["question"], len(text), [f for f in case["facts"] if f not in text]
                )
            report(f"Evidence holds the facts of broad questions, {language}", share(held))


def broad_answers(harness):
    web, answers, held = Replay(), [], []
    with harness.sowa(web) as sowa:
        for case in cases("en"):
            web.load(case)
            answers.append(sowa.ask(case["question"]))
            text = answers[-1].done["answer"]
            held += [fact.lower() in text.lower() for fact in case["facts"]]
            harness.say(
                case["question"], "|", text, [s["supported"] for s in answers[-1].done["sentences"]]
            )
    words = median(len(answer.done["answer"].split()) for answer in answers)
    report(
        "Broad answers", f"{words:.0f} words; they repeat {share(held)} of the facts word for word"
    )
    report("First token, broad", seconds(answer.first("token").at for answer in answers))
    report("Whole answer, broad", seconds(answer[-1].at for answer in answers))
