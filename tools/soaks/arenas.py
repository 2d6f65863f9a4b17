"""Kill the bot again and again throughout a 30-player arena, while people come and go."""

import asyncio
import itertools
import random
import tempfile
from collections import Counter
from pathlib import Path

from arena.store.backup import examine
from arena.store.sqlite import SqliteDatabase
from arena.tournaments.service import TournamentService
from arena.tournaments.standings import winners
from engine.board import SIDES
from tools.harness.playing import surrender
from tools.harness.simulator import said
from tools.harness.stores import Stores
from tools.harness.tournaments import strike
from tools.soaks import lives

PLAYERS = 30
MINUTES = 10
LONGEST_LIFE = 2500
LONGEST_WAIT = 30


class Crowd:
    """Two thirds are there at the start. The first player keeps joining, and never moves."""

    def __init__(self, cup, chance, journal, minutes=MINUTES):
        self.cup, self.club, self.chance, self.journal = cup, cup.club, chance, journal
        self.minutes, self.away = minutes, cup.players[0]
        self.by_id = {player.id: player for player in cup.players}

    async def step(self):
        """Two seconds of the evening. False once the arena is over."""
        cup, club, chance = self.cup, self.club, self.chance
        if not (found := await club.services[TournamentService].latest(club.guild.id)):
            options = {"format": "arena", "minutes": self.minutes, "army": "skirmish"}
            await cup.organise("create", name="Soak", **options)
            return True
        cup.id = found[0].id
        arena = await cup.stored()
        if arena.state == "open":
            early = cup.players[: len(cup.players) * 2 // 3]
            user = next((each for each in early if not arena.entrant_of(each.id)), None)
            await self._press(user or club.admin, "Join" if user else "Start")
            return True
        running = await club.services.matches.running_on(club.guild.id)
        playing = {player.id for each in running for player in each.players.values()}
        free = [each.player.id for each in arena.active if each.player.id not in playing]
        self.journal.note("free", club.now(), [] if arena.over else free)
        if arena.over:
            return False
        if chance.random() < 0.4:
            user = chance.choice(cup.players)
            if not ((entrant := arena.entrant_of(user.id)) and entrant.active):
                await self._press(user, "Join")
            elif chance.random() < 0.3:
                await self._press(user, chance.choice(["Pause", "Leave"]))
        for listing in running:
            if chance.random() < 0.1:
                await self._play(listing)
        await club.wait(2)
        return True

    async def _press(self, user, label):
        # The public message went with an earlier life, and this private copy has its buttons.
        copy = (await user.slash(self.club.channel, "tournament standings")).response
        if label == "Join":
            self.journal.note("entry", self.club.now(), user.id, "in")
        answer = said(await user.click(copy, label=label))
        if "You are paused" in answer or "You have left" in answer:
            self.journal.note("entry", self.club.now(), user.id, "out")

    async def _play(self, listing):
        club, chance = self.club, self.chance
        [thread] = (each for each in club.channel.threads if each.id == listing.place.channel)
        match = await club.services.matches.get(listing.id)
        seats, mover = [self.by_id[match.players[s].id] for s in SIDES], self.by_id[match.mover.id]
        if mover is self.away:
            return
        if match.version == 0 and chance.random() < 0.85:
            await strike(mover, thread)
        elif self.away in seats:
            await mover.slash(thread, "end")
        elif chance.random() < 0.15:
            for player in seats:
                await player.slash(thread, "draw")
        else:
            await surrender(club, loser := chance.choice(seats), thread)
            self.journal.note("lost", match.id, loser.id)


async def check(store, journal):
    """The table against one that is worked out here from the matches. Returns the arena."""
    rows = await store.db.read("SELECT id FROM tournaments")
    assert len(rows) <= 1, "the arena was made twice"
    if not rows:
        return None
    arena = await store.tournaments.get(rows[0]["id"], whole=True)
    ids = [row["id"] for row in await store.db.read("SELECT id FROM matches ORDER BY id")]
    started = sorted(each.match for each in arena.pairings.values() if each.match)
    assert ids == started, "a match was started twice, or lost"
    matches = {match_id: await store.matches.get(match_id) for match_id in ids}
    for match_id, loser in journal.read("lost"):
        outcome = matches[match_id].game.outcome
        assert outcome.winner not in (None, matches[match_id].side_of(loser)), "a result was lost"
    entries = journal.read("entry")
    for entrant in arena.entrants.values():
        user = entrant.player.id
        own = [match for match in matches.values() if match.side_of(user)]
        assert not any(match.running for match in own[:-1]), "two matches at once"
        assert entrant.score.points == _points(user, own, arena.ends_at), "the table is wrong"
        for match in own:
            asked = [what for at, who, what in entries if who == user and at <= match.started]
            just_out = [match.started, user, "out"] in entries
            assert asked[-1] == "in" or just_out, "a player was paired unasked"
    assert longest_wait(journal) <= LONGEST_WAIT, "a player waited while another was free"
    return arena


def _points(user, matches, end):
    points = streak = 0
    for match in matches:
        outcome = match.game.outcome
        if outcome is None or match.board.since >= end:
            continue
        won = outcome.winner == match.side_of(user)
        streak = streak + match.had_fighting if won else 0
        if match.had_fighting and not outcome.void:
            points += (3 if streak >= 3 else 2) if won else outcome.winner is None
    return points


def longest_wait(journal):
    """The most seconds on end for which a player and some other were free, downtime included."""
    since, longest = {}, 0
    for at, free in journal.read("free"):
        longest = max(longest, at - min(since.values(), default=at))
        since = {user: since.get(user, at) for user in free if len(free) > 1}
    return longest


def check_end(arena, journal, players):
    assert arena.state == "finished"
    assert len(journal.read("thread")) <= players // 2 + 2, "threads were not used again"
    posted = [text for _, text in journal.read("message")]
    champion = f"<@{winners(arena)[0].player.id}>"
    assert any(text.startswith("🏆") and champion in text for text in posted), "no podium"
    for pairing in (each for each in arena.pairings.values() if each.match):
        assert any(f"pairing {pairing.round}:" in text for text in posted), "a pair was not called"


async def live(life):
    times = [at for at, *_ in life.journal.read("free") + life.journal.read("entry")]
    cup = await life.start(PLAYERS, last_seen=max(times, default=None))
    crowd = Crowd(cup, life.chance, life.journal)
    while await crowd.step():
        pass
    await cup.club.wait(10)
    assert not cup.club.env.errors
    await cup.club.stop()


async def _check_file(folder):
    await examine(folder / "soak.db")
    store = Stores(SqliteDatabase(folder / "soak.db"))
    await store.db.open()
    try:
        return await check(store, lives.Journal(folder))
    finally:
        await store.db.close()


def soak(kills, parent):
    """Arena after arena until the kills are spent. The last is then played to its end."""
    chance, counts = random.Random(0), Counter()
    while counts["kills"] < kills:
        folder = Path(tempfile.mkdtemp(dir=parent))
        for number in itertools.count(1):
            moments = chance.randint(1, LONGEST_LIFE) if counts["kills"] < kills else 0
            killed = lives.was_killed(__spec__.name, folder, number, moments)
            arena = asyncio.run(_check_file(folder))
            if not killed:
                break
            counts["kills"] += 1
            if arena and any(each.waiting for each in arena.undecided):
                counts["kills while a match was being started"] += 1
        journal = lives.Journal(folder)
        check_end(arena, journal, PLAYERS)
        counts["finished arenas"] += 1
        counts["scored matches"] += sum(each.scored for each in arena.pairings.values())
        counts["pauses and departures"] += sum(e[2] == "out" for e in journal.read("entry"))
        counts["threads"] += len(journal.read("thread"))
        key = "longest wait while another was free, in seconds"
        counts[key] = max(counts[key], round(longest_wait(journal)))
    return counts


if __name__ == "__main__":
    lives.main(live)
