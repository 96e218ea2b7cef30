-- SQLite and PostgreSQL both take this. Never edit it: a database holds its checksum.

-- One row, which every server renews: see server/src/heartbeat.rs.
CREATE TABLE uptime (
    id BIGINT PRIMARY KEY,
    beat_ms BIGINT NOT NULL,
    game_ms BIGINT NOT NULL,
    grace_ms BIGINT NOT NULL
);

-- From when a room that never got under way may make way for a new one. Null once it is under way.
ALTER TABLE games ADD COLUMN abandoned_ms BIGINT;
-- Such a room was to be kept for 30 days from then. A name can't match, since its quotes are escaped.
UPDATE games SET abandoned_ms = expires_ms - 2592000000
WHERE room LIKE '%"round":0,%' AND room NOT LIKE '%"stage":"playing"%' AND room NOT LIKE '%"stage":"over"%';
CREATE INDEX games_by_abandonment ON games (abandoned_ms) WHERE abandoned_ms IS NOT NULL;
