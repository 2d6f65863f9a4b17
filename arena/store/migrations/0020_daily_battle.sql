-- `day` is a date in UTC, such as 2026-01-31. `body` has the opening position and the dice's seed.
CREATE TABLE daily_battles (
    day  TEXT PRIMARY KEY,
    body TEXT NOT NULL
);

-- A player's scored try. `points` is NULL unless it ended on its own day.
-- The match is no foreign key, as the result outlives it.
CREATE TABLE daily_tries (
    user_id  BIGINT NOT NULL,
    day      TEXT NOT NULL,
    match_id BIGINT NOT NULL,
    points   INTEGER,
    turns    INTEGER,
    hp       INTEGER,
    PRIMARY KEY (user_id, day)
);

-- Where a result was shared. `audience` is a server, or a chat that belongs to none.
CREATE TABLE daily_shares (
    audience BIGINT NOT NULL,
    day      TEXT NOT NULL,
    user_id  BIGINT NOT NULL,
    PRIMARY KEY (audience, day, user_id),
    FOREIGN KEY (user_id, day) REFERENCES daily_tries (user_id, day) ON DELETE CASCADE
);
CREATE INDEX daily_shares_by_try ON daily_shares (user_id, day);
