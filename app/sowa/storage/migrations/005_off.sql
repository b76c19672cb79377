-- While it is set, nothing goes out for the chat, whatever a request asks for.
ALTER TABLE chats ADD COLUMN off INTEGER NOT NULL DEFAULT 0;
