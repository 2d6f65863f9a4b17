"""Playing missions through the simulator."""

import contextlib
from unittest import mock

from ai import Plan
from arena.campaign.model import MissionResult
from arena.campaign.store import CampaignStore
from engine import apply
from engine.chance import blocks_on
from engine.events import Blocked
from missions.play import replay
from tools.harness.playing import command, word
from tools.harness.simulator import all_missions


def mission(mission_id):
    return next(each for each in all_missions() if each.id == mission_id)


async def open_up_to(club, user, mission_id, stars=1):
    """Store a win in every mission before this one."""
    store, missions = CampaignStore(club.services.database), all_missions()
    with club.env.time_context():
        for each in missions[: missions.index(mission(mission_id))]:
            await store.save(user.id, each.id, MissionResult(min(stars, len(each.stars))))


async def running(club, user):
    """The user's private match that was opened last."""
    [newest, *_] = await club.services.private.running(user.id)
    return await club.services.matches.get(newest.id)


@contextlib.contextmanager
def scripted(club, steps):
    """The computer plays its part of these steps, and the dice fall as they did in them."""

    def apply_as_written(game, action, dice):
        turn = (step for step in steps if step.before.number == game.number)
        blocks = {e.at for step in turn for e in step.events if isinstance(e, Blocked)}
        return apply(game, action, blocks_on(blocks))

    async def think(match, level, budget=None):
        game = match.game
        now = (game.number, game.moved, game.attacked)
        [step] = (
            s.step for s in steps if (s.before.number, s.before.moved, s.before.attacked) == now
        )
        return mock.Mock(Plan, actions=(step,))

    with (
        mock.patch("arena.matches.turns.engine.apply", apply_as_written),
        mock.patch.object(club.services.computer, "think", think),
    ):
        yield


async def play_the_solution(club, user, heroes=(), on_reply=None):
    """Type the stored line of the user's running mission. Returns the last message."""
    solved = mission((await running(club, user)).private.tag)
    heroes = heroes or next(solved.choices())
    steps = list(replay(solved.start(heroes), solved.solutions[heroes]))
    with scripted(club, steps):
        for step in steps:
            if step.before.turn == "south" and not step.before.must_wait():
                reply = await command(club, user, word(step.step))
                if on_reply:
                    await on_reply(reply.response)
    return reply.response
