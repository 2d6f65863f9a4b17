"""Arenas through the real cogs."""

import random
from unittest import mock

import msgspec
import pytest

from arena.avoiding.service import AvoidService
from arena.tournaments.model import Pairing
from engine.maps import MAPS
from tools.harness.playing import begin, surrender
from tools.harness.simulator import labels, said
from tools.harness.tournaments import Cup, strike
from tools.soaks import arenas as soak
from tools.soaks.lives import Journal

# Long enough for a rest after a match and the next pairing.
SOON = 10


async def start(club, names, **options):
    arena = await Cup.start(club, names, format="arena", **options)
    await club.wait(2)
    return arena


async def points(arena):
    return {name: int(row["Points"]) for name, row in (await arena.table()).items()}


@pytest.mark.both_databases
async def test_an_arena_from_its_start_to_the_podium(club):
    arena = await start(club, ["ann", "bob"], minutes=20)
    (ann, bob), firsts, ends_at = arena.players, [], (await arena.stored()).ends_at
    await club.wait(6)
    assert f"It ends at <t:{int(ends_at)}:t>" in (await arena.message()).content
    assert labels(await arena.message()) == ["Join", "Pause", "Leave", "Standings", "Matches"]
    for fight in (True, True, False, True):
        thread, south, _ = await arena.game_of(ann)
        greeting, board = club.public(thread)[-2:]
        assert club.pinged(greeting) == {ann.id, bob.id} and club.pinged(board) == {south.id}
        firsts.append(south)
        await arena.win(ann, fight=fight)
        await club.wait(SOON)
    assert firsts == [ann, bob, ann, bob] and len(club.channel.threads) == 1
    assert f"<@{ann.id}> (7 points)" in arena.announced("pairing 5", thread)[0].content

    # The last result comes after the end, and before the bot's clock has ticked.
    await strike(ann, thread)
    question = await ann.slash(thread, "surrender")
    with club.held() as events:
        await ann.click(question.response, label="Surrender")
    club._ahead += ends_at - club.now()
    await club.emit(*events)
    await club.wait(SOON)
    [podium] = arena.announced("wins **Cup**")
    assert club.pinged(podium) == {ann.id} and "bob" not in podium.attachments[0].description
    table = await arena.table()
    assert await points(arena) == {"ann": 7, "bob": 0} and "Buchholz" not in table["ann"]
    assert [table["ann"][f"Match {n}"] for n in (3, 4, 5)] == [
        "#3 win (no fighting): bob (+0)",
        "#4 win: bob (+3)",
        "#5 no result: bob (+0)",
    ]
    assert "won (1): **Cup**" in said(await ann.slash(club.channel, "profile"))

    # A correction breaks the streak, and a ruling makes a match with no fighting count.
    await arena.organise("result", player=bob, outcome="win", round=2)
    assert await points(arena) == {"ann": 4, "bob": 2}
    await arena.organise("result", player=ann, outcome="win", round=3)
    await arena.organise("result", player=ann, outcome="draw")
    assert await points(arena) == {"ann": 7, "bob": 3}
    assert arena.announced("set the result of pairing 5")
    await arena.organise("remove", player=ann)
    assert [await arena.titles(each) for each in (ann, bob)] == [[], ["Cup"]]


async def test_by_default_it_is_an_hour_of_quick_and_a_match_outlasts_it(club):
    arena = await start(club, "ab", army=None)
    [(thread, south, _)] = await arena.games()
    assert (await club.match(thread)).game.map == MAPS["glade"]
    assert "**Cup** is open for entries" in said(await club.watcher.slash(club.channel, "play"))
    await club.leap(3590)
    assert not (await arena.stored()).over
    await club.leap(10)
    await club.wait(2)
    assert "still running at the end (1)" in arena.announced("no winner")[0].content
    assert (await club.match(thread)).running and not labels(await arena.message())[1:]
    await club.delete_channel(thread)
    await club.wait(2)
    assert (await club.match()).running
    await surrender(club, south)
    await club.wait(SOON)
    assert (await club.match()).game.outcome.termination == "surrender"


async def test_people_come_pause_and_go_in_russian(open_club):
    club = await open_club(BLIGHTWOOD_LANGUAGE="ru")
    arena = await Cup.create(club, [], format="arena")
    arena.players = ann, bob, cy = [club.member(name) for name in ("Аня", "Боря", "Вера")]
    club.russians |= {ann.id, bob.id, cy.id}
    await arena.press(club.admin, "Начать")
    [news] = arena.announced("Присоединиться можно")
    for player in arena.players:
        assert "Я позову вас" in said(await player.click(news, label="Участвовать"))
    await club.wait(2)
    [(thread, *seats)] = await arena.games()
    assert seats == [ann, bob]
    paused = await ann.click(club.public(thread)[0], label="Перерыв")
    assert f"<#{thread.id}> продолжается" in said(paused)
    assert "уже перерыв" in said(await arena.press(ann, "Перерыв"))
    await arena.win(ann)
    await club.wait(SOON)
    assert set((await arena.game_of(cy))[1:]) == {bob, cy}
    assert "1. Аня, 2, 1, 1, перерыв" in (await arena.message()).attachments[0].description
    await arena.press(bob, "Выйти")
    await arena.win(cy)
    await club.wait(40)
    assert not await arena.games()
    await ann.click(paused.response, label="Участвовать")
    await club.wait(2)
    assert set((await arena.game_of(cy))[1:]) == {ann, cy}


@pytest.mark.parametrize("turns_played", [0, 1])
async def test_an_absent_player_is_paused_until_they_ask(club, turns_played):
    arena = await start(club, "ab")
    [(thread, away, there)] = await arena.games()
    if turns_played:
        await strike(away, thread)
    while (match := await club.match(thread)).running:
        await (there.slash(thread, "end") if match.mover.id == there.id else club.leap(121))
    await club.wait(SOON)
    [notice] = arena.announced("I have paused you", thread)
    assert club.pinged(notice) == {away.id}
    assert await points(arena) == {"a": 0, "b": 2 * turns_played}
    await arena.organise("result", player=away, outcome="draw")
    await club.leap(60)
    assert not await arena.games()
    await away.click(notice, label="Join")
    await club.wait(2)
    assert await arena.game_of(away)


async def test_avoid_lists_and_a_live_match_elsewhere_are_respected(club):
    arena = await start(club, "ab")
    a, b = arena.players
    thread, *_ = await arena.game_of(a)
    await arena.win(a)
    await club.services[AvoidService].avoid(b.id, await club.match(thread))
    elsewhere = club.guild.create_text_channel("elsewhere")
    await begin(club, elsewhere)
    arena.players.append(club.south)
    await arena.press(club.south, "Join")
    await club.wait(40)
    assert not await arena.games()
    await surrender(club, club.north, elsewhere)
    await club.wait(4)
    assert await arena.game_of(club.south)


async def test_a_deleted_thread_saves_nobody_and_is_replaced(club):
    arena = await start(club, "ab")
    [(thread, south, _)] = await arena.games()
    await strike(south, thread)
    await club.delete_channel(thread)
    await club.wait(2)
    await arena.win(south, fight=False)
    assert await points(arena) == {"a": 2, "b": 0}
    await club.wait(SOON)
    [(second, *_)] = await arena.games()
    assert second.id != thread.id and (await club.match(second)).running


async def test_with_no_threads_each_pair_is_called_in_the_channel(club):
    club.fail("/channels/*/threads", status=429, times=99)
    arena = await start(club, "abcd")
    assert [place.id for place, *_ in await arena.games()] == [club.channel.id] * 2
    await arena.win(arena.players[2])
    assert await points(arena) == {"a": 0, "b": 0, "c": 2, "d": 0}
    assert (await club.match()) and len(await arena.games()) == 1


async def test_an_organiser_pauses_rules_removes_and_cancels(club):
    arena = await start(club, "abcd")
    a, _, c, _ = arena.players
    await arena.organise("pause")
    thread, *_ = await arena.game_of(a)
    await arena.organise("result", player=a, outcome="win")
    assert (await club.match(thread)).game.outcome.termination == "ruling"
    other, south, _ = await arena.game_of(c)
    await strike(south, other)
    await arena.organise("remove", player=c)
    await club.wait(30)
    assert not await arena.games() and await points(arena) == {"a": 2, "b": 0, "c": 0, "d": 2}
    await arena.organise("resume")
    [(thread, *seats)] = await arena.games()
    assert c not in seats
    await club.admin.click((await arena.organise("cancel")).response, label="Confirm")
    assert (await club.match(thread)).game.outcome.termination == "aborted"


async def test_a_change_reads_no_match_that_is_scored(club):
    arena = await start(club, "ab")
    for _ in range(2):
        await arena.win(arena.players[0], fight=False)
        await club.wait(SOON)
    with mock.patch("msgspec.json.decode", wraps=msgspec.json.decode) as decode:
        await arena.win(arena.players[0], fight=False)
        await arena.press(club.watcher, "Join")
        await club.wait(SOON)
    read = (call.args[0] for call in decode.mock_calls if call.kwargs.get("type") is Pairing)
    assert {msgspec.json.decode(body)["round"] for body in read} == {3, 4}


async def test_terms_that_do_not_fit_are_refused(club):
    for options, why in [
        ({"format": "arena", "minutes": 0}, "from 1 to 720 minutes"),
        ({"format": "arena", "minutes": 721}, "from 1 to 720 minutes"),
        ({"format": "arena", "pace": "daily"}, "one sitting"),
        ({"format": "arena", "rounds": 3}, "Only a Swiss"),
        ({"minutes": 30}, "Add `format:arena`"),
    ]:
        reply = await club.admin.slash(club.channel, "tournament create", name="Cup", **options)
        assert reply.ephemeral and why in said(reply)
    assert not club.public()


async def test_a_small_soak_with_restarts(club, tmp_path):
    cup, journal = Cup(club, [club.member(f"p{n}") for n in range(6)]), Journal(tmp_path)
    club.listen(journal.witness)
    crowd, steps = soak.Crowd(cup, random.Random(1), journal, minutes=2), 0
    while await crowd.step():
        if (steps := steps + 1) % 35 == 0:
            await club.restart(2)
    await club.wait(4)
    arena = await soak.check(club.store, journal)
    soak.check_end(arena, journal, 6)
    assert sum(each.scored for each in arena.pairings.values()) >= 2


async def test_a_result_offers_no_rematch_and_says_when_it_earned_nothing(club):
    arena = await start(club, "ab")
    for fight in (False, True):
        [(thread, south, _)] = await arena.games()
        await arena.win(south, fight=fight)
        result = club.board(thread)
        assert ("earned no points" in result.content) != fight
        assert "Rematch" not in labels(result) and "Review" in labels(result)
        await club.wait(SOON)
    [(thread, south, _)] = await arena.games()
    await arena.organise("result", player=south, outcome="win")
    await club.wait(2)
    assert "no points" not in arena.announced("by an organiser’s ruling", thread)[0].content


async def test_an_arena_shorter_than_one_match_comes_with_a_warning(club):
    for minutes in (9, 10):
        terms = {"name": str(minutes), "format": "arena", "army": "quick", "minutes": minutes}
        arena = await Cup.create(club, [], **terms)
        assert ("shorter than one usual match" in said(arena.reply)) == (minutes == 9)
