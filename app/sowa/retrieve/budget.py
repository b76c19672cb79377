"""How much evidence a question gets. Every character costs the asker time."""

from dataclasses import dataclass
from datetime import timedelta

from sowa.model.client import USUAL_SPEED
from sowa.text.cues import has_cue

# A ceiling: selection stops far below it when a passage plainly answers.
FACT_CHARACTERS = 800
BROAD_CHARACTERS = 2000
THOROUGH_FACT_CHARACTERS = 2000
THOROUGH_BROAD_CHARACTERS = 4000


@dataclass(frozen=True)
class Need:
    topic: str  # what passages are ranked against
    broad: bool  # a comparison, a how-to or a round-up, rather than one fact
    timely: bool
    thorough: bool
    characters: int
    pages: int
    figures: bool  # a forecast or a price, which holds only for its day
    shelf_life: timedelta | None  # how much older than the newest a source may be
    nowhere: bool = False  # a local question that names no place
    task: str = ""  # the name of a hint in the answer's prompt

    @property
    def is_frugal(self) -> bool:
        """One fact on a slow server: the asker waits for every word of evidence."""
        return not (self.broad or self.thorough) and self.characters <= 1.5 * FACT_CHARACTERS

    @property
    def shortlist(self) -> int:
        """How many passages the reranker reads: more when there is room for more."""
        return min(12 + self.characters // (250 if self.broad else 60), 64)


def need_of(question: str, broad: bool, thorough: bool, speed: float | None, room: int) -> Need:
    """`speed` is the server's, in prompt tokens a second; `room` is in characters."""
    if thorough:
        characters = THOROUGH_BROAD_CHARACTERS if broad else THOROUGH_FACT_CHARACTERS
    else:
        characters = BROAD_CHARACTERS if broad else FACT_CHARACTERS
    # Past twice a home CPU's speed, a server spends the same time reading, and reads more.
    faster = max(1.0, (speed or 0) / (2 * USUAL_SPEED))
    return Need(
        topic=question,
        broad=broad,
        timely=has_cue(question, "time", "news", "weather", "market", "schedule", "office"),
        thorough=thorough,
        pages=10 if thorough else 5,
        shelf_life=_shelf_life(question, broad),
        figures=has_cue(question, "weather", "market") and not has_cue(question, "fact"),
        characters=min(int(characters * min(faster, 6)), room),
    )


def is_broad(question: str) -> bool:
    if has_cue(question, "comparison", "weather"):
        return True
    return has_cue(question, "broad", "news", "error") and not has_cue(question, "fact")


def _shelf_life(question: str, broad: bool) -> timedelta | None:
    if broad and has_cue(question, "weather", "news") and has_cue(question, "time"):
        return timedelta(30)
    return timedelta(2 * 365) if has_cue(question, "time") else None
