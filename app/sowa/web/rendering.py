"""An answer's Markdown as HTML. It is sanitised last, whatever came before."""

import re
from collections.abc import Collection, Sequence

import nh3
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from sowa.domain.events import Sentence
from sowa.web import highlighting, maths

# Stand-ins for <mark>. They are punctuation, so emphasis beside them still closes.
_MARK, _UNMARK = "\u2e22", "\u2e23"
_CITATION = re.compile(r"\[(\d{1,2})\]")
_TAGS = (
    "p br hr h3 h4 strong em s code pre span blockquote ul ol li table thead tbody tr th td mark a"
)
_CLEANER = nh3.Cleaner(
    tags={*_TAGS.split(), *maths.ATTRIBUTES},
    attributes={"ol": {"start"}, "a": {"data-n"}, **maths.ATTRIBUTES},
    allowed_classes={"span": set(highlighting.CLASSES.values())},
    set_tag_attribute_values={"a": {"class": "citation"}},
    link_rel=None,
)


def render_answer(answer: str, numbers: Collection[int], sentences: Sequence[Sentence]) -> str:
    """`numbers` are those of real sources: only they become citations."""
    environment = {"numbers": numbers}
    tokens = _MARKDOWN.parse(_marked(answer, sentences), environment)
    for token in tokens:
        if token.type.startswith("heading"):  # the question above it is an h2
            token.tag = "h3" if token.tag < "h4" else "h4"
    html = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, environment)
    return _CLEANER.clean(html.replace(_MARK, "<mark>").replace(_UNMARK, "</mark>"))


def _marked(answer: str, sentences: Sequence[Sentence]) -> str:
    rest = answer.replace(_MARK, "").replace(_UNMARK, "")
    done = []
    for sentence in sentences:
        # In the answer, the sentence has its citations before its last punctuation.
        words = sentence.text.rstrip(".!?…:;")
        before, found, after = rest.partition(words) if words else ("", "", "")
        if not found:
            continue
        if sentence.supported is False:
            is_row = before.rpartition("\n")[2].strip() == "|"
            cells = re.split(r"(?<!\\)\|", found) if is_row else [found]
            found = "|".join(f"{_MARK}{cell.strip()}{_UNMARK}" for cell in cells)
        done += [before, found]
        rest = after
    return "".join([*done, rest])


def _citation(state: StateInline, silent: bool) -> bool:
    match = _CITATION.match(state.src, state.pos)
    is_index = state.src[state.pos - 1 : state.pos].isalnum()
    if not match or is_index or int(match[1]) not in state.env["numbers"]:
        return False
    if not silent:
        n = int(match[1])
        if state.pending.endswith(" "):  # so that it never begins a line
            state.pending = state.pending[:-1] + "\xa0"
        state.push("html_inline", "", 0).content = f'<a data-n="{n}">{n}</a>'
    state.pos = match.end()
    return True


# The model never picks an address, so links and images stay text.
_MARKDOWN = MarkdownIt("js-default", {"breaks": True, "highlight": highlighting.highlight})
_MARKDOWN.disable(["link", "image", "autolink", "reference"]).use(maths.plugin)
_MARKDOWN.inline.ruler.before("link", "citation", _citation)
