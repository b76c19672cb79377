"""Takes a question in: finds its place in a chat, writes it down and starts its answer."""

from functools import partial

from sowa.domain.ask import Ask, Caller, Options
from sowa.domain.turn import Turn, leading_to, new_turn
from sowa.history.attachments import MAX_ATTACHMENTS, Attachment, attach, names_in_chat
from sowa.history.chats import Chats, timestamp
from sowa.messages import Problem
from sowa.runs import pipeline
from sowa.runs.recording import Recorder
from sowa.runs.run import Run
from sowa.runs.services import Services
from sowa.understand.message import read_message


def accept(services: Services, ask: Ask, browser_locales: list[str], caller: Caller) -> Run:
    """Stores the question at once, or raises."""
    _check_room(services)
    chats = _chats_for(services, ask)
    chat_id = ask.chat_id or chats.new_id()
    turns = chats.turns(chat_id)
    if ask.off or ((chat := chats.find(chat_id)) and chat.off):
        ask = ask.model_copy(update={"search": "never", "off": True})
    turn = new_turn(ask.question, timestamp())
    turn.parent_id = _parent(ask, turns)
    turn.options = Options(**ask.model_dump(include=set(Options.model_fields)))
    is_repeat = any(_is_repeat(turn, other) for other in turns)
    locales = [services.settings.locale, *browser_locales]
    question = read_message(
        ask, chat_id, leading_to(turns, turn.parent_id), locales, caller, is_repeat
    )
    names = names_in_chat(chats.database, chat_id)
    files = _new_attachments(services, ask, names)
    names |= {file.id: file.name for file in files}
    turn.attachments = {file_id: names[file_id] for file_id in ask.attachments}
    chats.begin(chat_id, turn, ask.off)
    with chats.database.transaction() as connection:
        attach(connection, chat_id, files)
    for file in files:
        services.unattached.pop(file.id, None)
    answer = partial(pipeline.answer, services, question)
    return services.runs.add(Run(answer, Recorder(question, turn, chats)))


def accept_unstored(services: Services, ask: Ask, history: list[Turn], caller: Caller) -> Run:
    """For a program that keeps its own chat. As in a temporary one, nothing is cached either."""
    _check_room(services)
    chat_id = services.temporary.new_id()
    question = read_message(ask, chat_id, history, [services.settings.locale], caller)
    answer = partial(pipeline.answer, services, question)
    return services.runs.add(Run(answer, Recorder(question, new_turn(ask.question), None)))


def _chats_for(services: Services, ask: Ask) -> Chats:
    if not ask.chat_id:
        return services.temporary if ask.temporary else services.chats
    chats = services.chats_of(ask.chat_id)
    if ask.temporary and chats is not services.temporary:
        raise Problem("bad_request", "not_temporary")
    if not chats.find(ask.chat_id):
        raise Problem("chat_not_found")
    return chats


def _is_repeat(turn: Turn, other: Turn) -> bool:
    same_place = other.parent_id == turn.parent_id
    same_question = (other.question, other.options) == (turn.question, turn.options)
    return same_place and same_question and other.state == "done"


def _check_room(services: Services) -> None:
    if len(services.runs) >= services.settings.queue_length:
        raise Problem("busy")


def _new_attachments(services: Services, ask: Ask, known: dict[str, str]) -> list[Attachment]:
    if len(known.keys() | ask.attachments) > MAX_ATTACHMENTS:
        raise Problem("too_many_files", limit=MAX_ATTACHMENTS)
    files = [services.unattached.get(each) for each in ask.attachments if each not in known]
    if not all(files):
        raise Problem("file_not_found")
    return list(filter(None, files))


def _parent(ask: Ask, turns: list[Turn]) -> int | None:
    named = ask.replaces or ask.after
    if named is None:
        return turns[-1].id if turns else None
    for turn in turns:
        if turn.id == named:
            return turn.parent_id if ask.replaces else turn.id
    raise Problem("turn_not_found")
