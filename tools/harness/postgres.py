"""A real PostgreSQL server of the tests' own, on loopback."""

import contextlib
import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

PASSWORD = "s3cret/pass"
_NEWEST_FIRST = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
INITDB = shutil.which("initdb", path=os.pathsep.join([os.environ["PATH"], *_NEWEST_FIRST]))
PGBOUNCER = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")
MISSING = "PostgreSQL is not installed, so its tests are skipped (Debian: apt install postgresql)"
_INITDB_OPTIONS = "-N -U bot -A password --pwfile password -E UTF8 --locale C"


class Postgres:
    def __init__(self, *, durable=False):
        self._folder = Path(tempfile.mkdtemp())
        self._numbers = itertools.count(1)
        self._durable = durable
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]

    def __enter__(self):
        (self._folder / "password").write_text(PASSWORD)
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", *_INITDB_OPTIONS.split(), "data")
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync={'on' if self._durable else 'off'}"
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def kill(self):
        """As a crash would: no checkpoint, and recovery at the next start."""
        self._run("pg_ctl", "stop", "-D", "data", "-m", "immediate")

    def new_database(self, options=""):
        name = f"db{next(self._numbers)}"
        self.sql(self._url("postgres"), f"CREATE DATABASE {name} {options}")
        return self._url(name)

    @contextlib.contextmanager
    def pgbouncer(self, url, mode):
        """The same database's URL through a real PgBouncer."""
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        (self._folder / "users").write_text(f'"bot" "{PASSWORD}"')
        (self._folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.port}\n[pgbouncer]\npool_mode = {mode}\n"
            f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_file = users\n"
        )
        options = {"cwd": self._folder, "user": self._user, "stderr": subprocess.PIPE}
        with subprocess.Popen([PGBOUNCER, "pgbouncer.ini"], **options) as process:
            try:
                assert any(b"process up" in line for line in process.stderr)
                yield url.replace(f":{self.port}/", f":{port}/")
            finally:
                process.kill()

    def sql(self, url, statement):
        return self._run("psql", "-XAtc", statement, url).strip()

    def _url(self, name):
        return f"postgresql://bot:{PASSWORD.replace('/', '%2F')}@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        command = [Path(INITDB).resolve().with_name(program), *arguments]
        options = {"cwd": self._folder, "user": self._user, "text": True}
        return subprocess.run(command, check=True, capture_output=True, **options).stdout
