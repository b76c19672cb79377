"""What one text holds: its words, its names and its quantities."""

from sowa.check.details import Detail
from sowa.check.quantities import Quantities
from sowa.text.language import detect_language
from sowa.text.numbers import Number
from sowa.text.vocabulary import Vocabulary
from sowa.text.words import Stems


class Known:
    def __init__(self, text: str, stems: Stems, language: str) -> None:
        """`language` is that of the claims."""
        self.stems = set(stems(text))
        self.language = detect_language(text, [language, "en"]) or language
        self._vocabulary = Vocabulary(text, inflects={language, self.language} != {"en"})
        self._quantities = Quantities(text, self.language)

    def holds(self, detail: Detail) -> bool:
        if isinstance(detail, Number):
            return self._quantities.holds(detail)
        return self._vocabulary.holds(detail)
