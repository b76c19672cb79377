"""The tokenizers of the English models. Their vocabularies are small enough for `tokenizers`."""

from pathlib import Path

import tokenizers

from sowa.encoders.session import TOKENIZER_FILE


class EnglishTokenizer:
    def __init__(self, folder: Path) -> None:
        tokenizers.set_max_threads(1)
        self._compiled = tokenizers.Tokenizer.from_file(str(folder / TOKENIZER_FILE)).compile()

    def ids(self, text: str) -> list[int]:
        """A page's own "</s>" or "[SEP]" stays text."""
        found = self._compiled.encode(text, add_special_tokens=False, encode_special_tokens=True)
        return list(found.ids)
