-- The number under which the opponent played this season before they used /forget.
ALTER TABLE results ADD COLUMN opponent_alias BIGINT;

-- Server -1 holds the nickname under which each player last played between servers.
INSERT INTO names
SELECT latest.user_id, -1, CASE WHEN south = latest.user_id THEN south_name ELSE north_name END
FROM matches JOIN (
    SELECT user_id, max(m.id) AS match_id
    FROM results r JOIN matches m ON m.id = r.match_id JOIN destinations d ON d.match_id = m.id
    WHERE r.server = 0 AND user_id > 0 AND d.server <> 0 AND d.ordinal < 2
      AND (d.side IS NULL OR d.side = CASE WHEN south = user_id THEN 'south' ELSE 'north' END)
    GROUP BY user_id
) latest ON latest.match_id = matches.id;
