"""Jobs: a feature registers a kind, and each row is run once, even by two processes."""

import pytest

from arena.jobs.model import LEASE_SECONDS, Due, Job, Shards
from arena.jobs.service import JobQueue


class Chime(Job, frozen=True, tag="chime"):
    number: int


@pytest.fixture
def chimes(club):
    heard = []

    async def chime(job):
        heard.append(job.number)
        if job.number == 13 and len(heard) < 3:
            raise OSError

    club.bot.jobs.register(Chime, chime)
    return heard


async def schedule(club, number, seconds, server=0):
    await club.store.jobs.schedule(Due(Chime(number), club.now() + seconds, server))


async def test_a_new_kind_runs_when_due_and_is_deleted(club, chimes):
    await schedule(club, 1, 5)
    await schedule(club, 2, 5)
    await schedule(club, 2, 9)
    await club.wait(7)
    assert chimes == [1]
    await club.wait(30)
    assert chimes == [1, 2]
    assert not await club.store.db.read("SELECT 1 FROM jobs WHERE kind = 'chime'")


async def test_a_job_that_fails_is_tried_again(club, chimes):
    await schedule(club, 13, 0)
    await club.wait(20)
    assert chimes == [13, 13, 13]


async def test_another_process_keeps_a_job_while_it_lives_and_loses_it_when_it_dies(club, chimes):
    other = JobQueue(club.store.jobs, club.now)
    await schedule(club, 1, 0)
    [lease] = [each for each in await other.lease_due(9, Shards()) if each.kind == "chime"]
    assert await JobQueue(club.store.jobs, club.now).lease(lease.key) is None
    with other.holding(lease):
        for _ in range(6):
            await club.wait(4)
            await other.renew_leases()
    assert not chimes
    await club.wait(LEASE_SECONDS + 2)
    assert chimes == [1]


async def test_a_lease_that_was_overtaken_deletes_nothing(club, chimes):
    await schedule(club, 1, 60)
    lease = await club.services.jobs.lease(Chime(1).key)
    await schedule(club, 1, 0)
    await club.services.jobs.finish(lease, None)
    await club.wait(2)
    assert chimes == [1]
