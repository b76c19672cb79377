"""The model as the pipeline sees it: three slots, each of which remembers its last prompt."""

import json
import math
import os
import time
from collections import defaultdict
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

import gevent
from gevent.lock import RLock

from sowa.domain.completion import Message, Usage
from sowa.messages import Problem
from sowa.model.markers import defuse, without_thinking
from sowa.model.queue import AnswerQueue
from sowa.model.replies import LengthReached, count_tokens, first_tokens, text_of, texts_of
from sowa.model.server import DEFAULT_CONTEXT, Abilities, Overflow, Server

USUAL_SPEED = 60.0  # prompt tokens a second on a home CPU, until this server's is known
CHARACTERS_PER_TOKEN = 3.5
RECHECK_SECONDS = 0.5
JSON_TOKENS = 80


class Slot(IntEnum):
    """llama.cpp reads lower slots first, so the short calls come before the long one."""

    DECIDE = 0
    QUERY = 1
    ANSWER = 2


@dataclass(frozen=True)
class Shape:
    """That of a JSON object, in the two forms that servers take."""

    grammar: str
    schema: dict[str, Any]

    def options(self, abilities: Abilities) -> dict[str, Any]:
        """A grammar where it can be had: unlike a schema, it spends no tokens on white space."""
        if abilities.slots or abilities.is_llama_cpp_python:
            return {"grammar": self.grammar}
        named = {"name": "reply", "schema": self.schema}
        return {"response_format": {"type": "json_schema", "json_schema": named}}


@dataclass
class _SlotState:
    # llama.cpp can mix two chats that wait on one slot, and other servers cut the first one off.
    lock: RLock = field(default_factory=RLock)
    cached: str = ""
    usage: Usage = field(default_factory=Usage)  # of its last call


class Model:
    def __init__(self, server: Server) -> None:
        self._server = server
        self._has_hung = False
        self._slots: defaultdict[int, _SlotState] = defaultdict(_SlotState)
        self._abilities: Abilities | None = None
        self.queue = AnswerQueue()
        self.speed: float | None = None
        self.writing_speed: float | None = None

    def probe(self, seconds: float) -> Abilities:
        try:
            abilities = self._server.probe(seconds)
            if self._has_hung:
                self._prove_alive(abilities, seconds)
            self._abilities = abilities
        except Problem:
            self._abilities = None
            self.forget()
            raise
        return self._abilities

    def abilities(self) -> Abilities:
        """Raises the reason if the model is down, without waiting for it again."""
        return self._abilities or self.probe(RECHECK_SECONDS)

    @property
    def context(self) -> int:
        return self._abilities.context if self._abilities else DEFAULT_CONTEXT

    def forget(self, slot: Slot | None = None) -> None:
        """The slots get their fixed prompts again, which puts out what they last read."""
        for state in self._slots.values() if slot is None else [self._state(slot)]:
            state.cached = ""

    def is_busy(self, slot: Slot) -> bool:
        return self._state(slot).lock.locked() or (slot == Slot.ANSWER and bool(self.queue))

    def usage(self, slot: Slot) -> Usage:
        return self._state(slot).usage

    def is_warm(self) -> bool:
        """Every slot has read its prompt, and none is at work."""
        return not any(self.is_cold(slot) or self.is_busy(slot) for slot in Slot)

    def is_cold(self, slot: Slot) -> bool:
        return not self._state(slot).cached

    def seconds_to_read(self, slot: Slot, messages: list[Message]) -> float:
        """An estimate, for the part that the slot does not hold already."""
        return self._new_tokens(slot, messages) / (self.speed or USUAL_SPEED)

    def warm(self, slot: Slot, messages: list[Message]) -> None:
        """Has the slot read ahead. Only llama.cpp is known to keep what it has read."""
        with suppress(Problem):
            if self.abilities().slots > slot and not self.is_busy(slot):
                # To some servers, 0 tokens means no limit.
                for _ in self._choices(slot, messages, max_tokens=1):
                    pass

    def write(
        self, slot: Slot, messages: list[Message], max_tokens: int, **options: Any
    ) -> Generator[str, None, None]:
        with closing(self._choices(slot, messages, max_tokens=max_tokens, **options)) as choices:
            try:
                yield from without_thinking(texts_of(choices))
            except Problem as problem:
                if self._may_have_overflowed(slot, problem):
                    raise Overflow from None
                raise

    def write_json(
        self, slot: Slot, messages: list[Message], shape: Shape, seconds: float
    ) -> dict[str, Any]:
        """Empty if the model is down or slow, or writes something else."""
        try:
            with gevent.Timeout(seconds, Problem("model_unavailable")):
                options = shape.options(self.abilities())
                reply = "".join(self.write(slot, messages, JSON_TOKENS, **options))
            return dict(json.JSONDecoder().raw_decode(reply, reply.index("{"))[0])
        except (Problem, LengthReached, ValueError):
            return {}

    def chance_of_yes(self, slot: Slot, messages: list[Message]) -> float | None:
        chances = {"yes": 0.0, "no": 0.0}
        # That server gives probabilities only if it keeps gigabytes of them.
        wanted = (
            {} if self.abilities().is_llama_cpp_python else {"logprobs": True, "top_logprobs": 10}
        )
        for choice in self._choices(slot, messages, max_tokens=1, **wanted):
            for token, chance in first_tokens(choice):
                if (word := token.strip(" .\n").lower()) in chances:
                    chances[word] += chance
        total = sum(chances.values())
        return chances["yes"] / total if total else None

    def _may_have_overflowed(self, slot: Slot, problem: Problem) -> bool:
        """Recent versions of llama-cpp-python's server just break the stream off."""
        if not (self._abilities and self._abilities.is_llama_cpp_python):
            return False
        usage = self.usage(slot)
        broke_off = problem.key in ("model_unavailable", "model_bad_reply")
        return broke_off and not usage.completion_tokens and usage.prompt_tokens > self.context / 3

    def _prove_alive(self, abilities: Abilities, seconds: float) -> None:
        """A server can answer about itself and still write nothing."""
        request = {"model": abilities.model, "messages": [{"role": "user", "content": "Hi"}]}
        with gevent.Timeout(seconds, Problem("model_unavailable", "model_timeout")):
            list(self._server.stream(request | {"max_tokens": 1}))
        self._has_hung = False
        self.forget()  # that request took one of the slots

    def _state(self, slot: Slot) -> _SlotState:
        return self._slots[self._slot_id(slot)]

    def _new_tokens(self, slot: Slot, messages: list[Message]) -> float:
        prompt = _joined(messages)
        cached = os.path.commonprefix([prompt, self._state(slot).cached])
        return (len(prompt) - len(cached)) / CHARACTERS_PER_TOKEN

    def _slot_id(self, slot: Slot) -> int:
        slots = self._abilities.slots if self._abilities else 0
        return min(int(slot), max(slots - 1, 0))

    def _choices(
        self, slot: Slot, messages: list[Message], **options: Any
    ) -> Generator[dict[str, Any], None, None]:
        # Other servers than llama.cpp's report no speed, so their first words are timed.
        untimed = 0 if self.abilities().slots else self._new_tokens(slot, messages)
        with (
            self._holding(slot, messages),
            closing(self._server.stream(self._request(slot, messages) | options)) as chunks,
        ):
            start = time.monotonic()
            usage = self._state(slot).usage = Usage(
                round(len(_joined(messages)) / CHARACTERS_PER_TOKEN)
            )
            for chunk in chunks:
                self._note_timings(chunk.get("timings"))
                count_tokens(chunk, usage)
                match chunk.get("choices"):
                    case [dict(choice), *_]:
                        if untimed and text_of(choice):
                            self._note_speed(untimed, time.monotonic() - start)
                            untimed = 0
                        yield choice

    def _request(self, slot: Slot, messages: list[Message]) -> dict[str, Any]:
        abilities = self.abilities()
        request = {
            "model": abilities.model,
            "messages": list(map(defused, messages)),
            "temperature": 0,
        }
        if abilities.slots:
            request |= {
                "id_slot": self._slot_id(slot),
                "cache_prompt": True,
                "return_progress": True,  # also lets the server notice that we have hung up
            }
        else:
            request["stream_options"] = {"include_usage": True}
        # A model that thinks first would spend its few tokens on that.
        if abilities.slots or abilities.owner == "vllm":
            request["chat_template_kwargs"] = {"enable_thinking": False}
        elif abilities.owner == "library":  # Ollama
            request["reasoning_effort"] = "none"
        return request

    @contextmanager
    def _holding(self, slot: Slot, messages: list[Message]) -> Iterator[None]:
        state = self._state(slot)
        with state.lock:
            state.cached = _joined(messages)
            try:
                yield
            except Problem as problem:
                state.cached = ""
                if problem.key == "model_timeout":
                    self._has_hung, self._abilities = True, None
                raise

    def _note_timings(self, timings: object) -> None:
        match timings:
            case {"prompt_n": int(tokens), "prompt_ms": float(ms) | int(ms)}:
                self._note_speed(tokens, ms / 1000)
        match timings:
            case {"predicted_n": int(tokens), "predicted_per_second": float(rate)} if tokens >= 8:
                self.writing_speed = rate

    def _note_speed(self, tokens: float, seconds: float) -> None:
        if tokens >= 32 and seconds > 0:  # a shorter prompt measures only the overhead
            rate = tokens / seconds
            self.speed = rate if self.speed is None else math.sqrt(self.speed * rate)


def defused(message: Message) -> Message:
    return Message(role=message["role"], content=defuse(message["content"]))


def _joined(messages: list[Message]) -> str:
    return "\n".join(message["content"] for message in messages)
