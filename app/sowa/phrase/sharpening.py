"""A phrase sharpened by the household's own documents."""

from sowa.domain.question import Question
from sowa.model.client import Model
from sowa.phrase.categories import general_words
from sowa.phrase.proposal import proposal_of
from sowa.phrase.request import safe
from sowa.text.sentences import shorten
from sowa.text.words import Stems, content_words
from sowa.understand.own_words import own_words

NOTES_CHARACTERS = 200
MOST_BORROWED = 4  # words of a document: enough for a category, too few for a sentence


def sharpened_phrase(question: Question, model: Model, private: str) -> str | None:
    """A phrase with a few general words from the household's documents; None if it needs none."""
    stems, language = Stems(question.language), question.language
    notes = " ".join(dict.fromkeys(content_words(" ".join(general_words(private)), language)))
    proposal = proposal_of(question, model, shorten(notes, NOTES_CHARACTERS))
    if proposal is None:
        return None
    typed = [
        question.own_words,
        *(own_words(t.question, t.options.pasted) for t in question.history),
    ]
    sent = [query.text for turn in question.history for query in turn.queries]
    own, approved = set(stems(" ".join(typed))), set(stems(" ".join(sent)))
    general, hidden = set(stems(notes)), set(stems(private))
    kept, borrowed = [], 0
    for word in safe(proposal.phrase, question).split():
        # A word stays if it is the asker's, is one of a few general ones, or is plain and not
        # from the documents at all.
        new = set(stems(word)) - own - approved
        if new and new <= general:
            borrowed += 1
            if borrowed <= MOST_BORROWED:
                kept.append(word)
        elif not new or (new.isdisjoint(hidden) and word.isalpha() and word.islower()):
            kept.append(word)
    return " ".join(kept) if set(stems(" ".join(kept))) & (general | approved) - own else None
