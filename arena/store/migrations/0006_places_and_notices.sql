-- A channel that the bot can reach only by replying, and the server that it is on, if any.
ALTER TABLE destinations ADD COLUMN reply_only BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE destinations ADD COLUMN foreign_server BIGINT;
-- The boards that still have their pictures, as JSON.
ALTER TABLE destinations ADD COLUMN standing TEXT NOT NULL DEFAULT '[]';
-- Where matches share a channel: the last interaction in which each player turned to this one.
ALTER TABLE destinations ADD COLUMN south_chose BIGINT NOT NULL DEFAULT 0;
ALTER TABLE destinations ADD COLUMN north_chose BIGINT NOT NULL DEFAULT 0;
-- The last turn that its player was sent a DM about.
ALTER TABLE destinations ADD COLUMN notified_turn INTEGER NOT NULL DEFAULT 0;

-- Which DMs each player wants, and whether they arrive.
CREATE TABLE subscriptions (
    user_id BIGINT PRIMARY KEY,
    body    TEXT NOT NULL
);
