"""What the admin wants to know about the model server."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from sowa.downloads import UNFINISHED
from sowa.messages import Problem, message
from sowa.model.client import Model, Slot

SLOW_SPEED = 25  # prompt tokens a second


@dataclass(frozen=True)
class ModelHealth:
    state: str
    name: str | None = None
    warm: bool | None = None
    slots: int | None = None
    context: int | None = None
    prompt_tokens_per_second: int | None = None
    written_tokens_per_second: int | None = None
    queue: int | None = None
    downloaded: int | None = None  # bytes
    code: str | None = None
    message: str | None = None
    advice: list[str] = field(default_factory=list)


def model_health(model: Model, cache: Path, language: str) -> ModelHealth:
    try:
        abilities = model.abilities()
    except Problem as problem:
        return ModelHealth(
            state="loading" if problem.code == "model_loading" else "down",
            downloaded=_downloaded(cache),
            code=problem.code,
            message=problem.message(language),
        )
    advice = {
        "advice_slots": 0 < abilities.slots < len(Slot),
        "advice_slow": (model.speed or SLOW_SPEED) < SLOW_SPEED,
    }
    return ModelHealth(
        state="ready",
        name=abilities.model,
        warm=model.is_warm(),
        slots=abilities.slots,
        context=abilities.context,
        prompt_tokens_per_second=round(model.speed) if model.speed else None,
        written_tokens_per_second=round(model.writing_speed) if model.writing_speed else None,
        queue=len(model.queue),
        advice=[message(key, language) for key in advice if advice[key]],
    )


def _downloaded(cache: Path) -> int | None:
    """llama.cpp does not listen while it downloads, but its unfinished file can be seen."""
    with suppress(OSError):
        return sum(path.stat().st_size for path in cache.rglob(f"*{UNFINISHED}")) or None
    return None
