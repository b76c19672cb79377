"""The page, and stored chats."""

from dataclasses import asdict
from typing import Any

from flask import Blueprint, render_template

from sowa.answering.question import MAX_QUESTION_LENGTH
from sowa.messages import Problem
from sowa.storage.chats import Chat, Turn
from sowa.web.context import services
from sowa.web.rendering import render_answer

RECENT_CHATS = 6

bp = Blueprint("chats", __name__)


@bp.get("/")
@bp.get("/c/<chat_id>")
def page(chat_id: str | None = None) -> str:
    return render_template(
        "chat.html",
        chat=_find(chat_id) if chat_id else None,
        recent=[] if chat_id else services().chats.recent(RECENT_CHATS),
        limit=MAX_QUESTION_LENGTH,
    )


@bp.get("/api/chats/<chat_id>")
def chat(chat_id: str) -> dict[str, Any]:
    return {**asdict(_find(chat_id)), "turns": list(map(_turn, services().chats.turns(chat_id)))}


def _find(chat_id: str) -> Chat:
    if found := services().chats.find(chat_id):
        return found
    raise Problem("chat_not_found")


def _turn(turn: Turn) -> dict[str, Any]:
    details: dict[str, Any] = {"sources": [], "sentences": [], "notices": [], **turn.details}
    numbers = [source["n"] for source in details["sources"]]
    return {
        "question": turn.question,
        "asked_at": turn.asked_at,
        "state": turn.state,
        "answer": turn.answer,
        "html": render_answer(turn.answer, numbers, details["sentences"]),
        **details,
    }
