-- A database as Sowa 0.1 wrote it.
BEGIN TRANSACTION;
CREATE TABLE chats (
    id TEXT PRIMARY KEY,
    title TEXT NOT NULL,
    created_at TEXT NOT NULL,
    updated_at TEXT NOT NULL
);
INSERT INTO "chats" VALUES('e86925dcfd80f710deb49085','When does the Oakport ferry leave?','2027-01-02T13:48:51.859+00:00','2027-01-02T13:48:51.882+00:00');
INSERT INTO "chats" VALUES('f3e0428effde9cbec35cf550','Who is the mayor?','2027-01-02T13:48:51.887+00:00','2027-01-02T13:48:51.887+00:00');
INSERT INTO "chats" VALUES('1dc657f5063fd1f2cb694c83','Tell me a story','2027-01-02T13:48:51.901+00:00','2027-01-02T13:48:51.901+00:00');
CREATE TABLE daily_searches (
    day TEXT PRIMARY KEY,
    searches INTEGER NOT NULL
);
INSERT INTO "daily_searches" VALUES('2027-01-02',1);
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
INSERT INTO "turns" VALUES(1,'e86925dcfd80f710deb49085','2027-01-02T13:48:51.859+00:00','When does the Oakport ferry leave?','done','It leaves at 14:35 [1]. It has 9 decks [1].','{"query": {"text": "When does the Oakport ferry leave?", "locale": "en"}, "sources": [{"n": 1, "title": "Oakport ferry", "url": "https://oakport.example/ferry", "published": "2026-03-14", "passages": ["The Oakport ferry leaves at 14:35 and carries 240 passengers."]}], "quote": {"text": "The Oakport ferry leaves at 14:35 and carries 240 passengers.", "n": 1}, "sentences": [{"text": "It leaves at 14:35.", "sources": [1], "supported": true}, {"text": "It has 9 decks.", "sources": [1], "supported": false}], "searched": true, "timings": {"decision": 0.005, "query": 0.006, "search": 0.011, "pages": 0.013, "evidence": 0.014, "first_token": 0.016, "done": 0.02}}');
INSERT INTO "turns" VALUES(2,'e86925dcfd80f710deb49085','2027-01-02T13:48:51.882+00:00','dziękuję','done','Proszę bardzo, pozdrów Łódź.','{"sentences": [{"text": "Proszę bardzo, pozdrów Łódź.", "sources": [], "supported": null}], "searched": false, "sources": [], "timings": {"decision": 0.001, "first_token": 0.002, "done": 0.003}}');
INSERT INTO "turns" VALUES(3,'f3e0428effde9cbec35cf550','2027-01-02T13:48:51.887+00:00','Who is the mayor?','failed','','{"query": {"text": "Who is the mayor?", "locale": "en"}, "sources": [], "notices": [{"code": "search_unavailable", "message": "The search service sent something other than results (HTTP 502). Check SOWA_SEARXNG_URL."}], "error": {"code": "model_unavailable", "message": "There are no sources, and the model cannot answer either. The model server reported an error (HTTP 500). Its log has the cause."}}');
INSERT INTO "turns" VALUES(4,'1dc657f5063fd1f2cb694c83','2027-01-02T13:48:51.901+00:00','Tell me a story','running','word word word word word word word word word word word','{"sentences": []}');
CREATE INDEX chats_by_update ON chats (updated_at);
CREATE INDEX turns_by_chat ON turns (chat_id, id);
CREATE INDEX running_turns ON turns (state) WHERE state = 'running';
COMMIT;
PRAGMA user_version = 1;
