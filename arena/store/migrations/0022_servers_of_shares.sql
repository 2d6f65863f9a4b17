-- A share is erased with its server. One with no server may be in a DM, and goes with a player.
ALTER TABLE shares ADD COLUMN server BIGINT NOT NULL DEFAULT 0;

UPDATE shares SET server = coalesce(
    (SELECT max(d.server) FROM destinations d WHERE d.channel = shares.channel), 0
);

DELETE FROM shares WHERE server = 0
    AND EXISTS (SELECT 1 FROM matches WHERE id = shares.match_id AND 0 IN (south, north));
