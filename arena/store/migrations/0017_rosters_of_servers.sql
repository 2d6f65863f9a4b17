-- Each roster that a server has published. The newest applies to its new matches.
CREATE TABLE roster_versions (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    server      BIGINT NOT NULL,
    number      INTEGER NOT NULL,
    published   DOUBLE PRECISION NOT NULL,
    -- NULL stands for the host's roster, whatever that is at the time.
    roster      TEXT,
    -- How many running tournaments play with it.
    tournaments INTEGER NOT NULL DEFAULT 0,
    announced   BOOLEAN NOT NULL DEFAULT FALSE,
    UNIQUE (server, number)
);

-- What an admin has uploaded and not yet published.
CREATE TABLE roster_drafts (
    server  BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    expires DOUBLE PRECISION NOT NULL,
    body    TEXT NOT NULL,
    PRIMARY KEY (server, user_id)
);
