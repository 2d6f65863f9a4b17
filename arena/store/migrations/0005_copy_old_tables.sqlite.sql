INSERT INTO servers SELECT id, settings, removed_at FROM old_servers;
INSERT INTO challenges SELECT id, server, challenger, opponent, body FROM old_challenges;
INSERT INTO rosters SELECT id, heroes FROM old_rosters;
INSERT INTO notes SELECT key, value FROM old_notes;
INSERT INTO armies SELECT user, key, name, code FROM old_armies;
INSERT INTO drafts SELECT user, name, code FROM old_drafts;

-- The numbers of erased matches stay used.
INSERT INTO sqlite_sequence SELECT 'matches', seq FROM sqlite_sequence WHERE name = 'old_matches';
INSERT INTO matches
SELECT id, server, south, south_name, south_handle, north, north_name, north_handle, started,
       roster, seed, terms, 0, version, running, mover, turn,
       serial, coalesce(owed_since, started), opened_by, notice IS 'downtime', 0, state
FROM old_matches;

-- Running matches get new clocks as the bot starts, so `shown_at` only has to be no earlier.
INSERT INTO destinations
SELECT id, channel, 0, server, parent, private, NULL, NULL, TRUE, running,
       serial - (owed_since IS NOT NULL), deadline, message,
       CASE notice WHEN 'barred' THEN notice END
FROM old_matches;

INSERT INTO openings SELECT match, rules, position FROM old_openings;
INSERT INTO actions SELECT match, number, interaction, action, events FROM old_actions;
INSERT INTO results
SELECT id, match, server, user, opponent, score, old_rating, new_rating FROM old_results;
INSERT INTO standings
SELECT server, user, mu, sigma, round(mu * 60), wins, losses, draws FROM old_standings;

-- Newest first, so that the latest name is the one that is kept.
INSERT OR IGNORE INTO names
SELECT user, server, name FROM (
    SELECT id, south AS user, server, south_name AS name FROM old_matches
    UNION ALL SELECT id, north, server, north_name FROM old_matches
    UNION ALL SELECT 0, user, server, name FROM old_standings
) WHERE user != 0 ORDER BY id DESC;

INSERT INTO jobs (key, kind, payload, due, server, channel)
SELECT 'match:' || id || ':' || channel, 'board',
       '{"kind":"board","match":' || id || ',"channel":' || channel || '}', 0, server, channel
FROM old_matches WHERE running OR owed_since IS NOT NULL;

INSERT INTO jobs (key, kind, payload, due, server)
SELECT 'lapse-challenge:' || id, 'lapse-challenge',
       '{"kind":"lapse-challenge","challenge":' || id || '}', expires, server
FROM old_challenges;

INSERT INTO jobs (key, kind, payload, due, server)
SELECT 'erase-server:' || id, 'erase-server',
       '{"kind":"erase-server","server":' || id || '}', removed_at + 30 * 86400, id
FROM old_servers WHERE removed_at IS NOT NULL;

DROP TABLE old_actions;
DROP TABLE old_openings;
DROP TABLE old_results;
DROP TABLE old_standings;
DROP TABLE old_matches;
DROP TABLE old_rosters;
DROP TABLE old_challenges;
DROP TABLE old_servers;
DROP TABLE old_notes;
DROP TABLE old_armies;
DROP TABLE old_drafts;
