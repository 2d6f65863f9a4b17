"""Exporting, importing, publishing and restoring."""

import io
from unittest import mock

import discord
import openpyxl
import pytest
from msgspec.structs import replace

import sheets
from arena.matches.pace import DAY
from arena.rosters.model import VERSIONS_KEPT
from arena.rosters.publishing import Publisher
from cogs.roster import routes
from engine.roster_file import RosterBadField
from tests.cogs.roster.drafting import (
    KNIGHT_55,
    VAMPIRE,
    another_admin,
    give_portrait,
    in_use,
    knight_hp,
    photo,
    press,
    publish,
    restore,
    shown,
    upload,
)
from tests.seeking import abroad
from tools.harness.simulator import choose, labels, options, picture, said


async def whole_text(reply):
    """The messages and the text files attached to them."""
    files = [each for m in (reply.response, *reply.followups) if m for each in m.attachments]
    texts = [(await each.read()).decode() for each in files if each.filename.endswith(".txt")]
    return "\n".join([said(reply), *texts])


async def at_once(club, *clicks):
    with club.held() as events:
        replies = [await user.click(message, label=label) for user, message, label in clicks]
    await club.emit(*events)
    return replies


@pytest.mark.both_databases
async def test_a_table_changes_nothing_until_it_is_published_and_can_be_undone(club, in_workers):
    draft = await upload(club, KNIGHT_55)
    assert draft.ephemeral and "Knight: HP 50 → 55" in said(draft)
    assert labels(shown(draft))[:3] == ["Try it", "Test balance", "Publish"]
    assert await knight_hp(club) == 50
    await club.restart()
    done = await press(club, draft, "Publish")
    assert "version 1" in said(done) and await knight_hp(club) == 55 and not club.public()

    with club.held() as events:
        posts = [await press(club, done, "Post the changes") for _ in range(2)]
    await club.emit(*events)
    [post] = club.public()
    assert "Knight: HP 50 → 55" in post.content and (await picture(post)).width == 920
    assert "Knight: HP 50 → 55" in post.attachments[0].description
    assert sum("already been posted" in said(each) for each in posts) == 1

    await publish(club, "hero,hp\nKnight,60\n")
    assert "has changed since" in said(await press(club, done, "Post the changes"))
    history = said(await club.admin.slash(club.channel, "roster history"))
    assert "uses version 2" in history and "HP 55 → 60" in history and "HP 50 → 55" in history
    assert "HP 60 → 55" in said(await restore(club, "Version 1")) and await knight_hp(club) == 55
    await restore(club, "host's roster")
    assert await in_use(club) is club.services.rosters.host


async def test_the_export_of_a_changed_roster_imports_as_no_change_in_russian_too(club):
    await publish(club, VAMPIRE)
    await press(club, await give_portrait(club, "vampire"), "Publish")
    club.russians.add(club.admin.id)
    export = await club.admin.slash(club.channel, "roster export")
    [file] = shown(export).attachments
    assert export.ephemeral and file.filename == "heroes.xlsx"
    sheet = openpyxl.load_workbook(io.BytesIO(await file.read())).worksheets[0]
    assert {"Рыцарь", "Vampire"} <= {cell.value for row in sheet.rows for cell in row}
    again = await upload(club, await file.read())
    assert "Изменений нет" in said(again) and "Опубликовать" not in labels(shown(again))


async def test_a_near_name_is_asked_about_and_a_wrong_answer_loses_nothing(club):
    asked = await upload(club, "hero,hp,comment\nKnigt,55,a\nMagee,31,b\n")
    assert "Knigt" in said(asked) and "Publish" not in labels(shown(asked))
    assert "open question" in said(await give_portrait(club))
    await club.restart()
    second = await press(club, asked, "Knight")
    assert "Mage" in labels(shown(second)) and "Knigt" not in said(second)
    await club.forge(club.admin, shown(second), routes.AnswerName("0" * 12, "mage").id)
    draft = await press(club, second, "Skip the row")
    assert "Knight: HP 50 → 55" in said(draft) and "→ 31" not in said(draft)
    assert "comment" in said(draft)
    await press(club, draft, "Publish")
    assert (await in_use(club)).heroes.keys() == club.services.rosters.host.heroes.keys()

    asked = await upload(club, "hero,armour\nKnigt,10\n")
    assert "nothing was changed" in said(await press(club, asked, "A new hero"))
    assert "armour 25% → 10%" in said(await press(club, asked, "Knight"))


@pytest.mark.parametrize("count", [2, 40, 90])
async def test_every_mistake_is_told_and_the_earlier_draft_stays(club, count):
    draft = await upload(club, KNIGHT_55)
    heroes = list(club.services.rosters.host.heroes)
    cells = ["bad"] * count + [""] * (5 * len(heroes) - count)
    rows = [",".join([kind, *cells[5 * n : 5 * n + 5]]) for n, kind in enumerate(heroes)]
    reply = await upload(club, "\n".join(["hero,hp,armour,move,rest,power", *rows]))
    text = await whole_text(reply)
    assert all(f"{'BCDEF'[n % 5]}{n // 5 + 2} " in text for n in range(count))
    assert not club.public()
    await press(club, draft, "Publish")
    assert await knight_hp(club) == 55


async def test_a_long_list_of_differences_is_whole_and_its_text_stays_text(club):
    heroes = club.services.rosters.host.heroes
    lore = "@everyone <@1> **a** [b](https://example.org) { $x } # c"
    rows = "".join(f"{kind},{100 + n},77,8,{lore},x\n" for n, kind in enumerate(heroes))
    draft = await upload(club, f"hero,hp,armour,rest,lore,**@everyone**\n{rows}")
    text = await whole_text(draft)
    assert all(f"→ {100 + n}" in text for n in range(len(heroes)))
    assert "everyone" in said(draft) and "@everyone" not in said(draft)
    await press(club, await press(club, draft, "Publish"), "Post the changes")
    [post] = club.public()
    assert 2 < len(post.attachments) <= 10 and not club.pinged(post)
    page = said(await club.south.slash(club.channel, "hero", name="knight"))
    assert "{ $x }" in page
    for alive in ("@everyone", "<@1>", "**a**", "](https://"):
        assert alive not in page + post.content


async def test_the_six_are_retired_in_one_step_and_a_new_table_keeps_that_and_portraits(club):
    host = club.services.rosters.host
    retired = await press(club, await upload(club, KNIGHT_55), "Retire the extra heroes")
    assert "warband" in said(retired).lower() and "Keep the extra heroes" in labels(shown(retired))
    await give_portrait(club, "Маг")
    draft = await upload(club, "hero,hp\nGolem,64\n")
    assert "takes the place" in said(draft) and "55" not in said(draft)
    await press(club, draft, "Publish")
    roster = await in_use(club)
    assert len(roster.heroes) == len(host.heroes) - 6 and "warband" not in roster.armies
    assert roster.heroes["mage"].portrait and roster.heroes["golem"].hp == 64


@pytest.mark.both_databases
async def test_two_admins_and_double_presses_publish_only_what_was_shown(club):
    deputy = another_admin(club)
    drafts = {
        club.admin: await upload(club, KNIGHT_55),
        deputy: await upload(club, "hero,hp\nMage,31\n", deputy),
    }
    replies = await at_once(club, *((who, shown(d), "Publish") for who, d in drafts.items()))
    [(late, again)] = [
        each
        for each in zip(drafts, replies, strict=True)
        if "Nothing was published" in said(each[1])
    ]
    assert said(again).count("→") == 1
    await at_once(club, *[(late, shown(again), "Publish")] * 2)
    heroes = (await in_use(club)).heroes
    assert (heroes["knight"].hp, heroes["mage"].hp) == (55, 31)
    assert len(await club.services.rosters.history(club.guild.id)) == 2

    old = await upload(club, "hero,hp\nKnight,70\n")
    await upload(club, "hero,hp\nKnight,80\n")
    answer = said(await press(club, old, "Publish"))
    assert "Nothing was published" in answer and "55 → 80" in answer

    history = shown(await club.admin.slash(club.channel, "roster history"))
    chosen = shown(await choose(club.admin, history, "version", "host's"))
    await at_once(club, *[(club.admin, chosen, "Restore")] * 2)
    assert len(await club.services.rosters.history(club.guild.id)) == 3


async def test_every_command_and_button_takes_manage_server(club):
    await publish(club, KNIGHT_55)
    await upload(club, "hero,hp\nMage,31\n")
    [version] = await club.services.rosters.history(club.guild.id)
    # A server can hand the command to anyone.
    [command] = [each for each in await club.bot.tree.fetch_commands() if each.name == "roster"]
    club.guild.set_command_permissions(command, {club.south: True})
    commands = {
        "export": {},
        "history": {},
        "import": {"file": ("t.csv", b"hero,hp\nMage,9\n")},
        "portrait": {"hero": "mage", "image": ("a.png", photo())},
    }
    for name, given in commands.items():
        assert "Manage Server" in said(
            await club.south.slash(club.channel, f"roster {name}", **given)
        )
    assert not await club.south.autocomplete(club.channel, "roster portrait", "hero", "")
    panel = (await club.south.slash(club.channel, "notify")).response
    kinds = [each for each in routes.Route.__subclasses__() if each.__module__ == routes.__name__]
    assert len(kinds) > 10
    for kind in kinds:
        forged = ":".join([kind.tag(), *["1"] * len(kind.__struct_fields__)])
        assert "Manage Server" in said(await club.forge(club.south, panel, forged)), forged

    far = await abroad(club, "far")
    role = far.guild.create_role("A", permissions=discord.Permissions(manage_guild=True))
    other = far.guild.add_member(club.env.create_user("other"), roles=[role])
    panel = (await other.slash(far.channel, "notify")).response
    peek = await club.forge(other, panel, routes.ShowVersion(version.id).id)
    assert "not among this server's" in said(peek)


async def test_too_large_a_file_is_refused_before_it_is_fetched(club):
    with mock.patch.object(discord.Attachment, "read", side_effect=OSError) as read:
        assert "MiB" in said(await upload(club, b"x" * (sheets.MOST_BYTES + 1)))
        assert "over 10 MiB" in said(await give_portrait(club, data=b"x" * ((10 << 20) + 1)))
        assert not read.called
        assert "Send it again" in said(await upload(club, KNIGHT_55))


@pytest.mark.both_databases
async def test_a_draft_is_discarded_or_expires(club):
    draft, publisher = await upload(club, KNIGHT_55), club.services[Publisher]
    await press(club, await upload(club, KNIGHT_55), "Discard")
    assert "no draft" in said(await press(club, draft, "Publish"))
    await upload(club, KNIGHT_55)
    await club.leap(29 * DAY)
    assert await publisher.draft(club.guild.id, club.admin.id)
    await club.leap(DAY + 5)
    assert await publisher.draft(club.guild.id, club.admin.id) is None


@pytest.mark.both_databases
async def test_old_versions_are_dropped_unless_a_tournament_holds_them(club):
    rosters, added = club.services.rosters, []
    for hp in range(60, 63 + VERSIONS_KEPT):
        old = await in_use(club)
        new = replace(old, heroes=old.heroes | {"knight": replace(old.heroes["knight"], hp=hp)})
        added.append(await club.services[Publisher].replace(club.guild.id, old, new))
        if hp == 60:
            await rosters.hold(added[0].id)
    stored = await club.store.db.read("SELECT number FROM roster_versions ORDER BY number")
    assert [row["number"] for row in stored] == [1, *range(4, 4 + VERSIONS_KEPT)]
    history = shown(await club.admin.slash(club.channel, "roster history"))
    assert len(options(history, "version")) == 25
    await restore(club, "Version 4")
    assert await knight_hp(club) == 63


async def test_a_roster_that_could_not_be_read_back_is_not_stored(club):
    host = club.services.rosters.host
    broken = replace(host, heroes=host.heroes | {"knight": replace(host.heroes["knight"], hp=0)})
    with pytest.raises(RosterBadField):
        await club.services[Publisher].replace(club.guild.id, host, broken)
    assert not await club.services.rosters.history(club.guild.id)
