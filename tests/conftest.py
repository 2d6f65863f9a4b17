import asyncio
import functools
import gc
import logging
import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
import resvg_py

from arena.store.address import database_at
from arena.store.sqlite import SqliteDatabase
from arena.store.url import PostgresUrl
from engine import roster_file, saved_text
from tools.harness.postgres import INITDB, MISSING, Postgres
from tools.harness.simulator import Club

# The tests already use every core, and numpy's own threads would only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Reading the same files and drawing the same art would be most of the time taken by each bot.
saved_text.decode_text = functools.cache(saved_text.decode_text)
roster_file._parse = functools.lru_cache(64)(roster_file._parse)
resvg_py.svg_to_bytes = functools.cache(resvg_py.svg_to_bytes)


def pytest_addoption(parser):
    about = "run every test of the bot on PostgreSQL, and not only those marked both_databases"
    parser.addoption("--postgres", action="store_true", help=about)
    parser.addoption("--image", action="store_true", help="also run the Dockerfile's steps")


def pytest_xdist_auto_num_workers():
    """Two for each core, since a third of a worker's time is spent waiting."""
    return 2 * (os.cpu_count() or 1)


def pytest_configure(config):
    """Keep each worker on one core. Waking a thread on another costs more than most queries."""
    if hasattr(config, "workerinput") and hasattr(os, "sched_setaffinity"):
        cores = sorted(os.sched_getaffinity(0))
        number = int(config.workerinput["workerid"].removeprefix("gw"))
        os.sched_setaffinity(0, [cores[number % len(cores)]])


def pytest_generate_tests(metafunc):
    if "database_url" in metafunc.fixturenames:
        marked = metafunc.definition.get_closest_marker
        if metafunc.config.getoption("postgres") and not marked("sqlite_only"):
            metafunc.parametrize("database_url", ["postgres"], indirect=True)
        elif marked("both_databases"):
            metafunc.parametrize("database_url", ["sqlite", "postgres"], indirect=True)


def pytest_collection_finish():
    # Each full collection would otherwise walk every module and test again.
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def postgres():
    if not INITDB:
        pytest.skip(MISSING)
    with Postgres() as server:
        yield server


@pytest.fixture
def database_url(request, tmp_path):
    """The setting for a new database."""
    if getattr(request, "param", None) == "postgres":
        for_club = "open_club" in request.fixturenames
        template = request.getfixturevalue("empty_postgres_database") if for_club else "template1"
        return request.getfixturevalue("postgres").new_database(f"TEMPLATE {template}")
    return str(tmp_path / "bot.db")


def migrate(database):
    async def open_and_close():
        await database.open()
        await database.close()

    with ThreadPoolExecutor() as thread:  # A fixture may be asked for inside a running loop.
        thread.submit(asyncio.run, open_and_close()).result()


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Copying this is much quicker than running the migrations for each test."""
    path = tmp_path_factory.mktemp("empty") / "bot.db"
    migrate(SqliteDatabase(path))
    return path


@pytest.fixture(scope="session")
def empty_postgres_database(postgres):
    """The same on PostgreSQL, by its name."""
    url = postgres.new_database()
    migrate(database_at(PostgresUrl(url)))
    return url.rpartition("/")[2]


@pytest.fixture
async def open_club(tmp_path, caplog, database_url, empty_database):
    """Starts a club with any settings. The test fails on any error that the bot met or logged."""
    clubs = []

    async def start(shards=1, **settings):
        settings = {"BLIGHTWOOD_DB": database_url, **settings}
        club = Club(tmp_path, **settings)
        if settings["BLIGHTWOOD_DB"] == str(club.database) and not club.database.exists():
            shutil.copy(empty_database, club.database)
        clubs.append(await club.start(shards))
        return clubs[-1]

    yield start
    for club in clubs:
        errors = club.env.errors
        await club.stop()
        assert not errors
    logged = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not [caplog.handler.format(record) for record in logged]


@pytest.fixture
async def club(open_club):
    return await open_club()
