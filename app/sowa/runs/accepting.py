"""Takes a question in: finds its place in a chat, writes it down and starts its answer."""

from sowa.domain.question import Ask, Caller, Options, understand
from sowa.history.attachments import MAX_ATTACHMENTS, Attachment, attach, names_in_chat
from sowa.history.chats import Turn, leading_to, timestamp
from sowa.messages import Problem
from sowa.runs import pipeline
from sowa.runs.recording import Recorder
from sowa.runs.run import Run
from sowa.runs.services import Services


def accept(services: Services, ask: Ask, browser_locales: list[str], caller: Caller) -> Run:
    """Stores the question at once, or raises."""
    _check_room(services)
    chats = services.temporary if ask.temporary else services.chats
    if ask.chat_id:
        if ask.temporary and services.chats_of(ask.chat_id) is not chats:
            raise Problem("bad_request", "not_temporary")
        chats = services.chats_of(ask.chat_id)
        if not chats.find(ask.chat_id):
            raise Problem("chat_not_found")
    turns = chats.turns(ask.chat_id) if ask.chat_id else []
    parent_id = _parent(ask, turns)
    options = ask.model_dump(include=set(Options.model_fields), exclude_defaults=True)
    turn = Turn(0, ask.chat_id or chats.new_id(), timestamp(), ask.question, parent_id=parent_id)
    turn.details["options"] = options
    is_repeat = any(
        (other.parent_id, other.question, other.details.get("options", {}), other.state)
        == (parent_id, ask.question, options, "done")
        for other in turns
    )
    locales = [services.settings.locale, *browser_locales]
    question = understand(
        ask, turn.chat_id, leading_to(turns, parent_id), locales, caller, is_repeat
    )
    names = names_in_chat(chats.database, turn.chat_id)
    files = _new_attachments(services, ask, names)
    names |= {file.id: file.name for file in files}
    turn.details["attachments"] = {file_id: names[file_id] for file_id in ask.attachments}
    chats.begin(turn)
    with chats.database.transaction() as connection:
        attach(connection, turn.chat_id, files)
    for file in files:
        services.unattached.pop(file.id, None)
    stream = pipeline.answer(services, question)
    return services.runs.add(Run(stream, Recorder(question, turn, chats)))


def accept_unstored(services: Services, ask: Ask, history: list[Turn], caller: Caller) -> Run:
    """For a program that keeps its own chat. As in a temporary one, nothing is cached either."""
    _check_room(services)
    turn = Turn(0, services.temporary.new_id(), timestamp(), ask.question)
    question = understand(ask, turn.chat_id, history, [services.settings.locale], caller)
    stream = pipeline.answer(services, question)
    return services.runs.add(Run(stream, Recorder(question, turn, None)))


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
