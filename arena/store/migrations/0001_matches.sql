-- Times are seconds since 1970, and ids other than a match's are Discord's.

CREATE TABLE servers (
    id         INTEGER PRIMARY KEY,
    settings   TEXT NOT NULL DEFAULT '{}',
    removed_at REAL
);
CREATE INDEX servers_removed ON servers (removed_at) WHERE removed_at IS NOT NULL;

CREATE TABLE challenges (
    id         INTEGER PRIMARY KEY,
    server     INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    challenger INTEGER NOT NULL,
    opponent   INTEGER,
    expires    REAL NOT NULL,
    body       TEXT NOT NULL
);
CREATE INDEX challenges_expiry ON challenges (expires);
CREATE INDEX challenges_by_challenger ON challenges (challenger);

-- Each set of hero figures that a match began with, kept once.
CREATE TABLE rosters (
    id     INTEGER PRIMARY KEY,
    heroes TEXT NOT NULL UNIQUE
);

CREATE TABLE matches (
    -- Never reused, since old buttons carry it.
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    server       INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel      INTEGER NOT NULL,
    parent       INTEGER,
    private      INTEGER NOT NULL,
    south        INTEGER NOT NULL,
    south_name   TEXT NOT NULL,
    south_handle TEXT NOT NULL,
    north        INTEGER NOT NULL,
    north_name   TEXT NOT NULL,
    north_handle TEXT NOT NULL,
    started      REAL NOT NULL,
    running      INTEGER NOT NULL DEFAULT 1,
    mover        TEXT NOT NULL,
    turn         INTEGER NOT NULL,
    version      INTEGER NOT NULL DEFAULT 0,
    serial       INTEGER NOT NULL DEFAULT 0,
    owed_since   REAL,
    due          REAL,
    opened_by    INTEGER,
    notice       TEXT,
    message      INTEGER,
    deadline     REAL,
    roster       INTEGER NOT NULL REFERENCES rosters,
    seed         BLOB NOT NULL,
    terms        TEXT NOT NULL,
    state        TEXT NOT NULL
);
CREATE UNIQUE INDEX matches_one_per_channel ON matches (channel) WHERE running;
CREATE INDEX matches_running ON matches (server) WHERE running;
CREATE INDEX matches_due ON matches (due) WHERE due IS NOT NULL;
CREATE INDEX matches_owed ON matches (channel) WHERE owed_since IS NOT NULL;
CREATE INDEX matches_by_channel ON matches (channel, id);
CREATE INDEX matches_by_server ON matches (server, id);
CREATE INDEX matches_by_south ON matches (south);
CREATE INDEX matches_by_north ON matches (north);

-- Apart from its match, so that an action does not write it again.
CREATE TABLE openings (
    match    INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    rules    INTEGER NOT NULL,
    position TEXT NOT NULL
);

CREATE TABLE actions (
    match       INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    interaction INTEGER,
    action      TEXT NOT NULL,
    events      TEXT NOT NULL,
    PRIMARY KEY (match, number)
) WITHOUT ROWID;
CREATE UNIQUE INDEX actions_act_once ON actions (interaction) WHERE interaction IS NOT NULL;

CREATE TABLE notes (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
