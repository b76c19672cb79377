"""The sub-questions. Code splits what it can see, and the model proposes the rest."""

import re
from dataclasses import dataclass

from sowa.model.client import Model, Shape, Slot
from sowa.phrase import prompts
from sowa.text.cleaning import one_line
from sowa.text.cues import has_cue
from sowa.text.dates import without_invented_dates
from sowa.text.names import full_names
from sowa.text.words import Stems, content_words

SUB_QUESTIONS = 3
MODEL_SECONDS = 25
_GRAMMAR = rf"""
root ::= "{{\"steps\":[" step ("," step){{0,{SUB_QUESTIONS - 1}}} "]}}"
step ::= "\"" [^"\\\n]{{8,120}} "\""
"""
_SCHEMA = {
    "type": "object",
    "properties": {"steps": {"type": "array", "items": {"type": "string"}}},
    "required": ["steps"],
    "additionalProperties": False,
}
_AND = re.compile(
    r"[^,]{0,20}(?:,|\b(?:and|or|vs|versus|with|than|i|a|oraz|czy|lub|z|niż)\b).{0,12}"
)


@dataclass(frozen=True)
class Plan:
    steps: list[str]  # besides the question itself
    compares: bool


def plan(phrase: str, language: str, compares: bool, model: Model | None) -> Plan:
    if sides := _sides(phrase, language):
        return Plan([_about(side, sides, phrase, language) for side in sides[:SUB_QUESTIONS]], True)
    stems = Stems(language)
    names = set(stems(" ".join(full_names(phrase, language))))
    seen, steps = [set(stems(phrase))], []
    for step in _from_model(phrase, model) if model else []:
        # One without the question's names depends on an earlier answer, which the follow-up finds.
        if set(stems(step)) & (names or seen[0]) and set(stems(step)) not in seen:
            seen.append(set(stems(step)))
            steps.append(step)
    return Plan(steps[:SUB_QUESTIONS], compares)


def _sides(phrase: str, language: str) -> list[str]:
    """The names in "A, B or C", if the phrase sets them side by side."""
    names = [name for name in full_names(phrase, language) if name in phrase]
    names = [re.sub(r"^(?:Compare|Porównaj) ", "", name) for name in names]
    sides = names[:1]
    for name in names[1:]:
        between = phrase.partition(sides[-1])[2].partition(name)[0]
        if _AND.fullmatch(between):
            sides.append(name)
        elif len(sides) == 1:
            sides = [name]
    return sides if len(sides) > 1 else []


def _about(side: str, sides: list[str], phrase: str, language: str) -> str:
    for name in sides:
        phrase = phrase.replace(name, " ")
    words = [w for w in content_words(phrase, language) if not has_cue(w, "comparison")]
    return " ".join([side, *dict.fromkeys(words)])


def _from_model(phrase: str, model: Model) -> list[str]:
    messages, shape = prompts.plan(phrase), Shape(_GRAMMAR, _SCHEMA)
    try:
        # On the slot whose own prompt is needed least, and quickest to read again.
        steps = model.write_json(Slot.DECIDE, messages, shape, MODEL_SECONDS).get("steps")
    finally:
        model.forget(Slot.DECIDE)
    texts = [step for step in steps if isinstance(step, str)] if isinstance(steps, list) else []
    return [without_invented_dates(one_line(text)[:120], phrase) for text in texts]
