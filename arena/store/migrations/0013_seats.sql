-- A level of the computer belongs to a seat, or to a challenge, and not to the terms.
ALTER TABLE matches ADD COLUMN south_level TEXT;
ALTER TABLE matches ADD COLUMN north_level TEXT;

UPDATE matches SET north_level = 'easy' WHERE terms LIKE '%"level":"easy"%';
UPDATE challenges SET body = '{"level":"easy",' || substr(body, 2) WHERE body LIKE '%"level":"easy"%';

UPDATE matches SET north_level = 'normal' WHERE terms LIKE '%"level":"normal"%';
UPDATE challenges SET body = '{"level":"normal",' || substr(body, 2) WHERE body LIKE '%"level":"normal"%';

UPDATE matches SET north_level = 'hard' WHERE terms LIKE '%"level":"hard"%';
UPDATE challenges SET body = '{"level":"hard",' || substr(body, 2) WHERE body LIKE '%"level":"hard"%';

UPDATE matches SET north_level = 'master' WHERE terms LIKE '%"level":"master"%';
UPDATE challenges SET body = '{"level":"master",' || substr(body, 2) WHERE body LIKE '%"level":"master"%';
