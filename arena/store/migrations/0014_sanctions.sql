-- What must outlive /forget. `digest` is a keyed hash of the subject and the user.
CREATE TABLE sanctions (
    kind    TEXT NOT NULL,
    subject BIGINT NOT NULL,
    digest  TEXT NOT NULL,
    server  BIGINT NOT NULL,
    value   TEXT NOT NULL,
    expires DOUBLE PRECISION,
    PRIMARY KEY (kind, subject, digest)
);
CREATE INDEX sanctions_expiring ON sanctions (expires) WHERE expires IS NOT NULL;

-- SQL cannot hash. The bot does that to these rows when it makes the key, at its next start.
INSERT INTO sanctions SELECT 'ladder-ban', server, digest, server, '', NULL FROM bans;
INSERT INTO sanctions
SELECT 'no-shows', 0, '0:' || user_id, 0, '{"times":' || times || ',"latest":' || latest || '}',
       latest + 604800
FROM no_shows;
DROP TABLE bans;
