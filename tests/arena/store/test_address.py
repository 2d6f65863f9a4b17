"""A setting that names a server is never taken for a file, whose name would be printed."""

import pytest

import bot
from arena.store.address import BadDatabaseUrl
from cli.settings import Settings


@pytest.mark.parametrize(
    "text",
    [
        "host=db user=bot password=hunter2 dbname=blightwood",
        "Host=db;Username=bot;Password=hunter2",
        "jdbc:postgresql://db/blightwood?password=hunter2",
        "DATABASE_URL=postgresql://bot:hunter2@db/blightwood",
    ],
)
def test_other_ways_to_name_a_server_are_refused_without_the_password(text):
    with pytest.raises(BadDatabaseUrl) as refused:
        Settings({"BLIGHTWOOD_DB": text}, bot.HOME, None).database  # noqa: B018
    assert "hunter2" not in repr(refused.value)
