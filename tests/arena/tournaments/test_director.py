"""Pairing happens outside any transaction, so the tournament can change under it."""

import asyncio
from unittest import mock

import pytest

from arena.matches.model import Place, Player
from arena.tournaments import entries
from arena.tournaments.director import Director
from arena.tournaments.model import Tournament
from arena.tournaments.service import TournamentService
from bot import create_bot


@pytest.fixture
async def services(tmp_path):
    services = create_bot({"BLIGHTWOOD_DB": str(tmp_path / "bot.db")}).services
    await services.database.open()
    cup = await services[TournamentService].create(
        Tournament(1, Place(1, 2), "Cup", preset="classic")
    )
    for user in range(1, 6):
        await services[TournamentService].join(cup, Player(user))
    await services[TournamentService].start(cup.id, None)
    yield services
    await services.database.close()


async def test_two_runs_at_once_pair_one_round(services):
    updates = await asyncio.gather(*(services[Director].advance(1) for _ in range(2)))
    assert sorted(bool(update.jobs) for update in updates) == [False, True]
    assert sorted((await services[TournamentService].get(1)).pairings) == [(1, 1), (1, 2), (1, 3)]


async def test_a_player_who_leaves_during_the_pairing_is_not_paired(services):
    async def slowly(pair, tournament):
        await services[TournamentService].update(1, lambda stored: entries.leave(stored, 1))
        return pair(tournament)

    with mock.patch("arena.tournaments.director.asyncio.to_thread", slowly):
        assert (await services[Director].advance(1)).tournament.round == 0
    paired = (await services[Director].advance(1)).tournament.in_round(1)
    assert [set(each.entrants) for each in paired] == [{2, 4}, {3, 5}]
