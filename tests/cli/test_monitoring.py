"""The health and metrics endpoints, on loopback."""

import socket
from unittest import mock

import pytest
from aiohttp.test_utils import make_mocked_request
from prometheus_client.parser import text_string_to_metric_families

from arena.store.refusals import StoreFailed
from cli.monitoring import Monitor, monitoring
from cli.refusals import MetricsPortTaken
from tests.client.test_faults import REPLIES, SENDS
from tools.harness.playing import begin

REQUEST = make_mocked_request("GET", "/")


async def figures(club, monitor):
    with club.env.time_context():
        families = text_string_to_metric_families((await monitor.metrics(REQUEST)).body.decode())
    return {s.name.removeprefix("blightwood_"): s.value for f in families for s in f.samples}


@pytest.mark.both_databases
async def test_the_metrics_count_matches_boards_and_replies(club):
    monitor = Monitor(club.bot)
    await begin(club, army="skirmish")
    shown = await figures(club, monitor)
    assert (shown["running_matches"], shown["pending_boards"], shown["overdue_jobs"]) == (1, 0, 0)
    assert (shown["first_response_seconds_count"], shown["late_replies_total"]) == (2, 0)

    club.fail(SENDS, times=None)
    club.fail(REPLIES, times=None)
    await club.south.slash(club.channel, "end")
    shown = await figures(club, monitor)
    assert (shown["pending_boards"], shown["late_replies_total"]) == (1, 1)


async def test_health_names_what_is_wrong(club):
    monitor = Monitor(club.bot)
    assert (await monitor.health(REQUEST)).status == 200
    with mock.patch.object(club.services.jobs, "backlog", side_effect=StoreFailed("locked")):
        answer = await monitor.health(REQUEST)
    assert answer.status == 503 and "database" in answer.text
    club.bot.connectivity.shard_lost(0)
    answer = await monitor.health(REQUEST)
    assert answer.status == 503 and "Discord" in answer.text


async def test_a_port_that_is_taken_is_refused(club):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(MetricsPortTaken):
        async with monitoring(club.bot, taken.getsockname()):
            pass
