"""Which words one question may send out."""

import unicodedata
from collections.abc import Sequence

from sowa.domain.intent import Intent
from sowa.domain.question import Question
from sowa.outbound.privacy.credentials import credentials
from sowa.outbound.privacy.identifiers import identifiers
from sowa.outbound.privacy.personal import personal_details, read_words
from sowa.outbound.privacy.spans import Span, texts_of, without
from sowa.text.dates import written
from sowa.text.links import LINK
from sowa.text.words import WORD, Stems, content_words, words

FEWEST_WORDS = 2  # that still make a subject


def secrets_in(text: str, locales: Sequence[str], is_personal: bool = False) -> list[Span]:
    """What is surely a secret, or an identifier of a person."""
    plain = "".join(map(_plain, text))
    regions = {locale.partition("-")[2] for locale in locales[:2]} - {""}
    return [*identifiers(plain, regions), *credentials(plain, is_personal)]


class Screen:
    """From any message it takes secrets. From a personal one it lets only general words pass."""

    def __init__(self, question: Question, intent: Intent) -> None:
        self._locales, self._language = question.locales, question.language
        self._is_personal = intent.personal
        self._approved: set[str] = set()
        text = question.own_words
        sent = set(
            words(" ".join(query.text for turn in question.history for query in turn.queries))
        )
        details = personal_details(text, self._language) if intent.personal else ()
        # What the asker has let out before is not held back again, unless it is a secret.
        known = sent.union(words(" ".join(question.errors)))
        spans = [span for span in details if not known.issuperset(words(text[slice(*span)]))]
        spans += secrets_in(text, self._locales, intent.personal)
        self.request = without(text, spans)
        self.withheld = texts_of(text, spans)
        self._cleared = sent.union(words(" ".join([self.request, *_additions(question, intent)])))

    @property
    def loses_subject(self) -> bool:
        """Too little is left, once the words that only introduced a person are gone too."""
        if not self.withheld:
            return False
        left = content_words(self.request, self._language)
        if self._is_personal:
            left = [
                w.text for w in read_words(" ".join(left), self._language) if not w.entry.is_person
            ]
        return len(left) < FEWEST_WORDS

    def approve(self, phrase: str) -> None:
        """The asker has written this, or agreed to it."""
        self._approved.add(phrase)
        self._cleared.update(words(phrase))

    def clean(self, phrase: str) -> str:
        """The phrase without what may not go out, whoever proposed it."""
        if phrase in self._approved:
            return phrase
        spans = [link.span() for link in LINK.finditer(phrase)] + self._held_words(phrase)
        if self._is_personal:
            spans += personal_details(phrase, self._language, trusts_capitals=False)
        spans = [
            span for span in spans if not self._cleared.issuperset(words(phrase[slice(*span)]))
        ]
        return without(phrase, [*spans, *secrets_in(phrase, self._locales)])

    def _held_words(self, phrase: str) -> list[Span]:
        """Where the phrase has a word that was held back from the message, in any form."""
        if not self.withheld:
            return []
        stems = Stems(self._language)
        held = set(stems(" ".join(self.withheld)))
        return [word.span() for word in WORD.finditer(phrase) if held.intersection(stems(word[0]))]


def _additions(question: Question, intent: Intent) -> list[str]:
    """What code adds to a phrase."""
    days = [written(intent.day, language) for language in ("en", "pl", "")] if intent.day else []
    return [question.ask.home_town, *question.errors, "site OR", *question.ask.sites, *days]


def _plain(character: str) -> str:
    """A no-break space, a long dash or a wide digit as the usual one. The length stays the same."""
    if character.isspace():
        return " "
    if unicodedata.category(character) == "Pd":
        return "-"
    plain = unicodedata.normalize("NFKC", character)
    return plain if len(plain) == 1 else character
