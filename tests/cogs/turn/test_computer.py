"""The computer as an opponent in the bot."""

import asyncio
import signal
from unittest import mock

import ai
from engine import events as ev
from tools.harness.diagrams import action, diagram
from tools.harness.playing import play, refused, set_position, surrender
from tools.harness.simulator import DEADLINE, labels, said, seeds


async def challenge(club, **options):
    options = {"army": "skirmish", **options}
    return await club.south.slash(club.channel, "challenge", opponent=club.computer, **options)


async def test_it_starts_at_once_answers_each_turn_and_is_unrated(club):
    await challenge(club)
    match = await club.match()
    assert (match.level, match.terms.pace) == ("easy", "relaxed")
    for _ in range(3):
        await play(club, "end")
        assert (await club.match()).game.turn == "south"
        assert club.pinged(club.board()) == {club.south.id}
    assert not any(DEADLINE.search(b.content) for b in club.boards() if "thinking" in b.content)
    await refused(club, club.south.slash(club.channel, "draw"), "plays every match")
    await surrender(club, club.south)
    assert "unrated" in club.board().content
    assert "Next level: normal" not in labels(club.board())


async def test_it_moves_first_when_the_dice_say_so_and_a_hint_can_be_played(club):
    club.seeds = seeds("north")
    await challenge(club, level="normal")
    assert (await club.match()).game.number == 2
    await set_position(club, diagram("f\n7 priest\n4 Knight", hp={"f7": 5}))
    await refused(club, club.watcher.click(club.board(), label="Hint"), "not playing")
    hint = await club.south.click(club.board(), label="Hint")
    assert (
        hint.ephemeral and "Knight on f4 as shown" in said(hint) and "win the match" in said(hint)
    )
    await club.south.click(hint.response, label="Do it")
    await club.south.click(club.board(), label="Next level: hard")
    assert (await club.match()).level == "hard"


async def test_a_dead_worker_costs_nothing(club):
    await challenge(club)
    await play(club, "end")
    workers = club.bot.services.computer._workers.processes
    for worker in workers:
        worker.transport.kill()
    await play(club, "end")
    assert workers and (await club.match()).game.number == 5


async def test_a_restart_in_mid_thought_plays_the_turn_again_and_it_never_times_out(club):
    async def forever(*_):
        await club.env.external_wait(asyncio.Event().wait(), reason="a long thought")

    await challenge(club, pace="classic")
    with mock.patch.object(club.bot.services.computer, "think", forever):
        await play(club, "end")
        await club.wait(400)
        assert (await club.match()).game.number == 2
    await club.restart()
    match = await club.match()
    assert match.game.number == 3 and not match.last_turn[-1].timed_out


async def test_its_workers_end_with_the_bot(club):
    await challenge(club)
    await play(club, "end")
    workers = club.bot.services.computer._workers.processes
    await club.restart()
    for worker in workers:
        await worker.ended.wait()
    assert {worker.transport.get_returncode() for worker in workers} == {-signal.SIGKILL}


async def test_after_a_blocked_blow_it_thinks_again(club):
    asked = []

    async def think(match, level, budget):
        asked.append(match.game.attacked)
        script = "f6:E" if match.game.attacked else "f6xf5 f6-f8 f8:N"
        return ai.Plan(tuple(map(action, script.split())), "damages")

    await challenge(club)
    with (
        mock.patch.object(club.bot.services.computer, "think", think),
        mock.patch("arena.matches.dice.roll", return_value=1),
    ):
        await set_position(club, diagram("f\n6 knight\n5 Knight", turn="north"))
    assert asked == [False, True]
    assert [type(e) for e in (await club.match()).last_turn[2:4]] == [ev.Blocked, ev.Faced]


async def test_the_verdict_names_the_computer_by_its_level(club):
    await club.south.slash(club.channel, "challenge", level="easy", army="skirmish")
    await surrender(club, club.south)
    assert f"Computer (easy) wins: <@{club.south.id}> surrenders" in club.board().content
