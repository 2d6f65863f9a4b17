-- Times are seconds since 1970, and ids other than a match's are Discord's. Server 0 is no server.

CREATE TABLE servers (
    id         BIGINT PRIMARY KEY,
    settings   TEXT NOT NULL DEFAULT '{}',
    removed_at DOUBLE PRECISION
);

CREATE TABLE players (
    id          BIGINT PRIMARY KEY,
    preferences TEXT NOT NULL
);

-- What each player was last called on each server where they have played.
CREATE TABLE names (
    user_id BIGINT NOT NULL,
    server  BIGINT NOT NULL,
    name    TEXT NOT NULL,
    PRIMARY KEY (user_id, server)
);

CREATE TABLE challenges (
    id         BIGINT PRIMARY KEY,
    server     BIGINT NOT NULL,
    challenger BIGINT NOT NULL,
    opponent   BIGINT,
    body       TEXT NOT NULL
);
CREATE INDEX challenges_by_challenger ON challenges (challenger);
CREATE INDEX challenges_by_opponent ON challenges (opponent);

-- Each set of hero figures that a match began with, kept once.
CREATE TABLE rosters (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    heroes TEXT NOT NULL
);

CREATE TABLE matches (
    -- Never reused, since old buttons carry it.
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    server         BIGINT NOT NULL,
    south          BIGINT NOT NULL,
    south_name     TEXT NOT NULL,
    south_handle   TEXT NOT NULL,
    north          BIGINT NOT NULL,
    north_name     TEXT NOT NULL,
    north_handle   TEXT NOT NULL,
    started        DOUBLE PRECISION NOT NULL,
    roster         BIGINT NOT NULL REFERENCES rosters,
    seed           BYTEA NOT NULL,
    terms          TEXT NOT NULL,
    revision       INTEGER NOT NULL,
    version        INTEGER NOT NULL,
    running        BOOLEAN NOT NULL,
    mover          TEXT NOT NULL,
    turn           INTEGER NOT NULL,
    -- The newest board.
    serial         INTEGER NOT NULL,
    since          DOUBLE PRECISION NOT NULL,
    opened_by      BIGINT,
    after_downtime BOOLEAN NOT NULL,
    extra_time     DOUBLE PRECISION NOT NULL,
    state          TEXT NOT NULL
);
CREATE INDEX matches_by_server ON matches (server, id);
CREATE INDEX matches_by_south ON matches (south, running);
CREATE INDEX matches_by_north ON matches (north, running);

-- Where each match is shown. A board is pending there while `shown` is below the match's serial.
CREATE TABLE destinations (
    match_id  BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    channel   BIGINT NOT NULL,
    ordinal   INTEGER NOT NULL,
    server    BIGINT NOT NULL,
    parent    BIGINT,
    private   BOOLEAN NOT NULL,
    side      TEXT,
    language  TEXT,
    exclusive BOOLEAN NOT NULL,
    running   BOOLEAN NOT NULL,
    shown     INTEGER NOT NULL,
    shown_at  DOUBLE PRECISION,
    message   BIGINT,
    trouble   TEXT,
    PRIMARY KEY (match_id, channel)
);
CREATE UNIQUE INDEX destinations_exclusive ON destinations (channel) WHERE running AND exclusive;
CREATE INDEX destinations_by_channel ON destinations (channel, running, match_id);
CREATE INDEX destinations_by_server ON destinations (server, running);
CREATE INDEX destinations_running ON destinations (match_id) WHERE running;

-- Apart from its match, so that an action does not write it again.
CREATE TABLE openings (
    match_id BIGINT PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    rules    INTEGER NOT NULL,
    snapshot TEXT NOT NULL
);

CREATE TABLE actions (
    match_id    BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    interaction BIGINT,
    action      TEXT NOT NULL,
    events      TEXT NOT NULL,
    PRIMARY KEY (match_id, number)
);
CREATE UNIQUE INDEX actions_act_once ON actions (interaction) WHERE interaction IS NOT NULL;

CREATE TABLE shares (
    match_id BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    channel  BIGINT NOT NULL,
    what     TEXT NOT NULL,
    PRIMARY KEY (match_id, channel, what)
);

-- Everything that is due later. While a job is leased, `due` is the end of the lease.
CREATE TABLE jobs (
    key      TEXT PRIMARY KEY,
    kind     TEXT NOT NULL,
    payload  TEXT NOT NULL,
    due      DOUBLE PRECISION NOT NULL,
    server   BIGINT NOT NULL,
    channel  BIGINT,
    lease    BIGINT,
    failures INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX jobs_by_due ON jobs (due);
CREATE INDEX jobs_by_channel ON jobs (channel) WHERE channel IS NOT NULL;

CREATE TABLE notes (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE standings (
    server  BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    mu      DOUBLE PRECISION NOT NULL,
    sigma   DOUBLE PRECISION NOT NULL,
    rating  INTEGER NOT NULL,
    wins    INTEGER NOT NULL,
    losses  INTEGER NOT NULL,
    draws   INTEGER NOT NULL,
    PRIMARY KEY (server, user_id)
);
CREATE INDEX standings_ranked ON standings (server, rating DESC, user_id);

-- One row for each player of a match that has a result. The key lets a match count only once.
CREATE TABLE results (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id   BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    server     BIGINT NOT NULL,
    user_id    BIGINT NOT NULL,
    opponent   BIGINT NOT NULL,
    score      DOUBLE PRECISION NOT NULL,
    old_rating INTEGER,
    new_rating INTEGER,
    UNIQUE (match_id, user_id)
);
CREATE INDEX results_by_user ON results (user_id, server, opponent);

CREATE TABLE armies (
    user_id BIGINT NOT NULL,
    key     TEXT NOT NULL,
    name    TEXT NOT NULL,
    code    TEXT NOT NULL,
    PRIMARY KEY (user_id, key)
);

-- The army in each user's editor.
CREATE TABLE drafts (
    user_id BIGINT PRIMARY KEY,
    name    TEXT NOT NULL,
    code    TEXT NOT NULL
);
