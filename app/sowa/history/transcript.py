"""One chat as Markdown, with its sources."""

from collections.abc import Iterator, Sequence
from urllib.parse import quote

from sowa.domain.sources import Source
from sowa.domain.turn import Turn
from sowa.messages import message
from sowa.text.markdown import escaped


def transcript(title: str, turns: Sequence[Turn], language: str) -> str:
    blocks, parents = [f"# {escaped(title)}"], set()
    for turn in turns:
        first, *rest = map(escaped, turn.question.splitlines() or [""])
        version = f" ({message('another_version', language)})" if turn.parent_id in parents else ""
        parents.add(turn.parent_id)
        blocks += [f"## {first}{version}", "\n".join(f"> {line}" for line in rest), turn.answer]
        blocks += _remarks(turn, language)
        if turn.sources:
            blocks.append(f"### {message('ui_sources', language)}")
            blocks.append("\n".join(line for s in turn.sources for line in _source(s)))
    return "\n\n".join(filter(None, blocks)) + "\n"


def _remarks(turn: Turn, language: str) -> list[str]:
    remarks = [
        message("not_backed", language, sentence=sentence.text)
        for sentence in turn.sentences
        if sentence.supported is False
    ]
    if turn.answer and not turn.sources:
        remarks.append(message("unsourced", language))
    if turn.state != "done":
        ending = "ui_stopped" if turn.state == "stopped" else "ui_interrupted"
        remarks.append(turn.error.message if turn.error else message(ending, language))
    return [f"*{escaped(remark)}*" for remark in remarks]


def _source(source: Source) -> Iterator[str]:
    address = quote(source.url, safe="%/:?#&=+,;@~")
    day = f", {source.published}" if source.published else ""
    yield f"- \\[{source.n}\\] [{escaped(source.title)}]({address}){day}"
    for passage in source.passages:
        yield from (f"  > {escaped(line)}" for line in passage.splitlines())
