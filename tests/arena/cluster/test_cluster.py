"""Several processes on one database."""

import asyncio

import pytest

import bot
from arena.cluster.service import Cluster, ShardsTaken
from arena.jobs.model import Shards
from arena.store.address import PostgresUrl, database_at, is_url
from cli.refusals import BadShards
from cli.settings import Settings
from tools.harness.stores import Stores

pytestmark = pytest.mark.both_databases


class Machines:
    def __init__(self, address):
        self.address, self.time, self.stores = address, 1000.0, []

    async def process(self, count, *ids):
        self.stores.append(Stores(database_at(self.address, shared=True)))
        await self.stores[-1].db.open()
        return Cluster(
            self.stores[-1].processes, self.stores[-1].notes, Shards(count, ids), lambda: self.time
        )


@pytest.fixture
async def machines(database_url, tmp_path):
    machines = Machines(PostgresUrl(database_url) if is_url(database_url) else tmp_path / "bot.db")
    yield machines
    for store in machines.stores:
        await store.db.close()


@pytest.mark.parametrize("shards", [(4, 1, 2), (2, 1)])
async def test_a_range_that_overlaps_a_living_process_is_refused(machines, shards):
    first, second = await machines.process(4, 0, 1), await machines.process(*shards)
    await first.join()
    joining = asyncio.create_task(second.join())
    while not joining.done():
        machines.time += 0.001
        assert await first.beat()
        await asyncio.sleep(0.01)
    with pytest.raises(ShardsTaken, match="0,1/4"):
        await joining


async def test_a_dead_processs_shards_are_orphans_until_another_claims_them(machines):
    first, second, heir = [await machines.process(4, *ids) for ids in ((0, 1), (2, 3), (2, 3))]
    await first.join()
    await second.join()
    await first.beat()
    assert (first.orphans.ids, first.size) == ((), 2)
    machines.time += 5
    await first.beat()
    assert first.orphans.ids == (2, 3)
    await heir.join()
    await first.beat()
    assert first.orphans.ids == () and not await second.beat(), "it only slept, and must stop"


async def test_logins_take_turns_and_requests_are_shared(machines):
    first, second = await machines.process(4, 0), await machines.process(4, 1, 2, 3)
    waits = [
        await each.reserve_login(bucket)
        for each, bucket in ((first, 0), (second, 0), (second, 1), (first, 0))
    ]
    assert waits == [0, 5, 0, 10]
    assert first.shards.share_of(44) + second.shards.share_of(44) == 44


@pytest.mark.parametrize(
    ("text", "shards"),
    [
        ("0-1/4", Shards(4, (0, 1))),
        (" 3 / 4 ", Shards(4, (3,))),
        ("0,2–3/4", Shards(4, (0, 2, 3))),
        *((text, None) for text in ("0-4/4", "1-0/4", "0-1", "4", "0/0", "a/4", "0/9999")),
    ],
)
def test_shards_as_a_host_writes_them(text, shards):
    settings = Settings({"BLIGHTWOOD_SHARDS": text}, bot.HOME, None)
    if shards:
        assert settings.shards == shards
    else:
        with pytest.raises(BadShards):
            settings.shards  # noqa: B018
