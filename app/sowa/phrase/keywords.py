"""The words of a phrase that say most about its subject."""

from sowa.encoders.sentences import SentenceEncoder, nearness
from sowa.text.words import content_words

MOST_COMPARED = 16


def keywords(phrase: str, count: int, language: str, encoder: SentenceEncoder | None) -> list[str]:
    """Those nearest in meaning to the whole, or without the encoder the last; in their order."""
    words = list(dict.fromkeys(content_words(phrase, language)))[-MOST_COMPARED:]
    if encoder is None or len(words) <= count:
        return words[-count:]
    whole = encoder.states(phrase)
    best = sorted(words, key=lambda word: nearness(encoder.states(word), whole))[-count:]
    return [word for word in words if word in best]
