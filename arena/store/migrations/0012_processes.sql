-- The processes that share this database: the shards that each runs, and its last sign of life.
CREATE TABLE processes (
    id     BIGINT PRIMARY KEY,
    shards TEXT NOT NULL,
    beat   DOUBLE PRECISION NOT NULL
);
