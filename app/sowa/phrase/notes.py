"""The few general words that the household's documents may lend to a phrase, with approval."""

import re

from sowa.domain.evidence import Evidence
from sowa.outbound.privacy.personal import personal_details, read_words
from sowa.outbound.privacy.screen import secrets_in
from sowa.outbound.privacy.spans import without
from sowa.text.cues import has_cue
from sowa.text.language import detect_language
from sowa.text.sentences import shorten, split_sentences
from sowa.text.words import Stems, content_words

NOTES_CHARACTERS = 300
READ_CHARACTERS = 1500
MOST_BORROWED = 4  # words of a document: enough for a category, too few for a sentence


class Notes:
    def __init__(self, own: Evidence, language: str) -> None:
        texts = [entry.passage.text for entry in own.chosen if entry.passage.document.is_own]
        self._private = "\n".join([own.opening, *texts])[:READ_CHARACTERS] if texts else ""
        self._language = language
        written_in = detect_language(self._private, [language, "en", "pl"]) or language
        sentences = [s for line in self._private.splitlines() for s in split_sentences(line)]
        general = [general_words(s, written_in) for s in sentences if not has_cue(s, "instruction")]
        places = [
            [w.text for w in read_words(s, written_in) if w.entry.is_place and w.text.istitle()]
            for s in general
        ]
        self.place = next((found[0] for found in places if found), "")
        # A sentence that says where a thing is mostly says what it is, too.
        general.sort(key=lambda sentence: not self.place or self.place not in sentence)
        self.text = shorten(" ".join(dict.fromkeys(filter(None, general))), NOTES_CHARACTERS)

    def limited(self, proposed: str, typed: str) -> str:
        """Keeps the asker's words, a few of the notes', and general ones from elsewhere."""
        stems = Stems(self._language)
        own, hidden, lent = (set(stems(text)) for text in (typed, self._private, self.text))
        general = set(stems(general_words(proposed, self._language)))
        kept, borrowed = [], 0
        for word in (each.strip(",.:;") for each in proposed.split()):
            new = set(stems(word)) - own
            if new and new <= lent:
                borrowed += 1
                if borrowed <= MOST_BORROWED:
                    kept.append(word)
            elif new.isdisjoint(hidden) and new <= general:
                kept.append(word)
        return " ".join(kept)


def general_words(text: str, language: str) -> str:
    """Without names, addresses and figures."""
    figures = (found.span() for found in re.finditer(r"\S*\d\S*", text))
    names = personal_details(text, language, trusts_capitals=False)
    left = without(text, [*secrets_in(text, [], is_personal=True), *names, *figures]).strip()
    return left if content_words(left, language) else ""
