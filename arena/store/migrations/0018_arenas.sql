-- An arena's match is `scored` once its entrants' rows hold its points. A change does not read it.
ALTER TABLE pairings ADD COLUMN scored BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX pairings_unscored ON pairings (tournament, scored);

-- A ruling finds one entrant's scored matches by these. Rows from before arenas lack them.
ALTER TABLE pairings ADD COLUMN first_entrant INTEGER;
ALTER TABLE pairings ADD COLUMN second_entrant INTEGER;
CREATE INDEX pairings_by_first ON pairings (tournament, first_entrant);
CREATE INDEX pairings_by_second ON pairings (tournament, second_entrant);

-- The featured board's message and what it shows, as JSON.
ALTER TABLE tournaments ADD COLUMN featured TEXT;
