import asyncio

import pytest

from render import portraits
from sheets import TableReader, import_table


class InThread:
    """At the lowest priority, a busy machine would give a balance test no games."""

    def __init__(self, function, **limits):
        self.run = asyncio.to_thread

    def close(self):
        pass


@pytest.fixture
def in_workers():
    """The test does its slow work in worker processes, as the bot does."""


@pytest.fixture(autouse=True)
def readers(request, monkeypatch):
    """Starting a process would be most of each test's time, so few tests do."""

    async def read_table(reader, roster, data, answers):
        return import_table(roster, data, answers)

    async def read_portrait(reader, data):
        return portraits._read(data)

    if "in_workers" not in request.fixturenames:
        monkeypatch.setattr(TableReader, "read", read_table)
        monkeypatch.setattr(portraits.PortraitReader, "read", read_portrait)
        monkeypatch.setattr("cogs.roster.balance.Workers", InThread)
