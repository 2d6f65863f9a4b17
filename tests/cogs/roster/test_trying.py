"""Portraits before they are published, Try it, and Test balance."""

import re

import pytest

from client.load import GIVEN_UP_AT
from cogs.roster.balance import SECONDS
from tests.cogs.roster.drafting import (
    KNIGHT_55,
    VAMPIRE,
    give_portrait,
    in_use,
    magenta_share,
    press,
    publish,
    shown,
    upload,
)
from tests.seeking import forget, local
from tools.harness.simulator import labels, picture, said


def now_showing(club, reply):
    return next(m for m in club.channel.history(viewer=club.admin) if m.id == shown(reply).id)


async def result_of(club, reply):
    for _ in range(SECONDS // 2 + 2):
        await club.wait(2)
        if (message := now_showing(club, reply)).attachments:
            return message
    raise AssertionError(message.content)


async def test_a_portrait_is_shown_on_a_card_and_a_board_and_can_be_removed(club, in_workers):
    assert "Vampire" in said(await give_portrait(club, "Vampire"))
    await upload(club, VAMPIRE)
    suggested = await club.admin.autocomplete(club.channel, "roster portrait", "hero", "vam")
    assert [each["value"] for each in suggested] == ["vampire"]
    assert "not a PNG" in said(await give_portrait(club, "vampire", b"GIF89a"))
    reply = await give_portrait(club, "vampire")
    assert reply.ephemeral and "vampire" not in (await in_use(club)).heroes
    for index in (0, 1):
        assert magenta_share(await picture(shown(reply), index)) > 0.01
    await press(club, await press(club, reply, "Remove portrait"), "Publish")
    assert (await in_use(club)).heroes["vampire"].portrait is None


@pytest.mark.both_databases
async def test_a_trial_is_private_and_has_the_changed_heroes(club):
    async def trial(table):
        draft = await upload(club, table)
        reply = await press(club, draft, "Try it")
        assert reply.ephemeral and shown(reply).id != shown(draft).id and shown(reply).attachments
        newest, *_ = await club.services.private.running(club.admin.id)
        return reply, (await club.services.matches.get(newest.id)).game

    reply, game = await trial(VAMPIRE + "Crystal,77\nTombstone,9\n")
    assert "trial of your draft" in said(reply) and game.roster.heroes["crystal"].hp == 77
    for side in ("south", "north"):
        kinds = {unit.hero.id for unit in game.units.values() if unit.side == side}
        assert kinds >= {"vampire", "crystal", "necromancer"}
    heroes = club.services.rosters.host.heroes
    rows = "".join(f"{kind},99\n" for kind in list(heroes)[:12])
    reply, game = await trial(f"hero,hp\n{rows}")
    assert {unit.hero.id for unit in game.units.values()} >= set(list(heroes)[:12])
    assert await in_use(club) is club.services.rosters.host and not club.public()


@pytest.mark.both_databases
async def test_a_trials_heroes_are_deleted_with_it(club):
    async def stored():
        return [row["heroes"] for row in await club.store.db.read("SELECT heroes FROM rosters")]

    for name in ("Wyvern", "Basilisk"):
        await press(club, await upload(club, f"id,name\nknight,{name}\n"), "Try it")
        [heroes] = await stored()
        assert name in heroes
    await forget(local(club, club.admin))
    assert await stored() == []


async def test_a_knight_of_100_hp_is_too_strong(club, monkeypatch):
    monkeypatch.setattr("arena.rosters.balance.GAMES", 20)
    draft = await upload(club, "hero,hp\nKnight,100\n")
    started = await press(club, draft, "Test balance")
    assert started.ephemeral and "0 of 20" in said(started)
    assert "being tested" in said(await press(club, draft, "Test balance"))
    result = await result_of(club, started)
    assert re.search(r"Knight: too strong\. Before: \d+% \(\d+–\d+%\) in 20 games", result.content)
    assert (await picture(result)).width == 920 and not club.public()
    await club.admin.click(result, label="Publish")
    assert (await in_use(club)).heroes["knight"].hp == 100


async def test_a_knight_that_is_only_renamed_is_unchanged(club, monkeypatch):
    monkeypatch.setattr("arena.rosters.balance.GAMES", 20)
    draft = await upload(club, "id,name\nknight,Paladin\n")
    result = await result_of(club, await press(club, draft, "Test balance"))
    assert "Paladin: unchanged" in result.content


async def test_a_test_plays_in_a_process_that_ends_with_it(club, in_workers, monkeypatch):
    monkeypatch.setattr("arena.rosters.balance.GAMES", 1)
    started = await press(club, await upload(club, VAMPIRE), "Test balance")
    assert "in 1 game." in (await result_of(club, started)).content
    assert club.bot.get_cog("BalanceTests")._worker is None


async def test_a_test_gives_way_to_players_and_still_ends_in_time(club, monkeypatch):
    monkeypatch.setitem(GIVEN_UP_AT, "reviews", 0)
    started = await press(club, await upload(club, KNIGHT_55), "Test balance")
    await club.leap(SECONDS - 10)
    assert "0 of 200" in now_showing(club, started).content
    await club.leap(10)
    assert "Knight: too few games to say" in now_showing(club, started).content


@pytest.mark.both_databases
async def test_a_test_can_be_stopped_and_begun_again_after_a_restart(club):
    await publish(club, KNIGHT_55)
    started = await press(club, await upload(club, VAMPIRE), "Test balance")
    await club.restart()
    over = await press(club, started, "Stop and show the result")
    assert "cut short" in said(over)
    again = await press(club, over, "Test balance")
    stopped = await press(club, again, "Stop and show the result")
    assert "Vampire: too few games to say" in said(stopped) and labels(shown(stopped)) == [
        "Publish"
    ]
