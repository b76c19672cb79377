"""How much evidence a question gets. Every character costs the asker time."""

from datetime import timedelta

from sowa.domain.evidence import FACT_CHARACTERS, Budget
from sowa.domain.intent import Intent
from sowa.model.client import USUAL_SPEED

BROAD_CHARACTERS = 2000
THOROUGH_FACT_CHARACTERS = 2000
THOROUGH_BROAD_CHARACTERS = 4000


def budget_for(
    topic: str, intent: Intent, *, thorough: bool, speed: float | None, room: int
) -> Budget:
    """`speed` is the server's, in prompt tokens a second; `room` is in characters."""
    if thorough:
        characters = THOROUGH_BROAD_CHARACTERS if intent.is_broad else THOROUGH_FACT_CHARACTERS
    else:
        characters = BROAD_CHARACTERS if intent.is_broad else FACT_CHARACTERS
    # Past twice a home CPU's speed, a server spends the same time reading, and reads more.
    faster = max(1.0, (speed or 0) / (2 * USUAL_SPEED))
    return Budget(
        topic=topic,
        broad=intent.is_broad,
        timely=intent.freshness != "timeless",
        wants_words=intent.form in ("fact", "number", "live") and not intent.is_broad,
        thorough=thorough,
        pages=10 if thorough else 5,
        shelf_life=_shelf_life(intent),
        figures=intent.form == "live" or (intent.form, intent.freshness) == ("number", "today"),
        is_local=intent.place != "none",
        characters=min(int(characters * min(faster, 6)), room),
    )


def _shelf_life(intent: Intent) -> timedelta | None:
    if intent.freshness == "timeless" or (intent.is_broad and intent.freshness != "today"):
        return None
    is_of_the_day = intent.freshness == "today" and intent.form in ("live", "news")
    return timedelta(30 if is_of_the_day else 330)
