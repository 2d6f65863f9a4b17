-- Each `body` is the whole value as JSON. The other columns are those that a query needs.

CREATE TABLE tournaments (
    id       BIGINT PRIMARY KEY,
    server   BIGINT NOT NULL,
    name_key TEXT NOT NULL,
    ended    BOOLEAN NOT NULL,
    revision INTEGER NOT NULL,
    -- The public message, and the revision that it shows.
    message  BIGINT,
    shown    INTEGER NOT NULL DEFAULT 0,
    body     TEXT NOT NULL
);
CREATE INDEX tournaments_by_server ON tournaments (server, id);
CREATE INDEX tournaments_by_name ON tournaments (server, name_key, id);
CREATE INDEX tournaments_unfinished ON tournaments (server, id) WHERE NOT ended;

CREATE TABLE entrants (
    tournament BIGINT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    user_id    BIGINT,
    won        BOOLEAN NOT NULL,
    body       TEXT NOT NULL,
    PRIMARY KEY (tournament, number)
);
CREATE UNIQUE INDEX entrants_by_user ON entrants (user_id, tournament);

CREATE TABLE pairings (
    tournament BIGINT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round      INTEGER NOT NULL,
    board      INTEGER NOT NULL,
    -- The match that will decide it, while that is being played.
    awaits     BIGINT,
    body       TEXT NOT NULL,
    PRIMARY KEY (tournament, round, board)
);
CREATE UNIQUE INDEX pairings_by_match ON pairings (awaits) WHERE awaits IS NOT NULL;
