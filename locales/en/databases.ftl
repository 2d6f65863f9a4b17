cli-transferred = Rows copied to { $path } and checked: { $rows }. Set BLIGHTWOOD_DB to it, and start the bot.
check-server = ok: the database { $path } answers (schema { $version }; matches: { $matches }; running matches: { $running })
    .unprepared = { $version ->
            [0] note: the database { $path } answers and is empty, so the bot will start with no matches
           *[other] note: the database { $path } answers, and will be upgraded from schema { $version } at the next start
        }

refusal-bad-database-url = That database URL cannot be read. Write it as postgresql://user:password@host:5432/name, with any @ / ? # or % in the password percent-encoded (@ is %40).
refusal-postgres-missing = PostgreSQL needs the "postgres" extra. In the clone, run: pip install -c constraints.txt '.[postgres]'
refusal-use-pg-dump = Back up PostgreSQL with its own tool, which is safe while matches run: pg_dump --format=custom --file=FILE "$BLIGHTWOOD_DB"
refusal-target-not-empty = The database { $path } is not empty, and was left untouched. Give a new file or an empty database.
refusal-copy-differs = The copy of the table { $table } differs from the original, so nothing was kept. The original is unchanged; run `blightwood check` on it.
refusal-transfer-failed = The transfer stopped ({ $cause }). The original is unchanged. Check both databases, and try again.
refusal-commit-unknown = I lost my database at that very moment ({ $cause }), so I cannot tell whether that was done. It will not cost you a turn. Look again in a moment: `/board` shows how a match stands.

check-processes = ok: this process runs { $shards ->
        [all] all shards
       *[other] the shards { $shards }
    }, and { $metrics ->
        [off] serves no metrics
       *[other] serves /health and /metrics at { $metrics }
    }
refusal-bad-shards = BLIGHTWOOD_SHARDS is "{ $text }". Give this process's shards, counted from 0, and then the number of all shards: 0-1/4 runs the first two of four.
refusal-shards-taken = This process would run the shards { $wanted }, and another on the same database runs { $running }. Give each process its own part of the same total in BLIGHTWOOD_SHARDS, or stop the other.
refusal-bad-metrics-address = BLIGHTWOOD_METRICS is "{ $text }". Give a port, such as 9100, or an address and a port, such as 0.0.0.0:9100.
refusal-metrics-port-taken = Cannot serve metrics at { $text }. Choose another port or address in BLIGHTWOOD_METRICS.
