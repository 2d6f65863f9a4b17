"""Whole tournaments through the real cogs, and all that an organiser can do."""

import discord
import pytest

from arena.armies.code import encode_army
from arena.armies.service import ArmyService
from arena.matches.history import army_of
from arena.record.audit import dice_faults
from arena.record.reading import read_record
from arena.record.writing import write_record
from tools.harness.simulator import choose, labels, said
from tools.harness.tournaments import Cup


async def agree_draw(club, place, south, north):
    await south.slash(place, "draw")
    await north.slash(place, "draw")
    await club.wait(2)


@pytest.mark.both_databases
async def test_a_swiss_from_its_set_time_to_the_podium(club):
    due = int(club.now()) + 7200
    cup = await Cup.create(club, ["Аня", "bob", "cy"], starts="in 2h")
    assert f"<t:{due}:F>" in said(cup.reply)
    assert labels(cup.reply.response) == ["Join", "Leave", "Start"]
    await club.leap(7190)
    assert not club.channel.threads
    await club.leap(10)
    [(thread, south, north)] = await cup.games()
    greeting, board = club.public(thread)
    assert club.pinged(greeting) == {south.id, north.id} and club.pinged(board) == {south.id}
    await club.wait(4)
    message = await cup.message()
    assert f"<#{thread.id}>" in message.content and "1. cy, 1" in message.attachments[0].description

    await cup.play_out()
    [podium] = cup.announced("wins **Cup**")
    assert club.pinged(podium) == {cup.players[0].id} and podium.attachments
    assert [each.id for each in club.boards()] == [cup.reply.response.id, podium.id]
    table = await cup.table()
    rows = [(row["Rank"], name, row["Points"]) for name, row in table.items()]
    assert rows == [("1", "Аня", "2"), ("2", "bob", "1"), ("2", "cy", "1")]
    assert [await cup.titles(each) for each in cup.players] == [["Cup"], [], []]
    assert "won (1): **Cup**" in said(await cup.players[0].slash(club.channel, "profile"))
    match = await club.match(thread)
    record = read_record(write_record(match, await club.services.matches.history(match)))
    assert record.first_fixed and not list(dice_faults(record))


async def test_a_knockout_replays_a_draw_and_gives_a_second_to_the_higher_seed(club):
    cup = await Cup.start(club, ["ann", "bob", "cy"], format="knockout")
    ann, bob, cy = cup.players
    [(thread, south, north)] = await cup.games()
    assert {south.id, north.id} == {bob.id, cy.id}
    await agree_draw(club, thread, south, north)
    [(replay, *seats)] = await cup.games()
    assert seats == [north, south] and (await club.match(replay)).mover.id == north.id
    await agree_draw(club, replay, south, north)
    assert cup.announced(f"<@{cy.id}> is out as the lower seed, so <@{bob.id}> is given the win")
    await cup.next_round()
    await cup.play_out()
    assert cup.announced(f"<@{ann.id}> wins")
    assert "Final: ann beats bob" in (await cup.message()).attachments[0].description


async def test_a_round_robin_in_russian_with_own_armies(open_club):
    club = await open_club(BLIGHTWOOD_LANGUAGE="ru")
    cup = await Cup.create(club, [], format="round-robin", army="Свои")
    cup.players = ann, bob, cy = [club.member(name) for name in ("ann", "bob", "cy")]
    secret = club.services.rosters.host.armies["skirmish"][:2]
    await club.services[ArmyService].save(club.services.rosters.host, ann.id, "Secret", secret)
    for player, army in ((ann, "Secret"), (bob, "skirmish"), (cy, "classic")):
        question = await cup.press(player, "Участвовать")
        label = army if player is ann else club.services.languages["en"].army(army)
        assert "registered" in said(await choose(player, question.response, "armies", label))
    await club.services[ArmyService].delete(ann.id, "Secret")
    await cup.press(club.admin, "Начать")
    await cup.play_out()
    assert len(club.channel.threads) == 3 and cup.announced("выигрывает турнир")
    assert not cup.announced("Secret") and not cup.announced(encode_army(secret))
    for thread in club.channel.threads:
        match = await club.match(thread)
        if side := match.side_of(ann.id):
            opening = (await club.services.matches.history(match)).opening
            assert sorted(army_of(opening, side)) == sorted(secret)


async def test_each_act_of_the_organiser_is_shown(club):
    cup = await Cup.start(club, ["ann", "bob", "cy", "di"], rounds=3)
    (one, ann, cy), (other, di, bob) = await cup.games()
    by = f"<@{club.admin.id}>"
    assert cup.announced(f"{by} started")
    await cup.organise("pause")
    await cup.organise("result", player=cy, outcome="win")
    await cup.organise("remove", player=di)
    assert (await club.match(one)).game.outcome.termination == "ruling"
    assert (await club.match(other)).game.outcome.termination == "forfeit"
    await club.leap(3600)
    assert (await cup.stored()).round == 1 and "Paused" in (await cup.message()).content
    assert "removed you" in said(await cup.press(di, "Join"))
    await cup.organise("restore", player=di)
    await cup.press(di, "Join")
    await cup.organise("resume")
    await cup.next_round()
    await cup.organise("result", player=ann, outcome="draw", round=1)
    assert "already" in said(await cup.organise("result", player=cy, outcome="draw", round=1))
    points = {name: row["Points"] for name, row in (await cup.table()).items()}
    assert points == {"bob": "1", "ann": "0.5", "cy": "0.5", "di": "0"}

    games = await cup.games()
    await club.admin.click((await cup.organise("cancel")).response, label="Confirm")
    assert [(await club.match(place)).running for place, *_ in games] == [False, False]
    for act in ("paused", "removed", "let", "resumed", "cancelled"):
        assert len(cup.announced(f"{by} {act}")) == 1
    assert cup.announced(f"<@{cy.id}> is given the win") and cup.announced(" draw.")
    assert not await cup.titles(bob)


async def test_a_correction_after_the_end_moves_the_title(club):
    cup = await Cup.start(club, ["ann", "bob"], format="knockout")
    ann, bob = cup.players
    await cup.play_round()
    await cup.organise("result", player=ann, outcome="loss")
    assert [await cup.titles(each) for each in (ann, bob)] == [[], ["Cup"]]
    assert cup.announced(f"<@{bob.id}> wins")


async def test_what_is_refused_changes_nothing(club):
    cup = await Cup.create(club, ["ann"])
    before, [ann] = await cup.stored(), cup.players

    def create(**options):
        return cup.organise("create", **{"name": "Other"} | options)

    for request, cause in [
        (ann.slash(club.channel, "tournament create", name="Mine"), "for organisers"),
        (ann.slash(club.channel, "tournament remove", player=ann), "for organisers"),
        (club.forge(ann, await cup.message(), f"t-cancel:{cup.id}"), "for organisers"),
        (cup.press(ann, "Start"), "for organisers"),
        (cup.press(ann, "Join"), "already in"),
        (cup.press(club.watcher, "Leave"), "not playing"),
        (cup.press(club.admin, "Start"), "at least two"),
        (cup.organise("pause"), "not started"),
        (cup.organise("result", player=ann, outcome="win"), "no match"),
        (cup.organise("standings", name="Nope"), "no tournament called"),
        (create(name=" cup "), "already on"),
        (create(name="x" * 61), "up to 60"),
        (create(rounds=0), "from 1 to 20"),
        (create(rounds=3, format="knockout"), "Only a Swiss"),
        (create(army="nope"), "not a preset"),
        (create(starts="soon"), "cannot read **soon**"),
    ]:
        reply = await request
        assert reply.ephemeral and cause in said(reply)
    club.deny(create_public_threads=True, send_messages=True)
    refusal = said(await create())
    assert "Send Messages," in refusal and "Create Public Threads" in refusal
    assert await cup.stored() == before and len(club.public()) == 1


async def test_several_tournaments_and_who_can_see_them(club):
    rights = discord.Permissions(manage_events=True)
    host = club.member("host", roles=[club.guild.create_role("Events", permissions=rights)])
    hidden = {club.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    hidden |= {who: discord.PermissionOverwrite(view_channel=True) for who in (host, club.computer)}
    staff = club.guild.create_text_channel("staff", overwrites=hidden)
    cup = await Cup.create(club, [])
    await cup.organise("create", name="Second")
    assert not (await host.slash(staff, "tournament create", name="Staff")).ephemeral
    assert "Second, Cup" in said(await cup.organise("cancel"))
    assert "**Staff**" in said(await host.slash(staff, "tournament cancel"))
    assert "**Second**" in said(await cup.organise("standings"))
    found = await club.south.autocomplete(club.channel, "tournament export", "name", "")
    assert [each["name"].split()[0] for each in found] == ["Second", "Cup"]
    for name in (found[1]["value"], found[1]["name"], "CUP"):
        assert "**Cup**" in said(await cup.organise("standings", name=name))
