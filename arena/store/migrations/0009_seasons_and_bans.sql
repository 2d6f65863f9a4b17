-- The seasons that have ended. A ladder's present season is the one after its last row here.
CREATE TABLE seasons (
    server BIGINT NOT NULL,
    season INTEGER NOT NULL,
    ended  DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (server, season)
);

-- A ban outlives /forget, so it holds a hash of the server and the user in place of the user's id.
CREATE TABLE bans (
    server BIGINT NOT NULL,
    digest TEXT NOT NULL,
    PRIMARY KEY (server, digest)
);

ALTER TABLE results ADD COLUMN season INTEGER NOT NULL DEFAULT 1;
ALTER TABLE results ADD COLUMN ended DOUBLE PRECISION NOT NULL DEFAULT 0;
-- Whether each side played two turns or more.
ALTER TABLE results ADD COLUMN played BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE results ADD COLUMN voided BOOLEAN NOT NULL DEFAULT FALSE;
-- The player's exact skill before a rated match. Matches rated by version 0.1 lack it.
ALTER TABLE results ADD COLUMN old_mu DOUBLE PRECISION;
ALTER TABLE results ADD COLUMN old_sigma DOUBLE PRECISION;
UPDATE results SET ended = (SELECT since FROM matches WHERE matches.id = results.match_id);
CREATE INDEX results_rated_by_user ON results (user_id, server, season, id)
    WHERE new_rating IS NOT NULL;
CREATE INDEX results_rated ON results (server, season, id) WHERE new_rating IS NOT NULL;

DROP INDEX standings_ranked;
ALTER TABLE standings RENAME TO old_standings;
CREATE TABLE standings (
    server      BIGINT NOT NULL,
    season      INTEGER NOT NULL,
    user_id     BIGINT NOT NULL,
    mu          DOUBLE PRECISION NOT NULL,
    sigma       DOUBLE PRECISION NOT NULL,
    rating      INTEGER NOT NULL,
    proven      INTEGER NOT NULL,
    wins        INTEGER NOT NULL,
    losses      INTEGER NOT NULL,
    draws       INTEGER NOT NULL,
    -- 0 is ranked, 1 provisional and 2 idle.
    section     INTEGER NOT NULL,
    last_played DOUBLE PRECISION NOT NULL,
    banned      BOOLEAN NOT NULL DEFAULT FALSE,
    CONSTRAINT standings_key PRIMARY KEY (user_id, server, season)
);
INSERT INTO standings
SELECT server, 1, user_id, mu, sigma, rating, round((mu - 2 * sigma) * 60), wins, losses, draws,
       CASE WHEN wins + losses + draws < 5 THEN 1 ELSE 0 END,
       coalesce((SELECT max(ended) FROM results r WHERE r.user_id = s.user_id
                 AND r.server = s.server AND r.new_rating IS NOT NULL), 0),
       FALSE
FROM old_standings s;
DROP TABLE old_standings;
CREATE INDEX standings_ranked ON standings (server, season, banned, section, proven DESC, user_id);
CREATE INDEX standings_active ON standings (server, season, last_played) WHERE section < 2;
