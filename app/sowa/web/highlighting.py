"""Code in a few colours."""

from html import escape

from pygments.lexers import get_all_lexers, get_lexer_by_name
from pygments.token import Token

CLASSES = {
    Token.Comment: "comment",
    Token.Keyword: "keyword",
    Token.String: "string",
    Token.Number: "figure",
    Token.Name.Builtin: "name",
    Token.Name.Class: "name",
    Token.Name.Function: "name",
    Token.Name.Tag: "keyword",
}
# Every draft is highlighted again, between two tokens.
LONGEST = 6000
# Asked for any other name, Pygments searches the installed packages.
_LANGUAGES = {alias for _, aliases, *_ in get_all_lexers(plugins=False) for alias in aliases}


def highlight(code: str, language: str, attributes: str) -> str:
    """Nothing, if the code is to stay plain."""
    if language.lower() not in _LANGUAGES or len(code) > LONGEST:
        return ""
    parts = []
    for kind, text in get_lexer_by_name(language, stripnl=False).get_tokens(code):
        name = next((CLASSES[family] for family in kind.split()[::-1] if family in CLASSES), "")
        parts.append(f'<span class="{name}">{escape(text)}</span>' if name else escape(text))
    return "".join(parts)
