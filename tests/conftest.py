import logging

import pytest

from tests.simulator import Club


@pytest.fixture
async def open_club(tmp_path, caplog):
    """Starts a club with any settings. The test fails on any error that the bot met or logged."""
    clubs = []

    async def start(shards=1, **settings):
        clubs.append(await Club(tmp_path, **settings).start(shards))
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
