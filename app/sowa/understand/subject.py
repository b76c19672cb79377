"""What a chat is about, and which sources it was last answered from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sowa.domain.addresses import is_address, page_key
from sowa.domain.document import file_id_of
from sowa.domain.intent import Intent, Subject
from sowa.domain.question import Question
from sowa.domain.turn import Turn
from sowa.text.links import without_links
from sowa.text.names import any_capital, full_names, name_words
from sowa.text.search_syntax import without_sites
from sowa.text.sentences import shorten
from sowa.text.words import Stems
from sowa.understand.classifier import likeliest, trained
from sowa.understand.own_words import own_words, typed_links
from sowa.understand.personal import is_personal
from sowa.understand.routing import SEARCH_ABOVE, needs_the_web

REMEMBERED_TURNS = 12
ASIDES = 3  # so many turns of thanks, jokes or rewording do not end a subject
LONGEST_UNSENT = 150


@dataclass(frozen=True, eq=False)
class Earlier:
    """An earlier turn, as far as it bears on the next."""

    turn: Turn
    intent: Intent
    asked: str  # the asker's own words
    phrase: str  # that was searched for


class Thread:
    """The latest turns that share a subject, newest first."""

    def __init__(self, question: Question) -> None:
        self._question = question
        self._turns: list[Earlier] = []
        recent = [self._recall(turn) for turn in question.history[: -REMEMBERED_TURNS - 1 : -1]]
        self._recent = recent
        if all(map(_is_aside, recent[:ASIDES])):
            self._turns = recent[:1]
            return
        for earlier in (each for each in recent if not _is_aside(each)):
            self._turns.append(earlier)
            if not _continued(earlier):
                break

    def __bool__(self) -> bool:
        return bool(self._turns)

    @property
    def about(self) -> str:
        """For judging the next message. It is not for sending."""
        return self._turns[0].phrase or self._turns[0].asked if self._turns else ""

    @property
    def whole(self) -> str:
        """How the subject began, and where it has got to."""
        return f"{self._turns[-1].asked} {self.about}" if len(self._turns) > 1 else self.about

    @property
    def place(self) -> str:
        places = (earlier.intent.place for earlier in self._turns)
        return next((place for place in places if place in ("named", "home")), "none")

    @property
    def is_personal(self) -> bool:
        return any(earlier.intent.personal for earlier in self._turns)

    def subject(self, is_near: Callable[[str, str], bool]) -> Subject:
        """`is_near` says whether two texts have the same topic."""
        searched = [earlier for earlier in self._turns if earlier.phrase]
        if not searched:
            titles = [s.title for s in self._turns[0].turn.sources if not s.is_own]
            unsent = " ".join(titles) or self._turns[-1].asked
            return Subject(unsent=shorten(unsent, LONGEST_UNSENT))
        # A turn that seemed to stand alone need not have ended the subject.
        now = f"{self.whole} {self._question.own_words}"
        older = [
            each for each in self._recent[self._recent.index(searched[-1]) + 1 :] if each.turn.query
        ]
        first = next(
            (each for each in reversed(older) if is_near(each.asked, now)), searched[-1]
        ).phrase
        latest, language = searched[0].phrase, self._question.language
        return Subject(
            latest=latest,
            first=first if first != latest else "",
            answer=""
            if self._question.knows_own_documents
            else _answer(searched[0].turn, language),
            names=name_words(latest, language),
        )

    def files(self) -> tuple[str, ...]:
        sources = (source for earlier in self._turns[:1] for source in earlier.turn.sources)
        return tuple(dict.fromkeys(file_id_of(source.url) for source in sources if source.is_own))

    def links(self, whole_chat: bool) -> tuple[str, ...]:
        """The typed links that the last answer, or any in the chat, was made from."""
        history, last = self._question.history, [earlier.turn for earlier in self._turns[:1]]
        if self._question.caller.keeps_history:  # such a caller does not say what was read
            return _typed_links([earlier.turn for earlier in self._turns])
        typed = {page_key(link) for link in _typed_links(history) if is_address(link)}
        urls = (
            source.url
            for turn in (history[::-1] if whole_chat else last)
            for source in turn.sources
        )
        return tuple(dict.fromkeys(url for url in urls if page_key(url) in typed))

    def _recall(self, turn: Turn) -> Earlier:
        asked = without_links(own_words(turn.question, turn.options.pasted))
        intent = turn.intent or _guessed_intent(turn, asked, self._question.language)
        phrase = without_sites(turn.query.text) if turn.query else ""
        if self._question.caller.keeps_history and intent.search != "no":
            phrase = asked  # such a caller does not say what was searched for
        return Earlier(turn, intent, asked, phrase)


def _guessed_intent(turn: Turn, asked: str, language: str) -> Intent:
    """For a turn that was stored without one, or that a program sent as history."""
    chances = trained().chances(asked)
    continues = likeliest(chances["continues"]) == "continues"
    if typed_links(turn.question, turn.options.pasted):
        return Intent("link", "no")
    personal = is_personal(asked, language, chances)
    if needs_the_web(chances["route"]) < SEARCH_ABOVE and not turn.query:
        return Intent("chat", "no", personal=personal, continues=continues)
    is_named = likeliest(chances["place"]) == "place-named"
    return Intent(place="named" if is_named else "none", personal=personal, continues=continues)


def _continued(earlier: Earlier) -> bool:
    """Where that was in doubt, the phrase shows what the model made of it."""
    stems, before = Stems(earlier.intent.language or "en"), earlier.intent.subject.latest
    taken = set(stems(earlier.phrase)).intersection(stems(before)) - set(stems(earlier.asked))
    return earlier.intent.continues or earlier.intent.on_topic or bool(taken)


def _is_aside(earlier: Earlier) -> bool:
    return earlier.intent.route in ("chat", "compute", "previous") and not earlier.turn.sources


def _typed_links(turns: Sequence[Turn]) -> tuple[str, ...]:
    return tuple(link for turn in turns for link in typed_links(turn.question, turn.options.pasted))


def _answer(turn: Turn, language: str) -> str:
    """Pages shape an answer, so a name or two from a checked sentence is all that it hands on."""
    texts = [sentence.text for sentence in turn.sentences[:1] if sentence.supported is not False]
    names = [name for text in texts for name in full_names(text, language, any_capital)]
    # The model has read the whole chat, so a name counts only if a page had it.
    read = " ".join(text for source in turn.sources for text in (source.title, *source.passages))
    new = [name for name in names if name in read and name not in turn.question]
    return shorten(", ".join(new[:2]), 120)
