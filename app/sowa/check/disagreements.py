"""Sources that say the same thing with different figures or names."""

from collections.abc import Sequence
from itertools import combinations

from sowa.domain.evidence import Ranked
from sowa.text.names import full_names
from sowa.text.numbers import numbers_in
from sowa.text.words import Stems

ALIKE = 0.7  # the share of the shorter one's other words that both have


def disagreements(entries: Sequence[Ranked], language: str) -> list[tuple[Ranked, Ranked]]:
    """Each pair with the newer source first."""
    claims = [entry for entry in entries if not entry.passage.is_title]
    dated = sorted(claims, key=lambda e: str(e.passage.document.published or ""), reverse=True)
    return [
        (one, other)
        for one, other in combinations(dated, 2)
        if one.passage.document.url != other.passage.document.url
        and _conflict(one.passage.text, other.passage.text, language)
    ]


def _conflict(one: str, other: str, language: str) -> bool:
    stems = Stems(language)
    figures = [
        {max(n.readings) for n in numbers_in(t, language) if n.is_certain} for t in (one, other)
    ]
    names = [set(stems(" ".join(full_names(t, language)))) for t in (one, other)]
    words = [{s for s in stems(t) if s.isalpha()} - (names[0] ^ names[1]) for t in (one, other)]
    if len(words[0] & words[1]) < max(ALIKE * min(map(len, words)), 3):
        return False
    # With other figures and other names too, they are about two different things.
    return _differ(*figures) != _differ(*names)


def _differ(one: set[float] | set[str], other: set[float] | set[str]) -> bool:
    return not (one.issubset(other) or other.issubset(one))
