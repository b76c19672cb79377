CREATE TABLE chats (
    id TEXT PRIMARY KEY,
    title TEXT NOT NULL,
    created_at TEXT NOT NULL,
    updated_at TEXT NOT NULL
);
CREATE INDEX chats_by_update ON chats (updated_at);

CREATE TABLE turns (
    id INTEGER PRIMARY KEY,
    chat_id TEXT NOT NULL REFERENCES chats (id) ON DELETE CASCADE,
    asked_at TEXT NOT NULL,
    question TEXT NOT NULL,
    -- running, done, stopped, interrupted or failed
    state TEXT NOT NULL,
    answer TEXT NOT NULL DEFAULT '',
    -- JSON: the query, sources, quote, sentences, notices, error and timings
    details TEXT NOT NULL DEFAULT '{}'
);
CREATE INDEX turns_by_chat ON turns (chat_id, id);
CREATE INDEX running_turns ON turns (state) WHERE state = 'running';

CREATE TABLE daily_searches (
    day TEXT PRIMARY KEY,
    searches INTEGER NOT NULL
);
