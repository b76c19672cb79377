"""How much evidence a question gets. Every character costs the asker time."""

from datetime import timedelta

from sowa.domain.evidence import FACT_CHARACTERS, Budget
from sowa.model.client import USUAL_SPEED
from sowa.text.cues import has_cue

BROAD_CHARACTERS = 2000
THOROUGH_FACT_CHARACTERS = 2000
THOROUGH_BROAD_CHARACTERS = 4000


def budget_for(
    question: str, *, broad: bool, thorough: bool, speed: float | None, room: int
) -> Budget:
    """`speed` is the server's, in prompt tokens a second; `room` is in characters."""
    if thorough:
        characters = THOROUGH_BROAD_CHARACTERS if broad else THOROUGH_FACT_CHARACTERS
    else:
        characters = BROAD_CHARACTERS if broad else FACT_CHARACTERS
    # Past twice a home CPU's speed, a server spends the same time reading, and reads more.
    faster = max(1.0, (speed or 0) / (2 * USUAL_SPEED))
    return Budget(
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
