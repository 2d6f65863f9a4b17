"""Spectators, help, and users' text."""

import re

import discord
import pytest

from tools.harness.playing import FIGHT, begin, play, refused, roster_with, surrender
from tools.harness.simulator import choose, labels, said
from ui.text import quoted


async def test_board_works_for_anyone_and_has_a_text_form(club):
    await begin(club)
    await play(club, "f4-f6 f6:E")
    board = (await refused(club, club.watcher.slash(club.channel, "board"), "Turn 2")).response
    assert "Knight f6 50 HP east" in board.attachments[0].description
    text = said(await club.watcher.click(board, label="As text"))
    assert "Knight f6: 50 HP, facing east." in text
    assert text.count(" HP") == 20


async def test_the_log_pages_back_to_the_first_turn(club):
    await begin(club)
    await play(club, "d4-c4 c4:N d8-c8 c8:S c4-d4 d4:N c8-d8 d8:S " * 7 + "f3xf5")
    club.russians.add(club.watcher.id)
    page = (await club.watcher.slash(club.channel, "log")).response
    assert "`29` 🔵 Пушка f3 атакует f5 впустую" in page.content
    while "Раньше" in labels(page):
        page = (await club.watcher.click(page, label="Раньше")).response
    assert page.content.startswith("`1` 🔵 Рыцарь d4 → c4")


async def test_matches_hide_unseen_channels_and_put_your_turn_first(club):
    hidden = discord.PermissionOverwrite(view_channel=False)
    secret = club.guild.create_text_channel("secret", overwrites={club.watcher: hidden})
    await club.env.settle()
    await begin(club)
    await begin(club, secret)
    await play(club, "end", secret)
    seen = said(await club.watcher.slash(club.channel, "matches"))
    assert f"/{club.channel.id}/{club.board().id}" in seen and str(secret.id) not in seen
    first = said(await club.north.slash(club.channel, "matches")).split("\n")[1]
    assert "Your turn" in first and str(secret.id) in first
    await surrender(club, club.north, secret)
    for name in ("record", "replay"):
        await refused(club, club.watcher.slash(club.channel, name, match="2"), "no such match")
        assert (await club.admin.slash(club.channel, name, match="#2")).response.attachments
        offered = await club.watcher.autocomplete(club.channel, name, "match", "")
        assert "2" not in [choice["value"] for choice in offered]


async def test_a_private_thread_is_listed_to_its_players_alone(club):
    with club.env.time_context():
        made = await club.bot.get_channel(club.channel.id).create_thread(name="ours")
        for player in (club.south, club.north):
            await made.add_user(discord.Object(player.id))
    await begin(club, club.channel.threads[0])
    assert str(made.id) not in said(await club.watcher.slash(club.channel, "matches"))
    assert str(made.id) in said(await club.south.slash(club.channel, "matches"))


async def test_a_new_hero_needs_only_the_roster(open_club, tmp_path):
    attack = {"effect": "magic", "power": [9, 6], "aim": "line", "range": [1, 9], "area": "ray"}
    dragon = {"name": "Dragon", "icon": "fire", "hp": 120, "move": 2, "rest": 2, "attack": attack}
    club = await open_club(**roster_with(tmp_path, {"lair": {"dragon": ["f4"]}}, dragon=dragon))
    card = await choose(
        club.south, (await club.south.slash(club.channel, "hero")).response, "hero", "Dragon"
    )
    assert "Magic of 9/6" in said(card)
    await begin(club, army="lair")
    await play(club, "f4xf5 end")
    assert "Dragon f4 hits Dragon f8 for 6" in club.board().content


NAMES = [
    "@everyone",
    "**x**",
    "<@1>",
    "https://x.example/a",
    "\u202eשלום",
    "[a](b)",
    "# `|x|`",
    "山田🌙",
]


@pytest.mark.parametrize("name", NAMES)
async def test_a_name_stays_text(club, name):
    club.south = club.guild.add_member(club.env.create_user("plain"), nick=name)
    await club.store.servers.change(club.guild.id, threads=True)
    await begin(club, army="skirmish")
    [thread] = club.channel.threads
    await play(club, FIGHT, thread)
    texts = [
        said(await club.north.slash(thread, "end")),
        said(await club.north.slash(thread, "matches")),
    ]
    await surrender(club, club.north, thread)
    texts.append(said(await club.north.slash(thread, "leaderboard")))
    messages = club.public() + club.public(thread)
    for text in [*texts, *(message.content for message in messages)]:
        assert name not in text or name == "山田🌙"
        assert "\u202e" not in text
    assert all(quoted(name) in text for text in texts)
    assert all(club.pinged(message) <= {club.south.id, club.north.id} for message in messages)
    assert not any(message.mention_everyone for message in messages)
    record = await (await club.north.slash(thread, "record")).response.attachments[0].read()
    assert "\u202e" not in thread.name + record.decode()


async def test_a_hero_that_stops_itself_ends_the_turn(open_club, tmp_path):
    attack = {"effect": "paralyse", "aim": "tile", "range": [0, 1], "area": "tile"}
    club = await open_club(**roster_with(tmp_path, knight={"attack": attack}))
    await begin(club)
    await play(club, "f4xf4")
    assert (await club.match()).game.turn == "north"


async def test_a_long_list_of_matches_has_pages_that_hold_each_once(club):
    for number in range(20):
        channel = club.guild.create_text_channel(f"table{number}")
        await begin(club, channel, club.member(f"s{number}"), club.member(f"n{number}"))
    first = (await club.watcher.slash(club.channel, "matches")).response
    text = first.content
    text += (await club.watcher.click(first, label="More…")).response.content
    assert sorted(map(int, re.findall(r"\bs(\d+)\b", text))) == list(range(20))


@pytest.mark.parametrize("name", ["board", "log"])
async def test_in_the_parent_channel_a_command_means_ones_own_match_in_a_thread(club, name):
    ann, bob = club.member("ann"), club.member("bob")
    await begin(club, south=ann, north=bob, army="skirmish")
    await surrender(club, ann)
    await club.store.servers.change(club.guild.id, threads=True)
    await begin(club, army="skirmish")
    await begin(club, south=ann, north=bob, army="skirmish")
    await play(club, "f4-e4 end", club.channel.threads[0])
    assert "f4 → e4" in said(reply := await club.north.slash(club.channel, name))
    if name == "board":
        assert "Knight f8" in said(await club.north.click(reply.response, label="Knight f8"))
    assert "surrenders" not in said(await club.watcher.slash(club.channel, name))
    await begin(club, south=ann, army="skirmish")
    question = (await club.north.slash(club.channel, name)).response
    assert "f4 → e4" in said(await choose(club.north, question, "Choose", "Match 2"))


async def test_matches_of_the_same_players_are_told_apart(club):
    await club.store.servers.change(club.guild.id, threads=True)
    for _ in range(3):
        await begin(club, army="skirmish", pace="daily")
    _, *rows = said(await club.south.slash(club.channel, "matches")).splitlines()
    assert len({row.partition("https")[0] for row in rows}) == 3
