"""The library's text in chunks, found by their stems. It can always be made again."""

import sqlite3
import textwrap
from collections.abc import Collection, Iterator, Sequence
from dataclasses import astuple, dataclass
from itertools import groupby
from pathlib import Path

from sowa.domain.document import Block, Part
from sowa.reading.formats import blocks_as_json, blocks_from_json
from sowa.storage.database import open_database
from sowa.text.language import detect_language
from sowa.text.words import Stems

CHUNK_CHARACTERS = 1200
BEST_CHUNKS, CHUNKS_OF_A_FILE = 24, 8
# A stem in more chunks than this tells little, and would make every question slower.
COMMON = 4000
MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("*.sql"))


@dataclass(frozen=True)
class Entry:
    id: str
    name: str
    uploaded: bool
    signature: str
    problem: str | None = None


class Index:
    def __init__(self, folder: Path, languages: Sequence[str]) -> None:
        self._database = open_database(folder, "library.db", MIGRATIONS)
        self._languages = languages
        self.entries = {
            row["id"]: Entry(**row) for row in self._database.rows("SELECT * FROM files")
        }

    def put(self, entry: Entry, parts: Sequence[Part]) -> None:
        def work(connection: sqlite3.Connection) -> None:
            connection.execute("DELETE FROM files WHERE id = ?", [entry.id])
            connection.execute("INSERT INTO files VALUES (?, ?, ?, ?, ?)", astuple(entry))
            sample = " ".join(block.text for part in parts[:3] for block in part.blocks[:20])
            stems = Stems(detect_language(sample, self._languages) or self._languages[0])
            for page, heading, blocks in _chunks(parts):
                values = (entry.id, page, heading, blocks_as_json(blocks))
                row = connection.execute("INSERT INTO chunks VALUES (NULL, ?, ?, ?, ?)", values)
                text = " ".join([entry.name, heading, *(block.text for block in blocks)])
                found = (row.lastrowid, " ".join(stems(text)))
                connection.execute("INSERT INTO chunk_stems (rowid, stems) VALUES (?, ?)", found)

        self._database.in_bulk(work)
        self.entries[entry.id] = entry

    def remove(self, ids: Collection[str]) -> None:
        def work(connection: sqlite3.Connection) -> None:
            connection.executemany("DELETE FROM files WHERE id = ?", [[each] for each in ids])
            connection.execute("INSERT INTO chunk_stems (chunk_stems) VALUES ('optimize')")

        self._database.in_bulk(work, scrub=True)
        for each in ids:
            self.entries.pop(each, None)

    def search(self, text: str, language: str) -> list[tuple[Entry, Part]]:
        """The likeliest chunks, joined page by page."""
        # A document may be in another language than the question, and share its names.
        stems = [stem for each in {language, *self._languages} for stem in Stems(each)(text)[:24]]
        rows = self._database.apart(lambda connection: _best_chunks(connection, set(stems)))
        rows.sort(key=lambda row: row["id"])
        return [
            (self.entries[file_id], Part(page, tuple(b for row in group for b in _headed(row))))
            for (file_id, page), group in groupby(rows, lambda row: (row["file_id"], row["page"]))
            if file_id in self.entries
        ]

    def parts(self, file_id: str, limit: int = -1) -> list[Part]:
        query = "SELECT * FROM chunks WHERE file_id = ? ORDER BY id LIMIT ?"
        rows = self._database.rows(query, [file_id, limit])
        return [
            Part(page, tuple(block for row in group for block in blocks_from_json(row["blocks"])))
            for page, group in groupby(rows, lambda row: row["page"])
        ]


def _best_chunks(connection: sqlite3.Connection, stems: set[str]) -> list[sqlite3.Row]:
    count = "SELECT count(*) FROM (SELECT 1 FROM chunk_stems(?) LIMIT ?)"
    terms = {f'"{stem}"' for stem in stems}
    hits = {term: connection.execute(count, (term, COMMON)).fetchone()[0] for term in terms}
    match = " OR ".join(term for term in terms if 0 < hits[term] < COMMON)
    match = match or " AND ".join(term for term in terms if hits[term]) or '""'
    query = """
        WITH best AS (SELECT rowid, rank FROM chunk_stems(?) ORDER BY rank LIMIT 200)
        SELECT * FROM (
            SELECT chunks.*, rank, row_number() OVER (PARTITION BY file_id ORDER BY rank) AS place
            FROM best JOIN chunks ON chunks.id = best.rowid
        ) WHERE place <= ? ORDER BY rank LIMIT ?
    """
    return connection.execute(query, (match, CHUNKS_OF_A_FILE, BEST_CHUNKS)).fetchall()


def _headed(row: sqlite3.Row) -> tuple[Block, ...]:
    blocks = blocks_from_json(row["blocks"])
    needs_heading = row["heading"] and blocks[0].kind != "heading"
    return (Block("heading", row["heading"]), *blocks) if needs_heading else blocks


def _chunks(parts: Sequence[Part]) -> Iterator[tuple[int | None, str, list[Block]]]:
    heading = latest = ""
    for part in parts:
        chunk: list[Block] = []
        size = 0
        for block in (piece for whole in part.blocks for piece in _pieces(whole)):
            if chunk and size + len(block.text) > CHUNK_CHARACTERS:
                yield part.page, heading, chunk
                chunk, size, heading = [], 0, latest
            chunk.append(block)
            size += len(block.text)
            latest = block.text[:120] if block.kind == "heading" else latest
        if chunk:
            yield part.page, heading, chunk
        heading = latest


def _pieces(block: Block) -> list[Block]:
    if len(block.text) <= 4 * CHUNK_CHARACTERS:
        return [block]
    texts = textwrap.wrap(block.text, 2 * CHUNK_CHARACTERS, replace_whitespace=False)
    return [Block(block.kind, text) for text in texts]
