"""Kill the bot again and again throughout a 32-player Swiss, and check what is left."""

import asyncio
import itertools
import random
import tempfile
from collections import Counter
from pathlib import Path

from arena.store.backup import examine
from arena.store.sqlite import SqliteDatabase
from arena.tournaments.model import BREAK_SECONDS
from arena.tournaments.service import TournamentService
from arena.tournaments.standings import winners
from engine.board import SIDES
from tools.harness.playing import surrender
from tools.harness.simulator import said
from tools.harness.stores import Stores
from tools.soaks import lives

PLAYERS = 32
ROUNDS = 5
LONGEST_LIFE = 700


async def live(life):
    cup, chance = await life.start(PLAYERS), life.chance
    club = cup.club
    while await step(cup, chance, life.journal.note):
        # Pairing a round and ending take few statements, and chance alone would seldom hit them.
        brief = stage(await cup.stored()) in ("between rounds", "after the last result")
        if life.moments > 0 and brief and chance.random() < 0.7:
            life.moments = chance.randint(1, 20)
    await club.wait(10)
    assert not club.env.errors
    await club.stop()


async def step(cup, chance, note):
    """Do what the organiser or a player would do next. False once the tournament is over."""
    club = cup.club
    if not (found := await club.services[TournamentService].latest(club.guild.id)):
        await cup.organise("create", name="Soak", army="skirmish")
        found = await club.services[TournamentService].latest(club.guild.id)
    cup.id = found[0].id
    tournament = await cup.stored()
    playing = [each for each in tournament.undecided if each.playing]
    if tournament.state == "open":
        # The public message went with an earlier life, and this private copy has its buttons.
        user = next((p for p in cup.players if not tournament.entrant_of(p.id)), club.admin)
        copy = (await user.slash(club.channel, "tournament standings")).response
        if "joined" in said(
            await user.click(copy, label="Start" if user is club.admin else "Join")
        ):
            note("joined", user.id)
    elif playing and chance.random() < 0.8:
        pairing = chance.choice(playing)
        loser = tournament.entrants[chance.choice(pairing.entrants)].player.id
        [thread] = (each for each in club.channel.threads if each.id == pairing.channel)
        # A title takes a turn played.
        while (match := await club.match(thread)).game.number <= 2:
            await next(p for p in cup.players if p.id == match.mover.id).slash(thread, "end")
            await club.wait(2)
        await surrender(club, next(each for each in cup.players if each.id == loser), thread)
        note("lost", pairing.round, loser)
    else:
        await club.leap(0 if tournament.undecided else BREAK_SECONDS)
    return not tournament.over


class Ledger:
    """What earlier lives left, which no later one may change."""

    def __init__(self, folder):
        self.folder, self.journal = folder, lives.Journal(folder)
        self.pairings = {}

    async def check(self):
        """Returns the tournament as it is stored, if it has been made."""
        await examine(self.folder / "soak.db")
        store = Stores(SqliteDatabase(self.folder / "soak.db"))
        await store.db.open()
        try:
            rows = await store.db.read("SELECT id FROM tournaments")
            assert len(rows) <= 1, "the tournament was made twice"
            if not rows:
                return None
            tournament = await store.tournaments.get(rows[0]["id"])
            self._check_rounds(tournament)
            self._check_answers(tournament)
            await self._check_matches(store, tournament)
            return tournament
        finally:
            await store.db.close()

    def _check_rounds(self, tournament):
        for number in range(1, tournament.round + 1):
            seated = itertools.chain(*(each.entrants for each in tournament.in_round(number)))
            assert sorted(seated) == sorted(tournament.entrants), "a round is not whole"
        for key, old in self.pairings.items():
            new = tournament.pairings[key]
            assert new.entrants == old.entrants, "a round was paired twice"
            assert old.match in (None, new.match) and old.result in (None, new.result)
        self.pairings = tournament.pairings

    def _check_answers(self, tournament):
        assert all(tournament.entrant_of(user) for (user,) in self.journal.read("joined"))
        histories = tournament.histories()
        for number, user in self.journal.read("lost"):
            loser = tournament.entrant_of(user).number
            pairing = histories[loser][number - 1]
            assert pairing.winner == pairing.opponent(loser), "a result was lost"

    async def _check_matches(self, store, tournament):
        started = {each.match: each for each in tournament.pairings.values() if each.match}
        stored = {row["id"] for row in await store.db.read("SELECT id FROM matches")}
        assert stored == started.keys(), "a match was started twice, or lost"
        for match_id, pairing in started.items():
            outcome = (await store.matches.get(match_id)).game.outcome
            winner = outcome and pairing.seats[SIDES.index(outcome.winner)]
            assert winner == pairing.winner, "a match and the table disagree"

    def check_end(self, tournament):
        assert (tournament.state, tournament.round) == ("finished", ROUNDS)
        assert len(self.journal.read("thread")) == ROUNDS * PLAYERS // 2, "a spare thread"
        messages = self.journal.read("message")
        called = {channel for channel, text in messages if "moves first against" in text}
        assert called == {each.channel for each in tournament.pairings.values()}
        owed = [f"round {number} of {ROUNDS} is paired" for number in range(1, ROUNDS + 1)]
        for text in [*owed, f"🏆 <@{winners(tournament)[0].player.id}>"]:
            assert any(text in said for _, said in messages), f"{text!r} was never posted"


def stage(tournament):
    if tournament is None or tournament.state == "open":
        return "before the start"
    if tournament.over:
        return "after the last result"
    if any(each.waiting for each in tournament.undecided):
        return "while a round's matches were being started"
    return "during a round" if tournament.undecided else "between rounds"


def soak(kills, folder):
    """Tournament after tournament until the kills are spent. The last is then played to its end."""
    chance, counts = random.Random(0), Counter()
    while counts["kills"] < kills:
        ledger = Ledger(Path(tempfile.mkdtemp(dir=folder)))
        for life in itertools.count(1):
            moments = chance.randint(1, LONGEST_LIFE) if counts["kills"] < kills else 0
            killed = lives.was_killed(__spec__.name, ledger.folder, life, moments)
            tournament = asyncio.run(ledger.check())
            if not killed:
                break
            counts.update(["kills", f"kills {stage(tournament)}"])
        ledger.check_end(tournament)
        counts["finished tournaments"] += 1
    return counts


if __name__ == "__main__":
    lives.main(live)
