"""The files that one question may use, as documents: the chat's attachments, and the library."""

from collections.abc import Sequence

from sowa.domain.document import Document
from sowa.domain.question import Question
from sowa.history.attachments import Attachment
from sowa.library.index import Index
from sowa.reading.formats import as_document


class Files:
    def __init__(self, question: Question, attached: Sequence[Attachment], index: Index) -> None:
        self._language = question.language
        self._attached = {file.id: file for file in attached}
        self._index = index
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
        return [as_document(file_id, name, part, self._language) for part in parts]

    def search(self, topic: str) -> list[Document]:
        """The likeliest parts of the library."""
        found = self._index.search(topic, self._language) if self.library else []
        return [as_document(file.id, file.name, part, self._language) for file, part in found]
