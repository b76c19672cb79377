-- Only the text of an attached file is kept, and only with its chat.
CREATE TABLE attachments (
    id TEXT PRIMARY KEY,
    chat_id TEXT NOT NULL REFERENCES chats (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    -- JSON: its id, name and pages
    content TEXT NOT NULL
);
CREATE INDEX attachments_by_chat ON attachments (chat_id);
