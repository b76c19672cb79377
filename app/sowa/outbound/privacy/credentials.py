"""Passwords and keys, by their look and by the words around them."""

import re
from collections.abc import Iterator

from sowa.outbound.privacy.spans import Span
from sowa.text.words import STOP_WORDS, fold

_PASSWORD = r"pass(?:word|wd|phrase|code)s?|pwd?|code ?word|has[łl](?:o|a|em)"
_KEY = r"secret|token|api[ _-]?key|klucz\w*"
_CODE = r"pin|puk|cv[cv]2?|blik|(?:door|alarm|gate|safe|security|verification|access) code|kod do"
# In a personal message, any code is a secret unless a device shows it.
_OWN_CODE = r"(?<!error )(?<!fault )(?<!status )(?:code|combination|szyfr|kod(?! b[łl]))"
_VALUE = r"(?P<value>\"[^\"]{1,80}\"|„[^”]{1,80}”|'[^']{1,80}'|[^\s;]*[^\s;,.?])"
_IS = r"(?:[ ,]+[\w'-]+){0,5}?(?:\s*[:=]\s*|\s+(?:is|was|to|jest|brzmi|na)\s+)"
_SURE = [
    re.compile(pattern, re.I)
    for pattern in (
        rf"(?:{_PASSWORD}|{_KEY}|_key|_pass|\bpass)\w{{0,20}}[\"']?\s*(?:=\s*|:(?=\S)){_VALUE}",
        rf"(?:{_PASSWORD})[\"']?\s*:\s*{_VALUE}",
        r"\b(?:exp\w*|ważn\w+)[ .:]+(?:(?:date|do):? )?(?P<value>\d\d/\d\d)\b(?!/)",  # a card's
        r"://(?P<value>[^\s/:@]*:\S+)@",  # in a connection string
        rf"\b(?:{_CODE})\b(?:{_IS}|\s+)(?P<value>\d{{3,8}})\b",
        rf"(?:\bbearer |--password[ =]){_VALUE}(?<=\S{{8}})",
        r"\b(?P<value>(?:[sprg][kh]|gh[pousr]|xox[a-z]|hf|glpat|github_pat)[-_](?=[\w-]*\d)[\w-]{12,})",
        # A long run that mixes letters and digits, and whatever is joined to it.
        r"(?<![\w+/=.-])(?P<value>[\w+/=.-]{0,80}?(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{20,}[\w+/=.-]*)",
    )
]
_TOLD_CODE = re.compile(rf"\b{_OWN_CODE}\b{_IS}(?P<value>\d{{3,8}})\b", re.I)
_TOLD = re.compile(rf"\b(?:{_PASSWORD})\b(?=(?:{_IS}){_VALUE})", re.I)
# A passphrase of plain words goes on to the end of its clause.
_MORE_WORDS = re.compile(r"(?: (?!(?:and|but|so|which|i|a|ale|oraz|czy|jak|how)\b)\w+){1,4}", re.I)
_SPEAKS_OF_ONE = re.compile(rf"\b(?:{_PASSWORD}|{_KEY}|key|pass|login\w*)\b", re.I)
# A word with digits or signs in it, as in Burek2019. A model's name has capitals or a hyphen.
_ODD_WORD = re.compile(
    r"(?<![^\s\"'„(:=])(?!0x)(?=[^\s-]*[a-ząćęłńóśźż]{2})(?=\S*(?:\d|[!@#$%^&*]\w))[^\s\"'„”(),?]{7,}(?<!\.)"
)


def credentials(text: str, is_personal: bool) -> Iterator[Span]:
    for pattern in _SURE:
        yield from (found.span("value") for found in pattern.finditer(text))
    if _SPEAKS_OF_ONE.search(text):
        yield from (found.span() for found in _ODD_WORD.finditer(text))
    if is_personal:
        yield from (found.span("value") for found in _TOLD_CODE.finditer(text))
    for found in _TOLD.finditer(text):
        # In "my password is sunflower" a plain word is one, and in "what password is best" not.
        value = found["value"]
        is_small = any(fold(value) in STOP_WORDS[language] for language in ("en", "pl"))
        if (is_personal and not is_small) or value[0] in "\"'„" or re.fullmatch(r"\d{5,}", value):
            more = _MORE_WORDS.match(text, found.end("value"))
            yield (
                found.start("value"),
                more.end() if more and value.isalpha() else found.end("value"),
            )
