"""Deleting a chat, from every place that holds a trace of it."""

from datetime import timedelta

import gevent

from sowa.runs.services import Services

TEMPORARY_LIFE = timedelta(hours=1)
SWEEP_SECONDS = 60


def forget(services: Services, chat_id: str | None) -> None:
    """One chat, or all of them."""
    services.runs.end(chat_id)
    for chats in [services.chats_of(chat_id)] if chat_id else [services.chats, services.temporary]:
        chats.delete(chat_id)
    services.outside.forget()
    services.model.forget()


def forget_temporary_chats(services: Services) -> None:
    while True:
        gevent.sleep(SWEEP_SECONDS)
        for chat in services.temporary.idle(TEMPORARY_LIFE):
            forget(services, chat.id)
