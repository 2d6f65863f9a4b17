-- How far each player has come in each puzzle that they have tried.
CREATE TABLE puzzle_attempts (
    user_id  BIGINT NOT NULL,
    puzzle   INTEGER NOT NULL,
    finished BOOLEAN NOT NULL,
    body     TEXT NOT NULL,
    PRIMARY KEY (user_id, puzzle)
);

CREATE TABLE puzzle_streaks (
    user_id BIGINT PRIMARY KEY,
    body    TEXT NOT NULL
);

-- The last day, such as '2027-01-31', on which each channel got the daily puzzle.
CREATE TABLE puzzle_posts (
    server  BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel BIGINT NOT NULL,
    posted  TEXT NOT NULL,
    PRIMARY KEY (server, channel)
);

-- A review is whole once `done` of the match's turns is `total`.
CREATE TABLE reviews (
    match_id BIGINT PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    done     INTEGER NOT NULL,
    total    INTEGER NOT NULL,
    turns    TEXT NOT NULL
);
