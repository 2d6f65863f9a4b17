"""Finished matches for the ladder's tests, entered by the real services with no board drawn."""

import contextlib
from pathlib import Path
from unittest import mock

from msgspec.structs import replace

from arena.ladder.service import LadderService
from arena.matches import turns
from arena.matches.model import Destination, Place, Player, Terms
from bot import create_bot
from engine import Declare
from tools.harness.diagrams import ROSTER
from tools.harness.playing import FIGHT
from tools.harness.stores import Stores

SERVER = 7


class Arena:
    """The services that a ladder needs, with no bot."""

    def __init__(self, path):
        self.time = 1_800_000_000.0
        with mock.patch.multiple("bot", _now=self.now, _seed=lambda: bytes(32)):
            services = create_bot({"BLIGHTWOOD_DB": str(path)}).services
        self.store = Stores(services.database)
        self.matches, self.players = services.matches, services.players
        self.servers, self.ladder = services.servers, services[LadderService]

    def now(self):
        return self.time

    async def play(self, south, north, score=1, server=SERVER, **details):
        players = [Player(user, f"player {user}") for user in (south, north)]
        return await _finish(self, self.matches, players, score, Place(server, 1), **details)

    async def skills(self, server=SERVER, season=None):
        rows = await self.ladder.top(server, 1000, 0, season)
        return {standing.user: (standing.skill, standing.score) for _, standing in rows}


@contextlib.asynccontextmanager
async def opened(path):
    arena = Arena(path)
    await arena.store.db.open()
    if isinstance(path, Path):
        await arena.store.db.write("PRAGMA synchronous = OFF")
    try:
        yield arena
    finally:
        await arena.store.db.close()


async def finish(club, south, north, score=1, place=None, **details):
    """A match between two of the simulator's users. `score` is south's."""
    players = [u if isinstance(u, Player) else Player(u.id, u.name) for u in (south, north)]
    place = place or Place(club.guild.id, club.channel.id)
    with club.env.time_context():
        return await _finish(club, club.services.matches, players, score, place, **details)


async def fight(club, *visitors):
    """The turns that make a skirmish rated, each typed in its player's own channel."""
    by_id, channel = {each.user.id: each for each in visitors}, visitors[0].channel
    opening = ["end"] if (await club.match(channel)).game.turn == "north" else []
    for word in opening + FIGHT.split():
        await club.wait(2)
        await by_id[(await club.match(channel)).mover.id].act(word)
    await club.wait(2)


async def _finish(host, matches, players, score, place, ladder=None, turns_each=2, **terms):
    army = ROSTER.armies["skirmish"]
    players[1] = replace(players[1], level=terms.pop("level", None))
    seats = {"south": turns.Seat(players[0], army), "north": turns.Seat(players[1], army)}
    winner = {1: "south", 0: "north", 0.5: None}[score]
    ending = Declare(winner, "surrender" if winner else "agreement")

    def end(match):
        counters = replace(match.counters, played=dict.fromkeys(seats, turns_each), wounded=True)
        return turns.play(replace(match, counters=counters), [ending], host.now(), None)

    server = place.server if ladder is None else ladder
    async with host.store.transaction():
        destinations = [Destination(place, exclusive=False)]
        match = await matches.start(seats, Terms("daily", **terms), destinations, server)
        await matches.update(match.id, end)
        await host.store.db.write("DELETE FROM jobs WHERE key LIKE :key", key=f"match:{match.id}:%")
    return match.id
