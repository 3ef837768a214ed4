-- A store in format 1, with every kind of log entry. Never edit it: a later format must still read it.
PRAGMA user_version = 1;
CREATE TABLE tables (code TEXT PRIMARY KEY, record TEXT NOT NULL, saved_at INTEGER NOT NULL);
CREATE TABLE log (code TEXT NOT NULL, position INTEGER NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (code, position)) WITHOUT ROWID;
CREATE TABLE damaged (code TEXT NOT NULL, record TEXT NOT NULL, log TEXT NOT NULL, found_at INTEGER NOT NULL);
CREATE TABLE replays (id TEXT PRIMARY KEY, expires_at INTEGER NOT NULL, replay TEXT NOT NULL);
CREATE INDEX replays_by_expiry ON replays (expires_at);
INSERT INTO replays VALUES ('rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr', 9000000000000, '{}');
INSERT INTO tables VALUES ('BCDF', '{"code":"BCDF","hostKey":"hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh","players":[{"id":1,"name":"Ann","look":0,"key":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","claimant":null,"sittingOut":false,"host":true},{"id":3,"name":"Zoë","look":1,"key":"zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz","claimant":"ccccccccccccccccccccccccccccccccccccccccccc","sittingOut":false,"host":false}],"nextPlayerId":4,"notices":[{"key":"kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk","notice":"kicked"}],"game":"duel","settings":{"duel":{"target":3,"overcharge":"automatic"}},"tempo":{"pace":"relaxed","narrator":"human"},"locked":true,"baseTurn":1,"match":{"version":1,"header":{"seats":2,"settings":{"target":3,"overcharge":"automatic"},"seed":"5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e","tempo":{"pace":"normal","narrator":"automatic"}},"seats":[{"player":1,"name":"Ann","look":0},{"player":3,"name":"Zoë","look":1}],"pausedByHost":false}}', 1700000000000);
INSERT INTO log VALUES ('BCDF', 0, '{"type":"act","actor":0,"action":{"type":"lock","move":"charge"},"at":900}');
INSERT INTO log VALUES ('BCDF', 1, '{"type":"addTime","ms":15000,"at":1000}');
INSERT INTO log VALUES ('BCDF', 2, '{"type":"timeout","at":2000}');
INSERT INTO log VALUES ('BCDF', 3, '{"type":"expire","at":9000}');
INSERT INTO log VALUES ('BCDF', 4, '{"type":"tempo","tempo":{"pace":"relaxed","narrator":"human"},"at":9500}');
INSERT INTO log VALUES ('BCDF', 5, '{"type":"act","actor":0,"action":{"type":"lock","move":"blast"},"at":9900}');
