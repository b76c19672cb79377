"""The small models, each with its loader."""

from typing import Any

import gevent

from sowa.encoders import entailment, extractor, sentences
from sowa.encoders.loader import Loader
from sowa.encoders.reranker import Reranker
from sowa.settings import Settings


class SmallModels:
    def __init__(self, settings: Settings) -> None:
        folder = settings.encoders_folder
        self.reranker = Loader(Reranker, settings.reranker, settings.data_dir / "rerankers")
        self.encoder = Loader(sentences.SentenceEncoder, sentences.REPOSITORY, folder)
        self.extractor = Loader(extractor.Extractor, extractor.REPOSITORY, folder, extractor.FILES)
        self.entailment = Loader(entailment.Entailment, entailment.REPOSITORY, folder)

    def by_name(self) -> dict[str, Loader[Any]]:
        return dict(vars(self))

    def load(self) -> None:
        """Returns at once."""
        for loader in self.by_name().values():
            gevent.spawn(loader.load)
