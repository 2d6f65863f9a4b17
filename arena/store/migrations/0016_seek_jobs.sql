-- No-shows are sanctions, and one kind of job closes all of a seek's messages.
DROP TABLE no_shows;
DELETE FROM jobs WHERE kind = 'clear-no-shows';
UPDATE jobs SET kind = 'close-seek', payload = replace(payload, 'tell-seek-closed', 'close-seek')
WHERE kind = 'tell-seek-closed';
