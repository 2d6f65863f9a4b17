"""Swiss after Swiss during the cluster's soak, among players who are also on other processes."""

import asyncio
import contextlib
import random

from arena.matches.model import Place
from arena.store.refusals import StoreFailed
from cogs.settings.routes import Forget
from cogs.tournaments.routes import JoinTournament, StartTournament
from cogs.turn.routes.endings import Surrender
from engine.board import SIDES
from tools.harness.playing import one_command

ORGANISER = 9
ROUNDS = 3
GUESTS = 2


class Tournaments:
    """Each has two guests too. One of them uses `/forget` in mid-match, through another process."""

    def __init__(self, cluster, place, homes):
        self.cluster, self.discord, self.store = cluster, cluster.discord, cluster.store
        self.place, self.homes = place, homes
        self.last = False
        self.pairings = {}
        self.losers = {}
        self.discord.admins.add(ORGANISER)

    async def run(self):
        """Until a tournament ends after `last` is set."""
        chance = random.Random(0)
        while True:
            await asyncio.sleep(0.1)
            with contextlib.suppress(StoreFailed, ConnectionError, TimeoutError):
                stored = await self._stored()
                if self.last and stored and stored[-1].over:
                    return
                async with asyncio.timeout(4):
                    await self._step(stored, chance)

    async def check(self):
        counts, started = self.cluster.counts, set()
        for tournament in await self._stored():
            assert (tournament.state, tournament.round) == ("finished", ROUNDS)
            for number in range(1, ROUNDS + 1):
                seated = [n for each in tournament.in_round(number) for n in each.entrants]
                assert len(set(seated)) == len(seated), "a round was paired twice"
            for pairing in (each for each in tournament.pairings.values() if each.match):
                winner = (await self.store.matches.get(pairing.match)).game.outcome.winner
                in_table = winner and pairing.seats[SIDES.index(winner)]
                assert in_table == pairing.winner, "a match and the table disagree"
                started.add(pairing.match)
            counts["finished tournaments"] += 1
        sql = "SELECT match_id FROM destinations WHERE parent = :cup OR channel = :cup"
        stored = {row["match_id"] for row in await self.store.db.read(sql, cup=self.place.channel)}
        assert stored == started, "a tournament's match was started twice, or lost"
        for match_id, side in self.losers.items():
            outcome = (await self.store.matches.get(match_id)).game.outcome
            assert outcome.winner not in (side, None), "a surrender was lost"
        counts["matches in tournaments"] = len(started)
        counts["spare threads"] = len(self.discord.threads) - len(started)

    async def _stored(self):
        rows = await self.store.db.read("SELECT id FROM tournaments ORDER BY id")
        found = [await self.store.tournaments.get(row["id"]) for row in rows]
        for tournament in found:
            for key, new in tournament.pairings.items():
                old = self.pairings.get((tournament.id, key), new)
                assert new.entrants == old.entrants, "a pairing changed"
                assert old.match in (None, new.match) and old.result in (None, new.result)
                self.pairings[tournament.id, key] = new
        return found

    async def _step(self, stored, chance):
        discord, place = self.discord, self.place
        if not stored or stored[-1].over:
            options = {"name": f"Cup {len(stored) + 1}", "army": "skirmish"}
            await discord.slash(place, ORGANISER, "tournament create", **options)
            return
        tournament = stored[-1]
        guests = [5000 + GUESTS * len(stored) + n for n in range(GUESTS)]
        if tournament.state == "open":
            users = [*(home.channel for home in self.homes), *guests]
            if user := next((user for user in users if not tournament.entrant_of(user)), None):
                await discord.tap(place, user, JoinTournament(tournament.id))
            else:
                await discord.tap(place, ORGANISER, StartTournament(tournament.id))
        elif playing := [each for each in tournament.undecided if each.playing]:
            await self._play(chance.choice(playing), guests[0], chance)

    async def _play(self, pairing, leaver, chance):
        match = await self.store.matches.get(pairing.match)
        thread, user = Place(self.place.server, pairing.channel), match.mover.id
        if not match.running:
            return
        if match.game.number <= 2:
            name, options = one_command(match.game, chance)
            reply = await self.discord.slash(thread, user, name, **options)
            if reply.public and match.side_of(leaver):
                # `/forget` will erase this match's interaction ids, so its version is checked.
                self.cluster.acted_on.add((match.id, match.version))
            elif reply.public:
                self.cluster.acknowledged.add(reply.interaction)
        elif match.side_of(leaver):
            await self.discord.tap(self.homes[0], leaver, Forget())
            if not (await self.store.matches.get(match.id)).running:
                self.losers[match.id] = match.side_of(leaver)
                self.cluster.counts["tournament matches ended through another process"] += 1
        elif (await self.discord.tap(thread, user, Surrender(match.id))).public:
            self.losers[match.id] = match.game.turn
