-- The file's first line, which says what it is.
ALTER TABLE files ADD COLUMN opening TEXT NOT NULL DEFAULT '';
-- The scanned pages, or the attachments, that could not be read.
ALTER TABLE files ADD COLUMN unread TEXT NOT NULL DEFAULT '';

-- A vector for each of a chunk's sentences. A chunk has no row until they are worked out.
CREATE TABLE meanings (
    chunk_id INTEGER PRIMARY KEY REFERENCES chunks (id) ON DELETE CASCADE,
    vectors BLOB NOT NULL
);

-- Every file is read again. Its old chunks serve until then.
UPDATE files SET signature = '';
