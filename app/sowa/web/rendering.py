"""An answer's Markdown as HTML. It is sanitised last, whatever came before."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

import nh3
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

# Stand-ins for <mark>. They are punctuation, so emphasis beside them still closes.
_MARK, _UNMARK = "\u2e22", "\u2e23"
_CITATION = re.compile(r"\[(\d{1,2})\]")
_CLEANER = nh3.Cleaner(
    tags=set(
        "p br hr h1 h2 h3 h4 h5 h6 strong em s code pre blockquote ul ol li "
        "table thead tbody tr th td mark button".split()
    ),
    attributes={"ol": {"start"}, "button": {"data-n"}},
    set_tag_attribute_values={"button": {"class": "citation", "type": "button"}},
)


def render_answer(
    answer: str, numbers: Collection[int], sentences: Sequence[Mapping[str, Any]]
) -> str:
    """`numbers` are those of real sources: only they become citations."""
    html = _MARKDOWN.render(_marked(answer, sentences), {"numbers": numbers})
    return _CLEANER.clean(html.replace(_MARK, "<mark>").replace(_UNMARK, "</mark>"))


def _marked(answer: str, sentences: Sequence[Mapping[str, Any]]) -> str:
    rest = answer.replace(_MARK, "").replace(_UNMARK, "")
    done = []
    for sentence in sentences:
        # In the answer, the sentence has its citations before its last punctuation.
        words = sentence["text"].rstrip(".!?…:;")
        before, found, after = rest.partition(words) if words else ("", "", "")
        if not found:
            continue
        if sentence["supported"] is False:
            is_row = before.rpartition("\n")[2].strip() == "|"
            cells = re.split(r"(?<!\\)\|", found) if is_row else [found]
            found = "|".join(f"{_MARK}{cell.strip()}{_UNMARK}" for cell in cells)
        done += [before, found]
        rest = after
    return "".join([*done, rest])


def _citation(state: StateInline, silent: bool) -> bool:
    match = _CITATION.match(state.src, state.pos)
    if not match or int(match[1]) not in state.env["numbers"]:
        return False
    if not silent:
        n = int(match[1])
        state.push("html_inline", "", 0).content = f'<button data-n="{n}">{n}</button>'
    state.pos = match.end()
    return True


# The model never picks an address, so links and images stay text.
_MARKDOWN = MarkdownIt("js-default", {"breaks": True})
_MARKDOWN.disable(["link", "image", "autolink", "reference"])
_MARKDOWN.inline.ruler.before("link", "citation", _citation)
