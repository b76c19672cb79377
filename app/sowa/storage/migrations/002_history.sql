ALTER TABLE chats ADD COLUMN pinned INTEGER NOT NULL DEFAULT 0;
DROP INDEX chats_by_update;
CREATE INDEX chats_in_list ON chats (pinned, updated_at);

-- The turn that this one follows. Turns with the same parent are versions of each other.
ALTER TABLE turns ADD COLUMN parent_id INTEGER;
UPDATE turns SET parent_id = (
    SELECT max(id) FROM turns AS earlier WHERE earlier.chat_id = turns.chat_id AND earlier.id < turns.id
);

-- A row for each turn, under its id. Sowa folds the words itself, since SQLite leaves ł alone.
CREATE VIRTUAL TABLE turn_words USING fts5 (words, detail = none);
INSERT INTO turn_words (rowid, words)
SELECT turns.id, fold(iif(parent_id IS NULL, title, '') || ' ' || question || ' ' || answer)
FROM turns JOIN chats ON chats.id = chat_id;

CREATE TABLE blocked_sites (site TEXT PRIMARY KEY);
