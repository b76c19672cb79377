"""Whether a text holds a quantity: the same sign, decimals, unit and currency."""

import math

from sowa.text.numbers import Number, numbers_in
from sowa.text.units import Unit, units_in
from sowa.text.words import fold

_POUNDS = {Unit("mass", 453.592), Unit("money gbp", 1)}
ROUNDING = 0.02  # what a conversion into another unit may be off by


class Quantities:
    def __init__(self, text: str, language: str) -> None:
        self._numbers = numbers_in(text, language)
        self._units = units_in(fold(text))

    def holds(self, claimed: Number) -> bool:
        return any(self._agree(claimed, stated) for stated in self._numbers)

    def _agree(self, claimed: Number, stated: Number) -> bool:
        ours, theirs, readings = claimed.unit, stated.unit, stated.readings
        ours, theirs = _settled(ours, theirs), _settled(theirs, ours)
        if any(unit and unit.family == "money" for unit in (ours, theirs)):
            readings |= {abs(value) for value in readings}  # a statement shows a payment as -5.21
        if ours and theirs and ours != theirs:
            pairs = (
                (one * ours.size, two * theirs.size) for one in claimed.readings for two in readings
            )
            return ours.kind == theirs.kind and any(
                math.isclose(*p, rel_tol=ROUNDING) for p in pairs
            )
        is_same = not claimed.readings.isdisjoint(readings)
        return is_same and (ours is None or theirs is not None or self._may_be_in(ours))

    def _may_be_in(self, unit: Unit) -> bool:
        """A bare figure, as in a table or a range, is in a unit that the text names elsewhere."""
        return unit in self._units or all(other.family != unit.family for other in self._units)


def _settled(unit: Unit | None, other: Unit | None) -> Unit | None:
    """The word "pounds" means whichever of its two units the other quantity is in."""
    return other if unit and unit.kind == "pound" and other in _POUNDS else unit
