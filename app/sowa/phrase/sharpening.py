"""A phrase sharpened by a few general words from the household's own documents."""

from sowa.phrase.categories import general_words
from sowa.text.sentences import shorten
from sowa.text.words import Stems, content_words

NOTES_CHARACTERS = 200
MOST_BORROWED = 4  # words of a document: enough for a category, too few for a sentence


def notes_from(private: str, language: str) -> str:
    """What the model is shown of a document."""
    words = content_words(" ".join(general_words(private)), language)
    return shorten(" ".join(dict.fromkeys(words)), NOTES_CHARACTERS)


def sharpened(proposed: str, typed: str, private: str, language: str) -> str:
    """Keeps the asker's words, a few general ones, and plain ones that are in no document."""
    stems = Stems(language)
    own, hidden = set(stems(typed)), set(stems(private))
    general = set(stems(notes_from(private, language)))
    kept, borrowed = [], 0
    for word in proposed.split():
        new = set(stems(word)) - own
        if new and new <= general:
            borrowed += 1
            if borrowed <= MOST_BORROWED:
                kept.append(word)
        elif not new or (new.isdisjoint(hidden) and word.isalpha() and word.islower()):
            kept.append(word)
    return " ".join(kept)
