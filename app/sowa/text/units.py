"""The unit that stands beside a number."""

import re
from pathlib import Path
from typing import NamedTuple

import yaml


class Unit(NamedTuple):
    kind: str  # units of one kind convert by their sizes
    size: float

    @property
    def family(self) -> str:
        """Such as "money": its units measure one thing, whether they convert or not."""
        return self.kind.partition(" ")[0]


_LISTED = {
    Unit(kind, float(size)): pattern
    for kind, sizes in yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()).items()
    for size, pattern in sizes.items()
}
_UNITS = list(_LISTED)
# Longer names come first: "square metres" before "m", and "km/h" before "km".
_UNITS.sort(key=lambda unit: unit.kind not in ("area", "speed"))
_ANY = "|".join(f"(?P<u{n}>{_LISTED[unit]})" for n, unit in enumerate(_UNITS))
_AFTER = re.compile(rf"[ -]?(?:{_ANY})(?![^\W_]|['’])")
_BEFORE = re.compile(rf"(?<![^\W_])(?:{_ANY}) ?$")
_AFTER_A_FIGURE = re.compile(rf"(?<=\d){_AFTER.pattern}", re.I)
_ANYWHERE = re.compile(rf"(?<![^\W\d_'’])(?:{_ANY})(?![^\W_])")


def unit_of(before: str, after: str) -> Unit | None:
    """Of a number, from the folded text on its two sides. Only a currency may come before it."""
    if (
        (found := _BEFORE.search(before))
        and _unit(found).family == "money"
        and not _is_taken(before)
    ):
        return _unit(found)
    return _unit(found) if (found := _AFTER.match(after)) else None


def without_units(text: str) -> str:
    """The "Celsius" or "PLN" after a figure is no name."""
    return _AFTER_A_FIGURE.sub("", text)


def units_in(folded: str) -> set[Unit]:
    return set(map(_unit, _ANYWHERE.finditer(folded)))


def _is_taken(before: str) -> bool:
    """In "5 zł 20 gr", the złoty is the first number's."""
    return bool(re.search(r"\d ?[^\d\s]+ $", before))


def _unit(found: re.Match[str]) -> Unit:
    return _UNITS[int(str(found.lastgroup)[1:])]
