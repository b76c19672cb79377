-- A database as Sowa 0.2 wrote it.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE chats (
    id TEXT PRIMARY KEY,
    title TEXT NOT NULL,
    created_at TEXT NOT NULL,
    updated_at TEXT NOT NULL
, pinned INTEGER NOT NULL DEFAULT 0);
INSERT INTO chats VALUES('77114895e641a78f7eb383d5','When does the Oakport ferry leave?','2027-01-02T16:55:51.832+00:00','2027-01-02T16:55:51.891+00:00',0);
INSERT INTO chats VALUES('2d12a82fba54d201bc419317','Compare Oakport and Millbay ferries','2027-01-02T16:55:51.908+00:00','2027-01-02T16:55:51.908+00:00',0);
INSERT INTO chats VALUES('abe0e99dd30974ef30605bf6','Shed','2027-01-02T16:55:52.089+00:00','2027-01-02T16:55:52.117+00:00',1);
INSERT INTO chats VALUES('907bebd8472322a6da5151b6','Who is the mayor?','2027-01-02T16:55:52.150+00:00','2027-01-02T16:55:52.150+00:00',0);
INSERT INTO chats VALUES('f5195649e6a5e40cec3b7064','Tell me a story','2027-01-02T16:55:52.171+00:00','2027-01-02T16:55:52.171+00:00',0);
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
, parent_id INTEGER);
INSERT INTO turns VALUES(1,'77114895e641a78f7eb383d5','2027-01-02T16:55:51.832+00:00','When does the Oakport ferry leave?','done','It leaves at 14:35 [1]. It has 9 decks [1].','{"options": {}, "attachments": {}, "query": {"text": "When does the Oakport ferry leave?", "locale": "en", "time_range": null}, "queries": [{"text": "When does the Oakport ferry leave?", "locale": "en", "time_range": null}], "sources": [{"n": 1, "title": "Oakport ferry", "url": "https://oakport.example/0", "published": "2026-03-14", "passages": ["The Oakport ferry leaves at 14:35 and carries 240 passengers."]}], "pages": [{"url": "https://oakport.example/0", "read": true}], "quote": {"text": "The Oakport ferry leaves at 14:35 and carries 240 passengers.", "n": 1}, "sentences": [{"text": "It leaves at 14:35.", "sources": [1], "supported": true}, {"text": "It has 9 decks.", "sources": [1], "supported": false}], "searched": true, "timings": {"decision": 0.005, "query": 0.007, "search": 0.023, "pages": 0.033, "evidence": 0.036, "first_token": 0.043, "done": 0.052}, "related": []}',NULL);
INSERT INTO turns VALUES(2,'77114895e641a78f7eb383d5','2027-01-02T16:55:51.891+00:00','dziękuję','done','Proszę bardzo, pozdrów Łódź.','{"options": {}, "attachments": {}, "sentences": [{"text": "Proszę bardzo, pozdrów Łódź.", "sources": [], "supported": null}], "searched": false, "sources": [], "timings": {"decision": 0.001, "first_token": 0.007, "done": 0.011}, "related": []}',1);
INSERT INTO turns VALUES(3,'2d12a82fba54d201bc419317','2027-01-02T16:55:51.908+00:00','Compare Oakport and Millbay ferries','done',replace('### In short\n\nThe Oakport ferry leaves at 14:35 [1].\n\n### Oakport: ferries\n\nThe Oakport ferry leaves at 14:35 [1].\n\n### Not found\n\n- Millbay: ferries','\n',char(10)),'{"options": {"depth": "research", "time_range": "year"}, "attachments": {}, "steps": [{"text": "Compare Oakport and Millbay ferries", "state": "missing"}, {"text": "Oakport ferries", "state": "found"}, {"text": "Millbay ferries", "state": "missing"}], "query": {"text": "Compare Oakport and Millbay ferries", "locale": "en", "time_range": "year"}, "queries": [{"text": "Compare Oakport and Millbay ferries", "locale": "en", "time_range": "year"}, {"text": "Oakport ferries", "locale": "en", "time_range": "year"}, {"text": "Millbay ferries", "locale": "en", "time_range": "year"}], "pages": [{"url": "https://oakport.example/0", "read": true}, {"url": "https://oakport.example/0", "read": true}, {"url": "https://oakport.example/0", "read": true}], "sources": [{"n": 1, "title": "Oakport ferry", "url": "https://oakport.example/0", "published": "2026-03-14", "passages": ["Oakport ferry", "The Oakport ferry leaves at 14:35 and carries 240 passengers."]}], "sentences": [{"text": "The Oakport ferry leaves at 14:35.", "sources": [1], "supported": true}, {"text": "The Oakport ferry leaves at 14:35.", "sources": [1], "supported": true}], "searched": true, "timings": {"query": 0.002, "search": 0.015, "pages": 0.035, "evidence": 0.044, "first_token": 0.049, "done": 0.069}, "related": []}',NULL);
INSERT INTO turns VALUES(4,'abe0e99dd30974ef30605bf6','2027-01-02T16:55:52.089+00:00','Where is the shed key?','done','The shed key hangs behind the clock [1].','{"options": {"search": "never"}, "attachments": {"c8d2af997844dfb38f01b13a": "shed.txt"}, "sources": [{"n": 1, "title": "shed.txt", "url": "/library/c8d2af997844dfb38f01b13a", "published": null, "passages": ["The shed key hangs behind the clock."]}], "quote": {"text": "The shed key hangs behind the clock.", "n": 1}, "sentences": [{"text": "The shed key hangs behind the clock.", "sources": [1], "supported": true}], "searched": false, "timings": {"library": 0.004, "evidence": 0.004, "first_token": 0.016, "done": 0.022}, "related": []}',NULL);
INSERT INTO turns VALUES(5,'abe0e99dd30974ef30605bf6','2027-01-02T16:55:52.117+00:00','Where does the shed key hang?','done','The shed key hangs behind the clock [1].','{"options": {"search": "never"}, "attachments": {"c8d2af997844dfb38f01b13a": "shed.txt"}, "sources": [{"n": 1, "title": "shed.txt", "url": "/library/c8d2af997844dfb38f01b13a", "published": null, "passages": ["The shed key hangs behind the clock."]}], "quote": {"text": "The shed key hangs behind the clock.", "n": 1}, "sentences": [{"text": "The shed key hangs behind the clock.", "sources": [1], "supported": true}], "searched": false, "timings": {"library": 0.004, "evidence": 0.004, "first_token": 0.009, "done": 0.015}, "related": []}',NULL);
INSERT INTO turns VALUES(6,'907bebd8472322a6da5151b6','2027-01-02T16:55:52.150+00:00','Who is the mayor?','failed','','{"options": {}, "attachments": {}, "query": {"text": "Who is the mayor?", "locale": "en", "time_range": null}, "queries": [{"text": "Who is the mayor?", "locale": "en", "time_range": null}], "sources": [], "notices": [{"code": "search_unavailable", "message": "The search service sent something other than results (HTTP 502). Check SOWA_SEARXNG_URL."}], "error": {"code": "model_unavailable", "message": "There are no sources, and the model cannot answer either. The model server reported an error (HTTP 500). Its log has the cause."}}',NULL);
INSERT INTO turns VALUES(7,'f5195649e6a5e40cec3b7064','2027-01-02T16:55:52.171+00:00','Tell me a story','running','word word word word word word word word word word word','{"options": {}, "attachments": {}, "sentences": []}',NULL);
CREATE TABLE daily_searches (
    day TEXT PRIMARY KEY,
    searches INTEGER NOT NULL
);
INSERT INTO daily_searches VALUES('2027-01-02',4);
PRAGMA writable_schema=ON;
INSERT INTO sqlite_schema(type,name,tbl_name,rootpage,sql)VALUES('table','turn_words','turn_words',0,'CREATE VIRTUAL TABLE turn_words USING fts5 (words, detail = none)');
CREATE TABLE IF NOT EXISTS 'turn_words_data'(id INTEGER PRIMARY KEY, block BLOB);
INSERT INTO turn_words_data VALUES(1,X'076b');
INSERT INTO turn_words_data VALUES(10,X'00000000010e0e000e0101010201010301010401010501010601010701010801010901010a01010b01010c01010d01010e0101');
INSERT INTO turn_words_data VALUES(137438953473,X'000000320530646f657301010566657272790101056c656176650101076f616b706f72740101037468650101047768656e01040708080a06');
INSERT INTO turn_words_data VALUES(274877906945,X'0000006a0230310102013401010233350101013901010261740101056465636b730102036f657301000001056665727279010000010368617301010269740101056c656176650100000601730101076f616b706f7274010000010374686501000001047768656e01000004040405040508080a06050a040c08');
INSERT INTO turn_words_data VALUES(412316860417,X'0000000f0930647a69656b756a650204');
INSERT INTO turn_words_data VALUES(549755813889,X'000000330730626172647a6f020108647a69656b756a6502000001046c6f647a020107706f7a64726f77020205726f737a650204090d070a');
INSERT INTO turn_words_data VALUES(687194767361,X'000000320430616e64030107636f6d70617265030107666572726965730301076d696c6c6261790301076f616b706f72740304060a0a0a');
INSERT INTO turn_words_data VALUES(824633720833,X'0000007a023031030201340301023335030103616e64030000020174030107636f6d706172650300000107666572726965730300000501790302046f756e64030102696e0301066c65617665730301076d696c6c62617903000001036e6f740301076f616b706f7274030000010573686f7274030103746865030404040508040c0c040705090c060c08');
INSERT INTO turn_words_data VALUES(962072674305,X'00000024033069730401036b6579040104736865640401037468650401057768657265040405060706');
INSERT INTO turn_words_data VALUES(1099511627777,X'0000004b023031040106626568696e64040105636c6f636b04010568616e6773040102697304000001036b6579040000010473686564040000010374686504000001057768657265040000040409080807080908');
INSERT INTO turn_words_data VALUES(1236950581249,X'000000320530646f657305010468616e6705010269730501036b65790501047368656405010374686505010577686572650504070705060706');
INSERT INTO turn_words_data VALUES(1374389534721,X'00000059023031050106626568696e64050105636c6f636b050104646f6573050000010468616e67050000050173050102697305000001036b65790500000104736865640500000103746865050000010577686572650500000404090809090407080908');
INSERT INTO turn_words_data VALUES(1511828488193,X'0000007b0230310400000100000106626568696e640400000100000105636c6f636b0400000100000104646f6573050000010468616e6705000005017304000001000001026973040000010001036b657904000001000001047368656404000001000001037468650400000100000105776865726504000001000004090e0d090909090b0c0b');
INSERT INTO turn_words_data VALUES(1649267441665,X'0000001d033069730601056d61796f7206010374686506010377686f0604050806');
INSERT INTO turn_words_data VALUES(1786706395137,X'000000250330697306000001056d61796f720600000103746865060000010377686f06000004070a08');
INSERT INTO turn_words_data VALUES(1924145348609,X'0000001c0230610701026d6507010573746f727907010474656c6c0704040508');
CREATE TABLE IF NOT EXISTS 'turn_words_idx'(segid, term, pgno, PRIMARY KEY(segid, term)) WITHOUT ROWID;
INSERT INTO turn_words_idx VALUES(1,X'',2);
INSERT INTO turn_words_idx VALUES(2,X'',2);
INSERT INTO turn_words_idx VALUES(3,X'',2);
INSERT INTO turn_words_idx VALUES(4,X'',2);
INSERT INTO turn_words_idx VALUES(5,X'',2);
INSERT INTO turn_words_idx VALUES(6,X'',2);
INSERT INTO turn_words_idx VALUES(7,X'',2);
INSERT INTO turn_words_idx VALUES(8,X'',2);
INSERT INTO turn_words_idx VALUES(9,X'',2);
INSERT INTO turn_words_idx VALUES(10,X'',2);
INSERT INTO turn_words_idx VALUES(11,X'',2);
INSERT INTO turn_words_idx VALUES(12,X'',2);
INSERT INTO turn_words_idx VALUES(13,X'',2);
INSERT INTO turn_words_idx VALUES(14,X'',2);
CREATE TABLE IF NOT EXISTS 'turn_words_content'(id INTEGER PRIMARY KEY, c0);
INSERT INTO turn_words_content VALUES(1,'when does the oakport ferry leave? when does the oakport ferry leave? it leaves at 14:35 [1]. it has 9 decks [1].');
INSERT INTO turn_words_content VALUES(2,' dziekuje prosze bardzo, pozdrow lodz.');
INSERT INTO turn_words_content VALUES(3,replace('compare oakport and millbay ferries compare oakport and millbay ferries ### in short\n\nthe oakport ferry leaves at 14:35 [1].\n\n### oakport: ferries\n\nthe oakport ferry leaves at 14:35 [1].\n\n### not found\n\n- millbay: ferries','\n',char(10)));
INSERT INTO turn_words_content VALUES(4,'shed where is the shed key? the shed key hangs behind the clock [1].');
INSERT INTO turn_words_content VALUES(5,'shed where does the shed key hang? the shed key hangs behind the clock [1].');
INSERT INTO turn_words_content VALUES(6,'who is the mayor? who is the mayor? ');
INSERT INTO turn_words_content VALUES(7,'tell me a story tell me a story ');
CREATE TABLE IF NOT EXISTS 'turn_words_docsize'(id INTEGER PRIMARY KEY, sz BLOB);
INSERT INTO turn_words_docsize VALUES(1,X'17');
INSERT INTO turn_words_docsize VALUES(2,X'05');
INSERT INTO turn_words_docsize VALUES(3,X'22');
INSERT INTO turn_words_docsize VALUES(4,X'0e');
INSERT INTO turn_words_docsize VALUES(5,X'0f');
INSERT INTO turn_words_docsize VALUES(6,X'08');
INSERT INTO turn_words_docsize VALUES(7,X'08');
CREATE TABLE IF NOT EXISTS 'turn_words_config'(k PRIMARY KEY, v) WITHOUT ROWID;
INSERT INTO turn_words_config VALUES('version',4);
CREATE TABLE blocked_sites (site TEXT PRIMARY KEY);
INSERT INTO blocked_sites VALUES('spam.example');
CREATE TABLE attachments (
    id TEXT PRIMARY KEY,
    chat_id TEXT NOT NULL REFERENCES chats (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    -- JSON: its id, name and pages
    content TEXT NOT NULL
);
INSERT INTO attachments VALUES('c8d2af997844dfb38f01b13a','abe0e99dd30974ef30605bf6','shed.txt','{"id":"c8d2af997844dfb38f01b13a","name":"shed.txt","parts":[{"page":null,"blocks":[{"kind":"prose","text":"The shed key hangs behind the clock."}]}]}');
CREATE TABLE client_searches (
    day TEXT NOT NULL,
    client TEXT NOT NULL,
    searches INTEGER NOT NULL,
    PRIMARY KEY (day, client)
);
INSERT INTO client_searches VALUES('2027-01-02','99307e283e2665b6',4);
CREATE INDEX turns_by_chat ON turns (chat_id, id);
CREATE INDEX running_turns ON turns (state) WHERE state = 'running';
CREATE INDEX chats_in_list ON chats (pinned, updated_at);
CREATE INDEX attachments_by_chat ON attachments (chat_id);
PRAGMA writable_schema=OFF;
COMMIT;
PRAGMA user_version = 4;
