"""The long-lived parts that every question shares."""

from dataclasses import dataclass
from datetime import date

import gevent
from cachetools import TTLCache

from sowa.domain.completion import Message
from sowa.domain.document import length
from sowa.domain.intent import Subject
from sowa.domain.turn import TEMPORARY
from sowa.encoders.small_models import SmallModels
from sowa.history.attachments import Attachment
from sowa.history.chats import Chats
from sowa.library.index import Index
from sowa.library.learning import Learning
from sowa.library.library import Library
from sowa.model import local
from sowa.model.client import Model, Slot
from sowa.model.server import Server
from sowa.model.watch import keep_warm
from sowa.outbound.gate import Outside
from sowa.phrase.prompts import query
from sowa.reading.limits import MAX_CHARACTERS
from sowa.reading.reader import Reader
from sowa.runs.run import Runs
from sowa.settings import Settings
from sowa.storage.blocked_sites import BlockedSites
from sowa.storage.database import Database, open_database
from sowa.storage.secret import own_secret
from sowa.text import lexicon, thesaurus
from sowa.threads import aside
from sowa.understand.vote import vote_prompt
from sowa.write import prompts

LEXICON_SECONDS = 20  # after the start, so that the small models load first


@dataclass(frozen=True)
class Services:
    settings: Settings
    secret: bytes
    chats: Chats
    temporary: Chats
    blocked: BlockedSites
    library: Library
    reader: Reader
    unattached: TTLCache[str, Attachment]  # read, and waiting for their question
    runs: Runs
    model: Model
    outside: Outside
    small: SmallModels

    def chats_of(self, chat_id: str) -> Chats:
        return self.temporary if chat_id.startswith(TEMPORARY) else self.chats


def start_services(settings: Settings) -> Services:
    """Returns at once; the models are waited for in the background."""
    database = open_database(settings.data_dir)
    blocked, reader = BlockedSites(database), Reader()
    small = SmallModels(settings)
    index = Index(settings.data_dir, settings.languages)
    services = Services(
        settings=settings,
        secret=own_secret(settings.data_dir),
        chats=Chats(database),
        temporary=Chats(Database(None), TEMPORARY),
        blocked=blocked,
        library=Library(
            settings.library_dir, settings.data_dir, index, reader, Learning(index, small.encoder)
        ),
        reader=reader,
        unattached=TTLCache(10 * MAX_CHARACTERS, 3600, getsizeof=lambda file: length(file.parts)),
        runs=Runs(),
        model=_start_model(settings),
        outside=Outside(settings, database, blocked, reader),
        small=small,
    )
    small.load()
    gevent.spawn_later(LEXICON_SECONDS, aside, lexicon.load)
    gevent.spawn(aside, thesaurus.load)
    gevent.spawn(services.library.watch)
    gevent.spawn(
        services.library.learning.run, lambda: bool(services.library.waiting or len(services.runs))
    )
    gevent.spawn(keep_warm, services.model, _fixed_prompts)
    return services


def _fixed_prompts() -> dict[Slot, list[Message]]:
    return {
        Slot.ANSWER: prompts.answer(date.today(), [], "Hello"),
        Slot.DECIDE: vote_prompt("Hello"),
        Slot.QUERY: query("Hello", Subject()),
    }


def _start_model(settings: Settings) -> Model:
    if settings.llm_url or not local.is_available():
        return Model(
            Server(settings.llm_url, settings.llm_model, settings.llm_key, settings.llm_timeout)
        )
    server = local.LocalModel(settings.model, settings.models_folder)
    gevent.spawn(server.keep_running)
    return Model(Server(server.url, "", server.key, settings.llm_timeout, server.why_silent))
