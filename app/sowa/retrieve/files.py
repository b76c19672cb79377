"""The files that one question may use, as documents: the chat's attachments, and the library."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from sowa.domain.document import OWN, Document, Part
from sowa.domain.question import Question
from sowa.encoders.sentences import SentenceEncoder
from sowa.history.attachments import Attachment
from sowa.library.index import Index
from sowa.messages import message
from sowa.threads import aside


class Files:
    def __init__(
        self,
        question: Question,
        attached: Sequence[Attachment],
        index: Index,
        encoder: SentenceEncoder | None,
    ) -> None:
        self._language = question.language
        self._attached = {file.id: file for file in attached}
        self._index = index
        self._encoder = encoder
        entries = index.entries.values() if question.caller.may_use_library else ()
        # Their names, by id.
        self.attached = {file.id: file.name for file in attached}
        self.library = {entry.id: entry.name for entry in entries if not entry.problem}

    def pages(self, file_id: str, chunks: int = -1) -> list[Document]:
        """Empty if the file has gone. `chunks` limits how much of a library's file is read."""
        if file := self._attached.get(file_id):
            name, parts = file.name, file.parts
        elif file_id in self.library:
            name, parts = self.library[file_id], self._index.parts(file_id, chunks)
        else:
            return []
        return [_as_document(file_id, name, part, self._language) for part in parts]

    def search(self, topic: str) -> tuple[list[Document], dict[str, float]]:
        """The likeliest parts of the library, and how near their sentences are to the topic."""
        if not self.library:
            return [], {}
        encoder = self._encoder
        meaning = aside(lambda: encoder.meaning(topic)) if encoder else None
        found = self._index.search(topic, self._language, meaning)
        pages = [
            _as_document(f.id, f.name, part, self._language, f.opening) for f, part in found.parts
        ]
        return pages, found.nearness


def by_page(link: Document, language: str) -> list[Document]:
    """Each page of a linked PDF is a source of its own, so that a citation names and opens it."""
    return [
        replace(
            link,
            url=f"{link.url.partition('#')[0]}#page={part.page}",
            blocks=part.blocks,
            label=_label(link.title, part, language),
        )
        for part in link.pages
    ] or [link]


def _as_document(file_id: str, name: str, part: Part, language: str, opening: str = "") -> Document:
    """A file's first line may say what its name, such as scan0012, does not."""
    url = f"{OWN}{file_id}#page-{part.page}" if part.page else f"{OWN}{file_id}"
    title = ". ".join(filter(None, [PurePath(name).stem.replace("_", " "), opening]))
    return Document(url, title, None, (), part.blocks, _label(name, part, language))


def _label(name: str, part: Part, language: str) -> str:
    return message("file_and_page", language, name=name, page=part.page) if part.page else name
