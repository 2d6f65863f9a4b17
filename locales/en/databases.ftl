cli-transferred = Rows copied to { $path } and checked: { $rows }. Set BLIGHTWOOD_DB to it, and start the bot.

refusal-bad-database-url = That database URL cannot be read. Write it as postgresql://user:password@host:5432/name, with any @ / ? # or % in the password percent-encoded (@ is %40).
refusal-postgres-missing = PostgreSQL needs the "postgres" extra. Repeat the command that installed Blightwood, with '.[demo,postgres]' as what to install.
refusal-use-pg-dump = Back up PostgreSQL with its own tool, which is safe while matches run: pg_dump --format=custom --file=FILE "$BLIGHTWOOD_DB"
refusal-target-not-empty = The database { $path } is not empty, and was left untouched. Give a new file or an empty database.
refusal-copy-differs = The copy of the table { $table } differs from the original, so nothing was kept. The original is unchanged; run `blightwood check` on it.
refusal-row-not-copied = The target refused the row of the table { $table } with { $row }, so nothing was kept. The original is unchanged. Mend or delete that row in it, and try again.
refusal-commit-unknown = I lost my database at that very moment ({ store-cause }), so I cannot tell whether that was done. It will not cost you a turn. Look again in a moment: `/board` shows how a match stands.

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

# Why a database failed. Any other cause is an error code.
store-cause = { $cause ->
        [locked] another program has it locked
        [read-only] the file or its folder cannot be read and written
        [no-folder] its folder does not exist, or is a file
        [long-name] the name is too long
        [full] the disk is full
        [disk] the disk could not read or write it
        [damaged] it is damaged
        [closed] it is closed
        [unreachable] there is no connection to its server
        [silent] its server does not answer
        [password] the server refused the user or the password
        [no-database] the server has no such database
        [options] its URL has wrong options
        [tls] a secure connection could not be made
        [crowded] its server takes no more connections
        [no-rights] its user may not create or change tables
        [standby] its server is read-only
        [encoding] its encoding is not UTF-8
        [pooler] its connection pooler is not in session mode
       *[other] error { $cause }
    }
store-advice = { $cause ->
        [locked] Close that program, and try again.
        [read-only] Give this user the right to write the folder and the files in it, or choose another path.
        [no-folder] Check the path.
        [long-name] Choose a shorter one.
        [full] Free some room, and try again.
        [disk] Check that the disk works and has room.
        [damaged] Restore a backup.
        [unreachable] Check that the server runs, and the host and port in the URL.
        [silent] Check the server, the network, and the host and port in the URL.
        [password] Check both in the URL, and that pg_hba.conf admits this machine.
        [no-database] Check its name, or create it: CREATE DATABASE name OWNER user;
        [options] Check the part after the "?".
        [tls] Check sslmode and the certificates in the URL against the server's.
        [crowded] Raise its limit: each of the bot's processes needs 5.
        [no-rights] Make that user the owner of the database and of any tables in it: ALTER DATABASE name OWNER TO user;
        [standby] Give the address of the primary server, and turn off default_transaction_read_only.
        [encoding] Make one that can hold any name: CREATE DATABASE name OWNER user ENCODING 'UTF8' TEMPLATE template0; `blightwood transfer` moves existing data there.
        [pooler] Set pool_mode = session, or connect to the server directly.
       *[other] Look that code up in the documentation of the database or the system.
    }
