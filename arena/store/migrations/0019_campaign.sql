-- Each player's best result in each mission that they have begun, by the mission's id.
-- `heroes` has the ids of the heroes that they last chose for it, with spaces between.
CREATE TABLE mission_results (
    user_id BIGINT NOT NULL,
    mission TEXT NOT NULL,
    stars   INTEGER NOT NULL,
    defeats INTEGER NOT NULL,
    heroes  TEXT NOT NULL,
    PRIMARY KEY (user_id, mission)
);
