"""TeX in an answer, as MathML. The converter passes markup through, so sanitise what it gives."""

import re
from collections.abc import Sequence
from html import escape

from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.texmath import texmath_plugin

LONGEST = 1000
ATTRIBUTES: dict[str, set[str]] = {
    **{tag: set() for tag in "mn mrow msqrt mroot msub msup msubsup mtext mtable mtr mtd".split()},
    **{tag: {"accent"} for tag in ("mover", "munder", "munderover")},
    "math": {"display"},
    "mfrac": {"linethickness"},
    "mi": {"mathvariant"},
    "mo": {"stretchy", "fence", "form"},
    "mspace": set(),
    "mstyle": {"displaystyle"},
}
_BRACKETS = re.compile(r"\\\[((?=[^\]]*[=^_{]).{1,1000}?)\\\]", re.S)
_TAG_OPENING = re.compile(r"<(?=[A-Za-z/!])")


def plugin(markdown: MarkdownIt) -> None:
    texmath_plugin(markdown, delimiters="brackets")
    # Without these limits, "$5 and $10" is maths.
    dollarmath_plugin(
        markdown, allow_labels=False, allow_space=False, allow_digits=False, double_inline=True
    )
    markdown.inline.ruler.before("escape", "math_brackets", _brackets)
    for rule in ("math_inline", "math_inline_double", "math_block", "math_block_eqno"):
        markdown.add_render_rule(rule, _render)


def _brackets(state: StateInline, silent: bool) -> bool:
    """Models also write display maths in the middle of a paragraph."""
    match = _BRACKETS.match(state.src, state.pos)
    if match:
        if not silent:
            state.push("math_inline_double", "math", 0).content = match[1]
        state.pos = match.end()
    return bool(match)


def _render(renderer: object, tokens: Sequence[Token], index: int, *context: object) -> str:
    token = tokens[index]
    tex = _TAG_OPENING.sub("< ", token.content.strip())
    as_text = f"<code>{escape(token.content.strip())}</code>"
    try:
        display = "inline" if token.type == "math_inline" else "block"
        markup = convert(tex, display=display) if len(tex) <= LONGEST else as_text
    except Exception:  # it has a dozen kinds of error for unfinished TeX, with no common class
        markup = as_text
    return f"<p>{markup}</p>" if token.type.startswith("math_block") else markup
