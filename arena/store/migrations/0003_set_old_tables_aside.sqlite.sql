-- The first two migrations are in SQLite's own dialect. This one moves their tables out of the way,
-- the next creates tables that PostgreSQL accepts too, and the one after copies the rows over.
-- A PostgreSQL database begins at the next one, and skips every file named *.sqlite.sql.

ALTER TABLE servers RENAME TO old_servers;
ALTER TABLE challenges RENAME TO old_challenges;
ALTER TABLE rosters RENAME TO old_rosters;
ALTER TABLE matches RENAME TO old_matches;
ALTER TABLE openings RENAME TO old_openings;
ALTER TABLE actions RENAME TO old_actions;
ALTER TABLE notes RENAME TO old_notes;
ALTER TABLE standings RENAME TO old_standings;
ALTER TABLE results RENAME TO old_results;
ALTER TABLE armies RENAME TO old_armies;
ALTER TABLE drafts RENAME TO old_drafts;

DROP INDEX challenges_by_challenger;
DROP INDEX matches_by_server;
DROP INDEX matches_by_south;
DROP INDEX matches_by_north;
DROP INDEX actions_act_once;
DROP INDEX standings_ranked;
DROP INDEX results_by_user;
