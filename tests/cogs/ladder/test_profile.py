"""`/profile`: what it counts, and what it keeps from whom."""

import discord
import pytest
from simcord.backend.models import Overwrite

from arena.ladder.model import Season, Standing
from arena.ladder.profile import PlayedMatch, Profile
from arena.ladder.rating import Score, Skill
from arena.matches.model import NO_SERVER, Place, Player
from bot import HOME
from cogs.ladder.routes import Leaderboard
from cogs.ladder.views.leaderboard import leaderboard
from cogs.ladder.views.profile import ProfilePage, profile_message
from tests.elsewhere import user_of
from tests.ladders import fight, finish
from tests.seeking import local
from tools.harness.simulator import labels, said
from tools.harness.tournaments import Cup
from ui.i18n import Languages


async def profile(club, reader, player=None):
    return await reader.slash(club.channel, "profile", **({"player": player} if player else {}))


async def test_form_streaks_and_scores_count_only_matches_really_played(club):
    assert "Newest last" not in said(await profile(club, club.south))
    for score in (1, 1, 1, 0.5, 0):
        await finish(club, club.south, club.north, score)
    await finish(club, club.watcher, club.south, friendly=True)
    await finish(club, club.south, club.computer, 0, level="hard")
    await finish(club, club.south, club.admin, turns_each=1)
    await finish(club, club.south, club.computer, 0, level="easy", turns_each=0)
    text = said(await profile(club, club.south))
    assert "✅✅✅🤝❌❌❌\nStreak: 3 losses in a row\nBest streak: 3 wins in a row" in text
    assert "-# Newest last. " in text
    assert "north: 3 wins, 1 loss, 1 draw\nwatcher: 0 wins, 1 loss, 0 draws\n\n" in text
    assert "computer**\nhard: 0 wins, 1 loss, 0 draws\n\n" in text and "admin" not in text
    assert "A bot has no profile" in said(await profile(club, club.south, club.computer))


async def test_the_next_thing_to_try_is_one_tap_away(club):
    fresh = await profile(club, club.south)
    assert labels(fresh.response) == ["Play the computer: easy", "Tutorial"]
    assert (await club.south.click(fresh.response, label="Tutorial")).response.attachments
    await finish(club, club.south, club.computer, level="normal")
    await finish(club, club.south, club.north)
    reply = await profile(club, club.south)
    assert "Beat the computer on hard" in said(reply) and "4 more rated matches" in said(reply)
    assert not labels((await profile(club, club.north, club.south)).response)
    await club.south.click(reply.response, label="Play the computer: hard")
    assert [m.level for m in await club.services.private.running(club.south.id, "quick")] == [
        "hard"
    ]
    await finish(club, club.south, club.computer, level="master")
    assert "Beat the computer" not in said(await profile(club, club.south))


async def test_nothing_leaks_from_other_servers_or_private_places(club):
    thread = Place(club.guild.id, 5, parent=club.channel.id, private=True)
    await finish(club, club.south, club.north, place=thread)
    await finish(club, club.south, club.admin, 0)
    await finish(club, club.south, Player(6, "abroad"), place=Place(7, 8))
    await finish(club, club.south, Player(9, "stranger"), ladder=NO_SERVER)
    await finish(club, club.south, club.computer, place=Place(NO_SERVER, 10), level="easy")
    reply = await profile(club, club.watcher, club.south)
    forged = await club.forge(
        club.watcher, (await profile(club, club.watcher)).response, f"rivals:{club.south.id}"
    )
    for text in (said(reply), said(forged)):
        assert "admin: 0 wins, 1 loss" in text and "✅" not in text
        assert not any(word in text for word in ("north", "abroad", "stranger", "easy", "Global"))
    assert "north: 1 win" in said(await profile(club, club.north, club.south))
    own = said(await profile(club, club.south))
    assert "north: 1 win" in own and "Global rank 1" in own and "abroad" not in own


async def test_a_title_from_a_private_channel_is_named_only_to_those_who_see_it(club):
    cup = await Cup.start(club, ["ann", "bob"], name="Secret Cup", format="knockout")
    [(place, *_)] = await cup.games()
    await fight(club, *(local(club, each, place) for each in cup.players))
    await cup.play_out()
    ann, lobby = cup.players[0], club.guild.create_text_channel("lobby")
    assert "Secret Cup" in said(await club.watcher.slash(lobby, "profile", player=ann))
    hidden = Overwrite(
        club.watcher.id, 1, allow=0, deny=discord.Permissions(view_channel=True).value
    )
    club.env.backend.set_overwrite(club.channel.id, hidden)
    await club.env.settle()
    assert "Secret Cup" not in said(await club.watcher.slash(lobby, "profile", player=ann))
    assert "Secret Cup" in said(await club.north.slash(lobby, "profile", player=ann))


async def test_a_player_rated_only_globally_is_told_which_ladder_is_left(club):
    await finish(club, club.south, club.north, ladder=NO_SERVER)
    assert "Play a rated match on this server" in said(await profile(club, club.south))


async def test_in_a_dm_the_ladder_is_the_global_one(club):
    await finish(club, club.south, club.north)
    await finish(club, club.south, club.watcher, 0, ladder=NO_SERVER)
    south, north = user_of(club.south), user_of(club.north)
    table = await north.slash("leaderboard")
    assert "Global" in said(table) and "`1` **watcher**" in said(table)
    assert "north" not in said(table) and not labels(table.response)
    own = said(await south.slash("profile"))
    assert "Global rank 2" in own and "✅❌" in own and "north: 1 win" in own
    other = said(await north.slash("profile", player=south))
    assert "Global rank 2" in other and "north: 1 win" in other and "watcher" not in other
    forged = await club.forge(south, (await south.slash("profile")).response, "ladder-void:2")
    assert "a server's own ladder" in said(forged)


async def test_every_rival_can_be_seen(club):
    for number in range(1, 13):
        await finish(club, club.south, Player(number, f"rival{number}."), friendly=True)
    reply = await profile(club, club.south)
    first = await club.south.click(reply.response, label="All rivals")
    assert first.response.id != reply.response.id
    text = said(first)
    text += said(await club.south.click(first.response, label="More…"))
    assert all(text.count(f"rival{number}.") == 1 for number in range(1, 13))


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_longest_pages_fit_whole(language):
    words, name = Languages(HOME / "locales")[language], "<" * 32
    rows = [
        (10_000 + n, Standing(n, name, Skill(), Score(*[n % 2 * 1000] * 3), 0, idle=n > 7))
        for n in range(11)
    ]
    page = leaderboard(words, Season(1, 99, 1e9), rows, Leaderboard(), present=100)
    assert page.text.endswith(words("ladder-key"))
    levels = [None, None, None, "easy", "normal", "hard", "master"]
    results = [
        PlayedMatch(1, Place(1, 1), Player(9), Player(n, name, level=lv), 1)
        for n, lv in enumerate(levels, 1)
    ]
    page = ProfilePage(
        *(Player(9, name), 9, 1, Profile.of(results * 999), rows[9], [1500], False),
        *(range(99), ["<" * 60] * 99, rows[0], "master"),
    )
    assert profile_message(words, page).text.endswith(words("profile-next.return"))
