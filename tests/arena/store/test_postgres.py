"""What only a database server does: restarting, and serving several processes at once."""

import asyncio

import pytest

from arena.accounts.servers import EraseServer
from arena.jobs.model import Due, Shards
from arena.store.address import PostgresUrl, database_at
from arena.store.refusals import CommitUnknown, DatabaseTooNew, StoreFailed
from tools.harness.playing import begin, play
from tools.harness.simulator import said
from tools.harness.stores import Stores


@pytest.fixture
async def two_stores(postgres):
    url = PostgresUrl(postgres.new_database())
    stores = [Stores(database_at(url)) for _ in range(2)]
    await asyncio.gather(*(store.db.open() for store in stores))
    yield stores
    for store in stores:
        await store.db.close()


async def test_transactions_of_two_processes_run_one_at_a_time(two_stores):
    async def count(store):
        async with store.transaction():
            await store.notes.put("n", str(int(await store.notes.get("n") or 0) + 1))

    await asyncio.gather(*(count(store) for store in two_stores * 20))
    assert await two_stores[0].notes.get("n") == "40"


async def test_two_processes_never_lease_the_same_job(two_stores):
    await two_stores[0].jobs.schedule(*(Due(EraseServer(n), n, n) for n in range(60)))
    batches = await asyncio.gather(
        *(
            store.jobs.lease_due(100, token, 7, Shards())
            for token, store in enumerate(two_stores * 12)
        )
    )
    batches.append(await two_stores[0].jobs.lease_due(100, 99, 60, Shards()))
    keys = [lease.key for batch in batches for lease in batch]
    assert len(keys) == len(set(keys)) == 60


async def test_a_failed_transaction_writes_nothing_and_a_closed_store_says_so(two_stores):
    store = two_stores[0]
    with pytest.raises(KeyError):
        async with store.transaction():
            await store.notes.put("n", "a\0b")
            raise KeyError(await store.notes.get("n"))
    assert await store.notes.get("n") is None
    await store.db.write("UPDATE blightwood SET version = 999")
    await store.db.close()
    with pytest.raises(StoreFailed):
        await store.notes.get("n")
    with pytest.raises(DatabaseTooNew):
        await store.db.open()


async def test_a_player_who_sent_nothing_while_the_database_was_down_keeps_the_turn(
    open_club, postgres
):
    club = await open_club(BLIGHTWOOD_DB=postgres.new_database())
    await begin(club, army="skirmish")
    await asyncio.to_thread(postgres.kill)
    try:
        await club.leap(61)
    finally:
        await asyncio.to_thread(postgres.start)
    await club.wait(4)
    assert (await club.match()).game.number == 1 and "unavailable" in club.board().content


async def test_a_restart_of_the_database_costs_no_turn(open_club, postgres):
    club = await open_club(BLIGHTWOOD_DB=postgres.new_database())
    await begin(club, army="skirmish")
    await asyncio.to_thread(postgres.kill)
    try:
        text = said(await club.south.slash(club.channel, "end"))
        await club.leap(61)
    finally:
        await asyncio.to_thread(postgres.start)
    assert "not done" in text and "127.0.0.1" not in text
    await club.wait(4)
    assert (await club.match()).game.number == 1 and "unavailable" in club.board().content
    await play(club, "end")


async def test_a_silently_dead_connection_fails_one_query_and_is_replaced(postgres, monkeypatch):
    cuts, hung_up = [], asyncio.Queue()

    async def relay(reader, writer):
        cut = asyncio.Event()
        cuts.append(cut)
        server = await asyncio.open_connection("127.0.0.1", postgres.port)

        async def pass_on(source, sink):
            while data := await source.read(2**16):
                if not cut.is_set():
                    sink.write(data)
            sink.close()

        both = pass_on(reader, server[1]), pass_on(server[0], writer)
        hung_up.put_nowait(await asyncio.gather(*both, return_exceptions=True))

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as proxy:
        port = proxy.sockets[0].getsockname()[1]
        url = postgres.new_database().replace(str(postgres.port), str(port))
        database = database_at(PostgresUrl(f"{url}?sslmode=disable"))
        await database.open()
        for run, failure in ((database.read, StoreFailed), (database.write, CommitUnknown)):
            await asyncio.gather(*(database.read("SELECT 1") for _ in range(5)))
            for cut in cuts:
                cut.set()
            with monkeypatch.context() as patch, pytest.raises(failure, match="silent"):
                patch.setattr("arena.store.postgres._ANSWER_SECONDS", 0.05)
                await run("SELECT 1")
            assert all(await asyncio.gather(*(database.read("SELECT 1") for _ in range(5))))
        await database.close()
        for _ in cuts:
            await hung_up.get()
