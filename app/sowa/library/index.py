"""The library's text in chunks, found by their stems and their meanings."""

import json
import sqlite3
from collections.abc import Collection, Iterator, Sequence
from dataclasses import astuple, dataclass
from itertools import groupby
from pathlib import Path

from sowa.domain.document import LOWEST_LEVEL, Block, Part
from sowa.encoders.session import Floats
from sowa.library.chunks import chunks_of
from sowa.library.meanings import cosines, nearest_chunks, sentences_of
from sowa.reading.block_json import blocks_as_json, blocks_from_json
from sowa.storage.database import open_database
from sowa.text.language import detect_language
from sowa.text.thesaurus import counterparts
from sowa.text.words import Stems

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
    opening: str = ""
    unread: str = ""


@dataclass(frozen=True)
class Found:
    parts: list[tuple[Entry, Part]]
    nearness: dict[str, float]  # of their sentences to the question, where it is known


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
            connection.execute("INSERT INTO files VALUES (?, ?, ?, ?, ?, ?, ?)", astuple(entry))
            sample = " ".join(block.text for part in parts[:3] for block in part.blocks[:20])
            stems = Stems(detect_language(sample, self._languages) or self._languages[0])
            for page, heading, blocks in chunks_of(parts):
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

    def search(self, text: str, language: str, meaning: Floats | None) -> Found:
        """The likeliest chunks by their words and by their meaning, joined page by page."""
        languages = {language, *self._languages}

        def work(connection: sqlite3.Connection) -> tuple[list[sqlite3.Row], dict[str, float]]:
            words = [word for each in languages for word in counterparts(text, language, each)]
            ids = _best_chunks(connection, {stem for w in words for stem in w.same | w.broader})
            ids += nearest_chunks(connection, meaning) if meaning is not None else []
            query = """
                SELECT * FROM chunks LEFT JOIN meanings ON chunk_id = id
                WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id
            """
            rows = connection.execute(query, [json.dumps(ids)]).fetchall()
            return rows, {} if meaning is None else dict(_nearness(rows, meaning))

        rows, nearness = self._database.apart(work)
        parts = [
            (self.entries[file_id], Part(page, tuple(b for row in group for b in _headed(row))))
            for (file_id, page), group in groupby(rows, lambda row: (row["file_id"], row["page"]))
            if file_id in self.entries
        ]
        return Found(parts, nearness)

    def without_meanings(self, file_id: str | None = None) -> list[sqlite3.Row]:
        """Some chunks whose vectors are yet to be worked out: the first of each file first."""
        query = """
            SELECT id, blocks FROM chunks
            WHERE id NOT IN (SELECT chunk_id FROM meanings) AND file_id = coalesce(?, file_id)
            ORDER BY row_number() OVER (PARTITION BY file_id ORDER BY id), id DESC LIMIT 200
        """
        return self._database.apart(lambda c: c.execute(query, [file_id]).fetchall())

    def put_meanings(self, chunk: sqlite3.Row, vectors: bytes) -> None:
        """Unless the chunk has gone meanwhile. Another may have its id."""
        query = "REPLACE INTO meanings SELECT id, ? FROM chunks WHERE id = ? AND blocks = ?"
        self._database.in_bulk(
            lambda connection: connection.execute(query, [vectors, *chunk]).close()
        )

    def parts(self, file_id: str, limit: int = -1) -> list[Part]:
        query = "SELECT * FROM chunks WHERE file_id = ? ORDER BY id LIMIT ?"
        rows = self._database.rows(query, [file_id, limit])
        return [
            Part(page, tuple(block for row in group for block in blocks_from_json(row["blocks"])))
            for page, group in groupby(rows, lambda row: row["page"])
        ]


def _best_chunks(connection: sqlite3.Connection, stems: set[str]) -> list[int]:
    count = "SELECT count(*) FROM (SELECT 1 FROM chunk_stems(?) LIMIT ?)"
    terms = {f'"{stem}"' for stem in stems}
    hits = {term: connection.execute(count, (term, COMMON)).fetchone()[0] for term in terms}
    match = " OR ".join(term for term in terms if 0 < hits[term] < COMMON)
    match = match or " AND ".join(term for term in terms if hits[term]) or '""'
    query = """
        WITH best AS (SELECT rowid, rank FROM chunk_stems(?) ORDER BY rank LIMIT 200)
        SELECT id FROM (
            SELECT id, rank, row_number() OVER (PARTITION BY file_id ORDER BY rank) AS place
            FROM best JOIN chunks ON chunks.id = best.rowid
        ) WHERE place <= ? ORDER BY rank LIMIT ?
    """
    return [row["id"] for row in connection.execute(query, (match, CHUNKS_OF_A_FILE, BEST_CHUNKS))]


def _nearness(rows: Sequence[sqlite3.Row], meaning: Floats) -> Iterator[tuple[str, float]]:
    for row in (row for row in rows if row["vectors"]):
        sentences = sentences_of(blocks_from_json(row["blocks"]))
        yield from zip(sentences, cosines(row["vectors"], meaning).tolist(), strict=False)


def _headed(row: sqlite3.Row) -> tuple[Block, ...]:
    blocks = blocks_from_json(row["blocks"])
    needs_heading = row["heading"] and blocks[0].kind != "heading"
    return (Block("heading", row["heading"], LOWEST_LEVEL), *blocks) if needs_heading else blocks
