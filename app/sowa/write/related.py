"""What else one might ask. It comes from what was read anyway, and costs the model no time."""

from collections.abc import Sequence

from sowa.domain.events import Sentence
from sowa.domain.question import Question
from sowa.messages import message
from sowa.text.language import detect_language
from sowa.text.names import full_names
from sowa.text.words import Stems

COUNT = 3
SHORTEST, LONGEST = 15, 100


def related(question: Question, found: Sequence[str], sentences: Sequence[Sentence]) -> list[str]:
    language, stems = question.language, Stems(question.language)
    backed = [sentence.text for sentence in sentences if sentence.supported]
    subject = set(stems(" ".join([question.own_words, *backed])))
    covered = [set(stems(question.own_words))]
    offers = [
        text
        for text in found[:40]
        if SHORTEST <= len(text) <= LONGEST
        and len(subject.intersection(stems(text))) > 1
        and detect_language(text, [language, "en"]) in (language, None)
    ]
    names = [name for text in backed[:3] for name in full_names(text, language)]
    offers += [message("more_about", language, name=name) for name in names]
    chosen = []
    for text in offers:
        if not any(earlier.issuperset(stems(text)) for earlier in covered):
            chosen.append(text)
            covered.append(set(stems(text)))
    return chosen[:COUNT]
