-- Only an SQLite file can hold results from before the column.
UPDATE results SET played = TRUE WHERE match_id IN (
    SELECT id FROM matches WHERE CASE WHEN json_valid(state) THEN
        json_extract(state, '$.tally.played.south') >= 2
        AND json_extract(state, '$.tally.played.north') >= 2
    END
);
