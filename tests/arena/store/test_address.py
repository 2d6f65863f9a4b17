"""A setting that names a server is never taken for a file, whose name would be printed."""

from urllib.parse import parse_qsl, urlsplit

import pytest

import bot
from arena.store.url import BadDatabaseUrl, PostgresUrl
from cli.settings import Settings


@pytest.mark.parametrize(
    "text",
    [
        "host=db user=bot password=hunter2 dbname=blightwood",
        "Host=db;Username=bot;Password=hunter2",
        "jdbc:postgresql://db/blightwood?password=hunter2",
        "postgresql://bot:12/hunter2@db/blightwood",
        "postgresql://bot:12/x?hunter2=y@db/blightwood",
        "postgresql://bot:hunter2/x@db/blightwood",
        "postgresql://bot:x@hunter2@db/blightwood",
        "DATABASE_URL=postgresql://bot:hunter2@db/blightwood",
    ],
)
def test_other_ways_to_name_a_server_are_refused_without_the_password(text):
    with pytest.raises(BadDatabaseUrl) as refused:
        Settings({"BLIGHTWOOD_DB": text}, bot.HOME, None).database  # noqa: B018
    assert "hunter2" not in repr(refused.value)


@pytest.mark.parametrize(
    ("text", "options", "shown"),
    [
        ("a:5433,b/x", {"host": "a,b", "port": "5433,5432", "dbname": "x"}, "a:5433,b/x"),
        ("u:1#?+%2F@[::1]", {"user": "u", "password": "1#?+/", "host": "[::1]"}, "[::1]/"),
        ("a:1?password=p@q", {"host": "a", "port": "1", "password": "p@q"}, "a:1/"),
        ("/x?host=/run/pg&dbname=y", {"host": "/run/pg", "dbname": "y"}, "/run/pg/y"),
        ("a?channel_binding=require&keepalives=1", {"host": "a", "sslmode": "require"}, "a/"),
        ("?ssl=true&sslmode=verify-full", {"sslmode": "verify-full"}, "/"),
    ],
)
def test_a_url_is_read_as_psql_reads_it(text, options, shown):
    url = PostgresUrl(f"postgres://{text}")
    assert dict(parse_qsl(urlsplit(url.dsn).query)) == options | {"application_name": "blightwood"}
    assert str(url) == f"postgresql://{shown}"
