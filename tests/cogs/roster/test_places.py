"""Where a server's roster applies, and where it does not."""

import pytest

from arena.armies.service import ArmyService
from arena.rosters.publishing import Publisher
from arena.store.transfer import transfer
from bot import create_bot
from cogs.puzzles.routes import PostPuzzles
from tests.cogs.roster.drafting import (
    KNIGHT_55,
    give_portrait,
    in_use,
    magenta_share,
    press,
    publish,
    restore,
    shown,
    upload,
)
from tests.seeking import abroad, in_dm, local
from tools.harness.playing import begin, play, surrender
from tools.harness.simulator import picture, said
from tools.harness.tournaments import Cup

PALADIN = "id,name,hp\nknight,Paladin,55\n"


async def knight_in(club, channel=None):
    return (await club.match(channel)).game.roster.heroes["knight"]


async def knight_page(visitor):
    place = [visitor.channel] if visitor.guild else []
    return await visitor.user.slash(*place, "hero", name="knight")


async def card(visitor):
    return (await knight_page(visitor)).response.attachments[0].description


@pytest.mark.both_databases
async def test_new_matches_take_the_roster_and_running_ones_keep_theirs(club):
    second, third = (club.guild.create_text_channel(name) for name in ("second", "third"))
    await begin(club, army="skirmish")
    waiting = await club.south.slash(second, "challenge", opponent=club.north, army="skirmish")
    await upload(club, PALADIN)
    await press(club, await give_portrait(club, "paladin"), "Publish")
    await club.north.click(waiting.response, label="Accept")
    assert [(await knight_in(club, each)).hp for each in (club.channel, second)] == [50, 55]
    assert "Knight" in said(await play(club, "f4-e4"))
    suggested = await club.south.autocomplete(club.channel, "hero", "name", "pal")
    assert [each["name"] for each in suggested] == ["Paladin"]

    await restore(club, "host's roster")
    await club.restart()
    await begin(club, third, army="skirmish")
    assert (await knight_in(club, third)).hp == 50
    assert "Paladin" in said(await play(club, "f4-e4", second))
    without = magenta_share(await picture(club.board(third)))
    assert magenta_share(await picture(club.board(second))) > without + 0.001
    await surrender(club, club.south, second)
    replay = (await club.south.slash(second, "replay")).response
    assert magenta_share(await picture(replay)) > without + 0.001
    record = await (await club.south.slash(second, "record")).response.attachments[0].read()
    assert b"Paladin" in record and b"hp 55" in record and len(record) < 3000


async def test_other_servers_and_dms_keep_the_hosts_roster_and_say_so(club):
    here, far = local(club, club.south), await abroad(club, "far")
    assert "host's roster" not in said(await knight_page(in_dm(here)))
    await press(club, await upload(club, KNIGHT_55), "Retire the extra heroes")
    await publish(club, KNIGHT_55)
    assert ["55" in await card(each) for each in (here, far, in_dm(here))] == [True, False, False]
    assert "host's roster" in said(await knight_page(in_dm(here)))
    # This server has withdrawn the preset, and the host has not.
    assert "differs from this server's" in said(await here.seek(army="warband"))
    await far.seek()
    await club.wait(6)
    assert (await knight_in(club)).hp == 50
    assert "differs from this server's" in club.board().content
    assert "host's roster" not in club.board(far.channel).content


async def test_offers_that_the_roster_no_longer_allows_are_closed_and_armies_are_kept(club):
    host, armies = club.services.rosters.host, club.services[ArmyService]
    await armies.save(host, club.south.id, "mine", host.armies["warband"])
    await club.south.slash(club.channel, "challenge", army="warband")
    await club.north.slash(club.channel, "seek", army="warband", scope="server")
    history = await club.admin.slash(club.channel, "roster history")
    await press(club, await press(club, history, "Retire the extra heroes"), "Publish")
    await club.wait(6)
    closed = [each for each in club.public() if "is closed" in each.content]
    assert len(closed) >= 2 and not any(each.components for each in closed)
    refusal = said(await club.south.slash(club.channel, "challenge", army="mine"))
    assert "retired" in refusal and await club.match() is None
    assert (await club.south.slash(club.channel, "army", army="mine")).response.attachments
    await restore(club, "host's roster")
    assert not (await club.south.slash(club.channel, "challenge", army="mine")).ephemeral


@pytest.mark.both_databases
async def test_a_tournament_keeps_the_roster_that_it_began_with(club):
    cup = await Cup.create(club, "abcd", format="knockout")
    await publish(club, KNIGHT_55)
    await cup.press(club.admin, "Start")
    await publish(club, "hero,hp\nKnight,70\n")
    await cup.play_round()
    await club.restart()
    await cup.next_round()
    [(final, *_)] = await cup.games()
    assert (await knight_in(club, final)).hp == 55
    held = "SELECT number FROM roster_versions WHERE tournaments <> 0"
    assert [row["number"] for row in await club.store.db.read(held)] == [1]
    await cup.play_out()
    assert not await club.store.db.read(held)


async def test_a_lesson_and_a_puzzle_say_which_of_their_heroes_differ(club):
    async def texts():
        return [said(await club.south.slash(club.channel, name)) for name in ("tutorial", "puzzle")]

    await press(club, await give_portrait(club), "Publish")
    assert not any("keeps its own" in text for text in await texts())
    await publish(club, "id,name\nknight,Paladin\n")
    assert "Paladin" in (await texts())[0] and "keeps its own" not in (await texts())[0]
    rows = "".join(f"{kind},99\n" for kind in club.services.rosters.host.heroes)
    await publish(club, f"hero,hp\n{rows}")
    assert all("keeps its own" in text for text in await texts())
    panel = (await club.admin.slash(club.channel, "settings")).response
    await club.admin.click(panel, custom_id=PostPuzzles(here=True).id)
    await club.wait(2)
    assert "keeps its own" in club.board().content


async def test_an_emoji_is_used_only_for_the_picture_that_it_shows(club):
    await club.wait(20)

    async def has_emoji(name):
        return "<:bw_" in said(await club.south.slash(club.channel, "hero", name=name))

    await upload(club, "hero,hp,icon\nMage,,star\nGolem,61,\n")
    await press(club, await give_portrait(club), "Publish")
    assert [await has_emoji(name) for name in ("knight", "mage", "golem")] == [False, False, True]


@pytest.mark.both_databases
async def test_what_another_process_publishes_applies_at_once(club):
    await publish(club, KNIGHT_55)
    assert "55" in await card(local(club, club.south))
    other = create_bot(club.settings | {"BLIGHTWOOD_SHARDS": "1/2"}).services
    await other.database.open()
    try:
        old = await other.rosters.of(club.guild.id)
        assert old == await in_use(club)
        await other[Publisher].replace(club.guild.id, old, other.rosters.host)
    finally:
        await other.database.close()
    assert "50" in await card(local(club, club.south))


@pytest.mark.sqlite_only
async def test_versions_portraits_and_drafts_are_transferred(club, postgres):
    await press(club, await give_portrait(club), "Publish")
    draft, url = await upload(club, KNIGHT_55), postgres.new_database()
    target = create_bot({"BLIGHTWOOD_DB": url}).services.database
    await transfer(club.store.db, target)
    await target.close()
    club.settings["BLIGHTWOOD_DB"] = url
    await club.restart()
    assert "version 2" in shown(await press(club, draft, "Publish")).content
    knight = (await in_use(club)).heroes["knight"]
    assert knight.hp == 55 and knight.portrait
