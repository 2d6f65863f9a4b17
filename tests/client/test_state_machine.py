"""Players, time, restarts and Discord's errors, mixed by a seed, with the promises checked."""

import random

import pytest

from arena.matches import dice
from engine import events as ev
from tools.harness.playing import begin, command, eager_action, mover, word
from tools.harness.simulator import buttons

ERRORS = [(0, 500), (0, 429), (10062, 404), (50013, 403), (50035, 400), (50083, 400)]


class Machine:
    def __init__(self, club, seed):
        self.club, self.chance = club, random.Random(seed)
        self.logs = {}
        self.late = []

    async def act(self):
        club, match = self.club, await self.club.match()
        if not match.running:
            club.mend()
            await begin(club, army="skirmish")
            return
        reply = await command(club, await mover(club), word(eager_action(match.game, self.chance)))
        if reply.response and not reply.response.ephemeral and match.opened_by:
            assert (await club.match()).version > match.version, "an acknowledged action was lost"

    async def act_twice_or_late(self):
        club, match = self.club, await self.club.match()
        with club.held() as events:
            await command(club, await mover(club), word(eager_action(match.game, self.chance)))
        self.late += events
        if self.chance.random() < 0.5:
            await club.emit(*events, *events)

    async def deliver_a_late_event(self):
        if self.late:
            await self.club.emit(self.chance.choice(self.late))

    async def tap_an_old_board(self):
        # A board that Discord took only as text has buttons and no picture.
        board = self.chance.choice([each for each in self.club.public() if buttons(each)])
        user = self.chance.choice([self.club.south, self.club.north, self.club.watcher])
        await user.click(board, custom_id=self.chance.choice(buttons(board))["custom_id"])

    async def let_time_pass(self):
        before = await self.club.match()
        seconds = self.chance.choice([3, 20, 45])
        await self.club.wait(seconds)
        if before.running and (before.deadline or 0) > self.club.now():
            assert (await self.club.match()).version == before.version, "timed out early"

    async def restart(self):
        before = await self.club.match()
        await self.club.restart(self.chance.choice([0, 500]))
        assert (await self.club.match()).game == before.game

    async def break_discord(self):
        code, status = self.chance.choice(ERRORS)
        for path in self.chance.sample(["/interactions/*", "/channels/*", "/webhooks/*"], 2):
            self.club.fail(path, code, status, times=self.chance.randint(1, 3))

    async def recover(self):
        """Once Discord works, one command brings the board and starts its clock."""
        self.club.mend()
        await self.club.watcher.slash(self.club.channel, "board")
        match = await self.club.match()
        [destination] = match.destinations
        assert not match.is_pending(destination)
        assert bool(match.deadline) == match.running
        assert destination.message in [message.id for message in self.club.public()]

    async def check(self):
        match = await self.club.match()
        history = await self.club.store.matches.history(match)
        known = self.logs.get(match.id, ())
        assert history.events[: len(known)] == known, "the past changed"
        self.logs[match.id] = history.events
        assert ev.after(history.opening, history.events) == match.game
        rolls = [event.roll for event in history.events if isinstance(event, ev.Rolled)]
        assert rolls == [dice.roll(match.seed.secret, n + 1) for n in range(match.counters.rolls)]
        jobs = await self.club.store.db.read(
            "SELECT kind FROM jobs WHERE key LIKE :key", key=f"match:{match.id}:%"
        )
        pending = match.is_pending(match.destinations[0])
        kinds, seen = [job["kind"] for job in jobs], match.board.seen_at is not None
        assert not pending or "board" in kinds, "a board will never come"
        assert not (pending and match.deadline) or seen, "a clock runs on an unseen position"
        assert not (seen and match.deadline) or "deadline" in kinds, "a clock will never run out"
        assert jobs or not match.running, "nothing will ever look at this match"
        assert not match.game.must_wait()


@pytest.mark.parametrize("seed", range(4))
async def test_the_promises_hold_after_every_step(club, seed):
    await begin(club, army="skirmish")
    machine = Machine(club, seed)
    steps = {
        machine.act: 10,
        machine.act_twice_or_late: 3,
        machine.deliver_a_late_event: 3,
        machine.tap_an_old_board: 2,
        machine.let_time_pass: 4,
        machine.restart: 1,
        machine.break_discord: 3,
        machine.recover: 1,
    }
    for step in machine.chance.choices(list(steps), list(steps.values()), k=120):
        await step()
        await machine.check()
    await machine.recover()
    assert sum(map(len, machine.logs.values())) > 50
