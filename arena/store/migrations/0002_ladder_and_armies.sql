CREATE TABLE standings (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user   INTEGER NOT NULL,
    name   TEXT NOT NULL,
    mu     REAL NOT NULL,
    sigma  REAL NOT NULL,
    wins   INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    draws  INTEGER NOT NULL,
    PRIMARY KEY (server, user)
) WITHOUT ROWID;
CREATE INDEX standings_ranked ON standings (server, mu DESC);

-- One row for each player of a match that has a result. The key lets a match count only once.
CREATE TABLE results (
    id         INTEGER PRIMARY KEY,
    match      INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    server     INTEGER NOT NULL,
    user       INTEGER NOT NULL,
    opponent   INTEGER NOT NULL,
    score      REAL NOT NULL,
    old_rating INTEGER,
    new_rating INTEGER,
    UNIQUE (match, user)
);
CREATE INDEX results_by_user ON results (user, server, opponent);

CREATE TABLE armies (
    user INTEGER NOT NULL,
    key  TEXT NOT NULL,
    name TEXT NOT NULL,
    code TEXT NOT NULL,
    PRIMARY KEY (user, key)
) WITHOUT ROWID;

-- The army in each user's editor.
CREATE TABLE drafts (
    user INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    code TEXT NOT NULL
);
