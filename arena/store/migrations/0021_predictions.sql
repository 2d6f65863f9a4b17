-- A spectator's pick. `server` and `channel` are those of the board that it was made on.
CREATE TABLE predictions (
    match_id BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id  BIGINT NOT NULL,
    server   BIGINT NOT NULL,
    channel  BIGINT NOT NULL,
    side     TEXT NOT NULL,
    made     DOUBLE PRECISION NOT NULL,
    -- NULL while the match runs, and if it counts for nobody.
    correct  BOOLEAN,
    PRIMARY KEY (match_id, user_id)
);
CREATE INDEX predictions_by_server ON predictions (server);
CREATE INDEX predictions_by_user ON predictions (user_id);
