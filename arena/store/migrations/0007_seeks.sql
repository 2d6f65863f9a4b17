-- A seek waits in a pool: its server's, or 0 for everywhere. Once paired, it stays until its match ends.
CREATE TABLE seeks (
    id       BIGINT PRIMARY KEY,
    user_id  BIGINT NOT NULL,
    server   BIGINT NOT NULL,
    pool     BIGINT NOT NULL,
    match_id BIGINT REFERENCES matches ON DELETE CASCADE,
    body     TEXT NOT NULL
);
CREATE INDEX seeks_waiting ON seeks (pool) WHERE match_id IS NULL;
CREATE INDEX seeks_by_user ON seeks (user_id);
CREATE INDEX seeks_by_server ON seeks (server);
CREATE INDEX seeks_by_match ON seeks (match_id) WHERE match_id IS NOT NULL;

-- How many paired matches each player has lately left unplayed, and when the last one was.
CREATE TABLE no_shows (
    user_id BIGINT PRIMARY KEY,
    times   INTEGER NOT NULL,
    latest  DOUBLE PRECISION NOT NULL
);

-- Whom each player refuses to meet again. `pair` is a hash of both ids, and outlasts `other`.
CREATE TABLE avoided (
    pair     TEXT PRIMARY KEY,
    user_id  BIGINT NOT NULL,
    other    BIGINT NOT NULL,
    name     TEXT NOT NULL,
    -- The match after which it was asked for. It may have been erased since.
    match_id BIGINT NOT NULL
);
CREATE INDEX avoided_by_user ON avoided (user_id, match_id);
CREATE INDEX avoided_by_other ON avoided (other);
