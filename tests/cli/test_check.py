"""If `check` passes, the bot starts. If it fails, it names the real cause."""

import contextlib
import os
import re
import shutil
import socket
import sqlite3
import tempfile
from pathlib import Path

import pytest
from filelock import FileLock

import bot
from arena.store.refusals import DatabaseUnusable
from tools.harness.postgres import PASSWORD, PGBOUNCER

RELEASED = bot.HOME / "tests" / "data" / "0.1" / "blightwood.db"
GOOD = "postgresql://bot:s3cret%2Fpass@127.0.0.1:{port}"


@pytest.fixture
def check(blightwood, monkeypatch):
    def run(address):
        monkeypatch.setenv("BLIGHTWOOD_DB", str(address))
        return blightwood("check")

    return run


def fault(result):
    assert result.code == 1 and "s3cret" not in result.out and not result.err
    [line] = re.findall("(?m)^wrong: .*", result.out)
    assert "backup" not in line
    return line


@contextlib.contextmanager
def not_as_root():
    """Permissions do not bind root."""
    users = os.getresuid()
    if not os.geteuid():
        os.setresuid(65534, 65534, 0)
    try:
        yield
    finally:
        os.setresuid(*users)


def test_an_old_database_is_checked_and_not_upgraded(check, tmp_path):
    path = Path(shutil.copy(RELEASED, tmp_path))
    assert "running matches: 1), and will be upgraded" in check(path).out
    assert path.read_bytes() == RELEASED.read_bytes()
    assert list(tmp_path.iterdir()) == [path]


def test_a_locked_file_is_called_locked(check, tmp_path):
    path = shutil.copy(RELEASED, tmp_path)
    with contextlib.closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "has it locked" in fault(check(path))


def test_a_file_in_place_of_a_folder(check, tmp_path):
    (tmp_path / "notes").touch()
    assert "is a file" in fault(check(tmp_path / "notes" / "data" / "bot.db"))


@pytest.mark.parametrize("name", [".", "blightwood.db", "blightwood.db.lock"])
def test_a_file_or_folder_that_is_read_only(check, name):
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        path = Path(shutil.copy(RELEASED, folder))
        Path(f"{path}.lock").touch()
        assert check(path).code == 0
        for each in (path.parent, *path.parent.iterdir()):
            each.chmod(0o555 if each == Path(folder, name) else 0o777)
        with not_as_root():
            assert "cannot be read and written" in check(path).out
        assert len(list(path.parent.iterdir())) == 2


def test_the_metrics_port_may_be_taken_only_by_the_bot(check, tmp_path, monkeypatch):
    path = shutil.copy(RELEASED, tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as busy:
        monkeypatch.setenv("BLIGHTWOOD_METRICS", str(busy.getsockname()[1]))
        assert "Cannot serve metrics" in fault(check(path))
        with FileLock(f"{path}.lock"):
            assert check(path).code == 0
    assert check(path).code == 0


def test_a_user_who_may_create_no_table(check, postgres):
    url = postgres.new_database()
    name = url.rpartition("/")[2]
    postgres.sql(url, f"CREATE USER guest PASSWORD '{PASSWORD}'")
    postgres.sql(url, f"GRANT ALL ON DATABASE {name} TO guest")
    as_guest = url.replace("//bot:", "//guest:")
    assert "may not create or change tables" in fault(check(as_guest))
    postgres.sql(url, f"ALTER DATABASE {name} OWNER TO guest")
    assert check(as_guest).code == 0


def test_a_user_who_may_not_write_one_table(blightwood, check, postgres, tmp_path):
    shutil.copy(RELEASED, tmp_path / "bot.db")
    url = postgres.new_database()
    assert blightwood("transfer", url).code == 0
    postgres.sql(url, f"CREATE USER clerk PASSWORD '{PASSWORD}'")
    postgres.sql(url, "GRANT ALL ON ALL TABLES IN SCHEMA public TO clerk")
    assert check(url.replace("//bot:", "//clerk:")).code == 0
    postgres.sql(url, "REVOKE DELETE ON jobs FROM clerk")
    assert "may not create or change tables" in fault(check(url.replace("//bot:", "//clerk:")))


@pytest.mark.parametrize("encoding", ["LATIN1", "WIN1251"])
def test_an_encoding_that_cannot_hold_every_name(check, postgres, encoding):
    url = postgres.new_database(f"ENCODING '{encoding}' TEMPLATE template0")
    assert "not UTF-8" in fault(check(url))


def test_a_read_only_server(check, postgres):
    url = postgres.new_database() + "?options=-c%20default_transaction_read_only%3Don"
    assert "server is read-only" in fault(check(url))


@pytest.mark.parametrize(
    "query",
    [
        "connect_timeout=10&channel_binding=prefer&sslmode=prefer",
        "keepalives=1&keepalives_idle=30&tcp_user_timeout=9000&gssencmode=disable",
        "application_name=mine&client_encoding=LATIN1&target_session_attrs=read-write",
        "host=localhost&hostaddr=127.0.0.1&",
    ],
)
def test_a_url_that_psql_takes_is_taken(check, postgres, query):
    url = f"{postgres.new_database()}?{query}"
    assert postgres.sql(url, "SELECT 1") == "1"
    assert check(url).code == 0


@pytest.mark.skipif(not PGBOUNCER, reason="PgBouncer is not installed")
def test_pgbouncer_works_in_session_mode_alone(blightwood, check, postgres, tmp_path):
    shutil.copy(RELEASED, tmp_path / "bot.db")
    with postgres.pgbouncer(postgres.new_database(), "session") as url:
        assert blightwood("transfer", url).code == 0
        assert "matches: 2" in check(url).out
        assert "user or the password" in fault(check(url.replace("pass@", "@")))
    with postgres.pgbouncer(postgres.new_database(), "transaction") as url:
        assert "pool_mode = session" in fault(check(url))


def test_each_cause_has_its_own_words_in_each_language(languages):
    english = (bot.HOME / "locales" / "en" / "databases.ftl").read_text(encoding="utf-8")
    causes = set(re.findall(r"(?m)^ +\[([\w-]+)\]", english.partition("store-cause =")[2]))
    for words in languages.values():
        said = {words("store-cause", cause=cause) for cause in causes}
        assert len(said) == len(causes) > 15
        assert not any(text.startswith(words("store-cause", cause="")) for text in said)
    russian = languages["ru"].refusal(DatabaseUnusable("", "full"))
    assert "нет места" in russian and not re.search("[a-z]", russian)


@pytest.mark.parametrize("before", [(), ("backup",), ("transfer", "copy.db")])
def test_a_url_in_the_wrong_place_keeps_its_password(blightwood, tmp_path, capsys, before):
    shutil.copy(RELEASED, tmp_path / "bot.db")
    try:
        error = blightwood(*before, "postgresql://bot:s3cret@db/games").err
    except SystemExit:
        error = capsys.readouterr().err
    assert "bot:***@db" in error and "s3cret" not in error


def test_check_and_backup_on_postgresql(blightwood, postgres, monkeypatch):
    url = postgres.new_database()
    monkeypatch.setenv("BLIGHTWOOD_DB", url)
    assert "answers and is empty" in blightwood("check").out
    assert postgres.sql(url, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'") == "0"
    assert "pg_dump" in blightwood("backup", "copy.db").err
    postgres.sql(url, "CREATE TABLE recipes (name text)")
    assert "not a Blightwood database" in blightwood("check").out


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("postgresql://bot:wrong-s3cret@127.0.0.1:{port}/postgres", "user or the password"),
        (
            "postgresql://bot@127.0.0.1:{port}/postgres?password=wrong-s3cret",
            "user or the password",
        ),
        (f"postgresql://bot:{PASSWORD}@127.0.0.1:{{port}}/postgres", "percent-encoded"),
        ("postgresql://bot:a@s3cret@127.0.0.1:{port}/postgres", "percent-encoded"),
        ("postgresql://bot:12#s3cret@127.0.0.1:{port}/postgres", "user or the password"),
        (f"{GOOD}/nothing", "no such database"),
        (f"{GOOD}/postgres?colour=red", "wrong options"),
        (f"{GOOD}/postgres?channel_binding=require", "secure connection"),
        (f"{GOOD}/postgres?sslmode=verify-full&sslrootcert=system", "secure connection"),
        (f"{GOOD}/postgres?sslmode=verify-full&sslrootcert=missing.crt", "certificates"),
        ("mysql://bot:s3cret@127.0.0.1:{port}/postgres", "postgresql://user"),
        ("postgresql://bot:s3cret@127.0.0.1:{port}/postgres?sslmode=maybe", "wrong options"),
    ],
)
def test_a_wrong_url_is_explained_without_its_password(
    blightwood, postgres, monkeypatch, url, words
):
    monkeypatch.setenv("BLIGHTWOOD_DB", url.format(port=postgres.port))
    monkeypatch.setenv("DISCORD_TOKEN", "a.token")
    monkeypatch.setattr("cli.serve._serve", lambda *_: pytest.fail("the bot was started"))
    for command in ("check", "run"):
        result = blightwood(command)
        said = result.out + result.err
        assert result.code == 1 and words in said and "s3cret" not in said
        assert "backup" not in said


def test_a_password_in_an_env_file_is_not_taken_for_variables(
    blightwood, postgres, tmp_path, monkeypatch
):
    monkeypatch.delenv("BLIGHTWOOD_DB")
    url = postgres.new_database().replace("s3cret", "${WORD}")
    (tmp_path / ".env").write_text(f"BLIGHTWOOD_DB={url}\n")
    assert "${WORD}" in blightwood("check").out
    monkeypatch.setenv("WORD", "s3cret")
    assert blightwood("check").code == 0
