"""The answer's prompt: as much of the chat as fits, and as is worth the time to read."""

from collections.abc import Sequence
from dataclasses import dataclass

from sowa.domain.completion import Message
from sowa.domain.evidence import Budget
from sowa.domain.question import Question
from sowa.domain.sources import Source
from sowa.model.answering import AnswerModel
from sowa.text.sentences import shorten, split_sentences
from sowa.write import prompts

# On the safe side for English. A prompt that overflows all the same is trimmed and sent again.
CHARACTERS_PER_TOKEN = 2.8
RESERVED_TOKENS = 350  # the system message, its examples and the chat template
# How long the model may spend on turns that its slot has lost to another chat.
SECONDS_WITH_SOURCES, SECONDS_WITHOUT = 2, 15
# A longer message goes before the sources, where it can be read while they are being found. So does
# one that many sources follow, since they are better read with the question in mind.
LONGEST_QUESTION = 200
FACT_TOKENS, BROAD_TOKENS, FREE_TOKENS = 200, 700, 1000


@dataclass(frozen=True)
class Conversation:
    question: Question
    budget: Budget | None  # None for an answer without sources
    turns: Sequence[tuple[str, str]]
    request: str
    reply_tokens: int
    instructions: str
    shortened: bool  # the message itself did not fit

    def messages(self, sources: Sequence[Source]) -> list[Message]:
        today, instructions = self.question.today, self.instructions
        if self.budget is None:
            return prompts.answer(today, self.turns, self.request, instructions)
        background, asked = "", self.request
        if len(asked) > LONGEST_QUESTION or not self.budget.is_frugal:
            background, asked = asked, "".join(split_sentences(self.question.own_words)[-1:])
        asked = " ".join([asked, *prompts.hints(self.budget, self.question.reply_language)])
        last = prompts.with_sources(background, sources, asked, today, not self.budget.broad)
        return prompts.answer(today, self.turns, last, instructions)


def conversation(
    question: Question, model: AnswerModel, budget: Budget | None, share: float = 1
) -> Conversation:
    """`share` is the part of the slot to use."""
    wanted = FREE_TOKENS if budget is None else BROAD_TOKENS if budget.broad else FACT_TOKENS
    tokens = min(question.caller.max_tokens or wanted, model.context // 4)
    evidence = budget.characters if budget else 0
    room = int(share * max(_room(model.context - tokens) - evidence, 300))
    instructions = _ends(question.caller.instructions, room // 2)
    message = _ends(question.ask.question, room - len(instructions))
    seconds = SECONDS_WITH_SOURCES if budget else SECONDS_WITHOUT
    turns = _fitting(question, room - len(instructions) - len(message))
    if not question.caller.keeps_history:  # such a caller has chosen what to send
        turns = _affordable(question, turns, model, seconds)
    shortened = (message, instructions) != (question.ask.question, question.caller.instructions)
    return Conversation(question, budget, turns, message, tokens, instructions, shortened)


def room_for_evidence(model: AnswerModel) -> int:
    return model.most_evidence or _room(model.context - BROAD_TOKENS) * 2 // 3


def _room(tokens: int) -> int:
    """The characters of history, question and evidence that so many tokens hold."""
    return max(int((tokens - RESERVED_TOKENS) * CHARACTERS_PER_TOKEN), 600)


def _fitting(question: Question, room: int) -> list[tuple[str, str]]:
    """Earlier evidence is not sent again, and a turn without an answer is left out whole."""
    turns: list[tuple[str, str]] = []
    for turn in (turn for turn in reversed(question.history) if turn.answer):
        asked, replied = turn.question, turn.answer
        if turn.sources:
            replied = prompts.without_citations(replied)
        if len(asked) + len(replied) > room:
            if not turns and room > 200:
                turns.append((_ends(asked, room // 2), shorten(replied, room // 2)))
            break
        turns.insert(0, (asked, replied))
        room -= len(asked) + len(replied) + 30
    return turns


def _affordable(
    question: Question, turns: list[tuple[str, str]], model: AnswerModel, seconds: float
) -> list[tuple[str, str]]:
    """The longest run of turns that is cached or quick to read; the last turn in any case."""

    def cost(first: int) -> float:
        return model.seconds_to_read(prompts.answer(question.today, turns[first:], ""))

    last = max(len(turns) - 1, 0)
    limit = cost(last) + seconds
    return turns[next((first for first in range(last) if cost(first) <= limit), last) :]


def _ends(text: str, room: int) -> str:
    """A request stands at the start or the end of a long message, so the middle goes."""
    if len(text) <= room:
        return text
    return f"{text[: room * 3 // 4]}\n[…]\n{text[-(room // 4) :]}"
