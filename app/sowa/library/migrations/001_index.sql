CREATE TABLE files (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    uploaded INTEGER NOT NULL,
    -- Changes when the file does.
    signature TEXT NOT NULL,
    -- The key of the message that says why it could not be read.
    problem TEXT
);

CREATE TABLE chunks (
    id INTEGER PRIMARY KEY,
    file_id TEXT NOT NULL REFERENCES files (id) ON DELETE CASCADE,
    page INTEGER,
    -- The last heading before it.
    heading TEXT NOT NULL,
    blocks TEXT NOT NULL
);
CREATE INDEX chunks_by_file ON chunks (file_id, id);

CREATE VIRTUAL TABLE chunk_stems USING fts5 (stems);
CREATE TRIGGER forget_stems AFTER DELETE ON chunks BEGIN
    DELETE FROM chunk_stems WHERE rowid = old.id;
END;
