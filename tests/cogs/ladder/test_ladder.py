"""Ratings, the ladder and rematches."""

from types import SimpleNamespace

import discord
import pytest

from arena.matches.model import NO_SERVER, Place, Player
from arena.matches.pace import DAY
from tests.elsewhere import user_of
from tests.ladders import finish
from tests.seeking import forget, local
from tools.harness.playing import FIGHT, begin, play, refused, surrender
from tools.harness.simulator import buttons, labels, said


async def rated(club, loser):
    await begin(club, army="skirmish")
    await play(club, FIGHT)
    await surrender(club, loser)


async def test_ratings_profile_and_the_score_between_two(club):
    for loser in (club.north, club.north, club.south, club.north, club.north):
        await rated(club, loser)
    assert "south **4 – 1** north" in club.board().content
    assert "provisional)" not in said(await club.watcher.slash(club.channel, "leaderboard"))
    profile = await club.north.slash(club.channel, "profile", player=club.south)
    assert "Rank 1" in said(profile) and "4 wins, 1 loss, 0 draws" in said(profile)
    assert said(profile).endswith("1 win, 4 losses, 0 draws")
    curve = [int(n) for n in profile.response.attachments[0].description.split(": ")[1].split(",")]
    assert curve[0] == 1500 < curve[1] < curve[2] > curve[3]
    elsewhere = club.env.create_guild()
    visitor = elsewhere.add_member(club.south.user)
    assert "Nobody" in said(await visitor.slash(elsewhere.create_text_channel("a"), "leaderboard"))


@pytest.mark.parametrize(
    ("options", "script"),
    [({"friendly": True}, FIGHT), ({}, "d3-d6 d6xf7 end end"), ({}, "end end end end")],
)
async def test_friendly_short_and_bloodless_matches_are_unrated(club, options, script):
    await begin(club, army="skirmish", **options)
    await play(club, script)
    await surrender(club, club.north)
    assert "unrated" in club.board().content
    assert "Nobody" in said(await club.south.slash(club.channel, "leaderboard"))


async def test_a_match_is_rated_once_however_it_is_ended_twice(club):
    await begin(club, army="skirmish")
    await play(club, FIGHT)
    asked = [await user.slash(club.channel, "surrender") for user in (club.south, club.north)]
    with club.held() as events:
        await club.south.click(asked[0].response, label="Surrender")
        await club.north.click(asked[1].response, label="Surrender")
    await club.emit(*events, *events)
    await club.restart()
    assert [s.score.matches for s in await club.store.ladder.top(club.guild.id, 9, 0)] == [1, 1]


async def test_a_rematch_keeps_the_terms(club):
    await begin(club, army="skirmish", pace="relaxed")
    await surrender(club, club.north)
    await refused(club, club.watcher.click(club.board(), label="Rematch"), "not playing")
    challenge = (await club.north.click(club.board(), label="Rematch")).response
    assert club.pinged(challenge.message) == {club.south.id}
    await club.south.click(challenge, label="Accept")
    old, new = await club.store.matches.get(1), await club.match()
    assert (new.terms, new.game.units) == (old.terms, old.game.units)
    assert new.players["south"].id == club.north.id
    assert "Next level" not in str(labels(club.boards()[1]))


async def test_a_draw_moves_no_equal_rating_and_tied_players_share_a_rank(club):
    await begin(club, army="skirmish")
    await play(club, FIGHT)
    for user in (club.south, club.north):
        await user.slash(club.channel, "draw")
    assert "south 1500 → 1500, north 1500 → 1500" in club.board().content
    rows = said(await club.watcher.slash(club.channel, "leaderboard")).split("\n")[1:3]
    assert all(row.startswith("`1`") and "0 wins, 0 losses, 1 draw" in row for row in rows)
    assert "Rank 1" in said(await club.north.slash(club.channel, "profile"))


async def leaderboard(club):
    return await club.watcher.slash(club.channel, "leaderboard")


async def test_a_moderator_voids_a_match_after_one_question(club):
    await finish(club, club.south, club.north)
    await finish(club, club.south, club.watcher)
    offered = await club.admin.autocomplete(club.channel, "ladder void", "match", "north")
    assert [choice["value"] for choice in offered] == ["1"]
    assert await club.north.autocomplete(club.channel, "ladder void", "match", "") == []
    first, second = [
        await club.admin.slash(club.channel, "ladder void", match=n) for n in ("#1", "1")
    ]
    assert first.ephemeral and "**south** against **north**" in said(first)
    assert "north" in said(await leaderboard(club))
    done = said(await club.admin.click(first.response, label="Confirm"))
    assert "Match 1 is void" in done and "north 1342 → 1500" in done and "→ 1658" in done
    await refused(club, club.admin.click(second.response, label="Confirm"), "already void")
    assert "north" not in said(await leaderboard(club))
    assert "north" not in said(await club.south.slash(club.channel, "profile"))


async def test_what_cannot_be_voided(club):
    await finish(club, club.south, club.north, friendly=True)
    await finish(club, club.south, club.north, ladder=NO_SERVER)
    await finish(club, club.south, club.north, ladder=club.env.create_guild().id)
    await begin(club)
    answers = {"1": "unrated", "4": "still running"}
    for typed in ("1", "2", "3", "4", "5", "last", "9" * 30):
        request = club.admin.slash(club.channel, "ladder void", match=typed)
        await refused(club, request, answers.get(typed, "no such match"))


async def test_only_moderators_change_the_ladder(club):
    await finish(club, club.south, club.north)
    before, user = said(await leaderboard(club)), {"user": club.south}
    for name, options in (("void", {"match": "1"}), ("ban", user), ("unban", user), ("season", {})):
        request = club.north.slash(club.channel, f"ladder {name}", **options)
        await refused(club, request, "Manage Messages")
    own = (await club.north.slash(club.channel, "leaderboard")).response
    for custom_id in ("ladder-void:1", "ladder-season:1"):
        await refused(club, club.forge(club.north, own, custom_id), "Manage Messages")
    assert said(await leaderboard(club)) == before
    role = club.guild.create_role("M", permissions=discord.Permissions(moderate_members=True))
    question = await club.member("mod", roles=[role]).slash(club.channel, "ladder season")
    assert labels(question.response) == ["Confirm", "Cancel"]


async def test_a_banned_player_is_hidden_and_plays_unrated_until_unbanned(club):
    def moderate(name, user=club.south):
        return club.admin.slash(club.channel, f"ladder {name}", user=user)

    await finish(club, club.south, club.north)
    before = said(await leaderboard(club))
    await begin(club, army="skirmish")
    await play(club, FIGHT)
    await refused(club, moderate("unban"), "not banned")
    await refused(club, moderate("ban", club.computer), "A bot")
    assert "**south** is banned" in said(await moderate("ban"))
    await refused(club, moderate("ban"), "already banned")
    assert "`1` **north**" in said(await leaderboard(club))
    assert "south" not in said(await leaderboard(club))
    profile = said(await club.south.slash(club.channel, "profile"))
    assert "Banned" in profile and "Rank" not in profile
    question = await club.north.slash(club.channel, "surrender")
    assert "The match is unrated" in said(question)
    await club.north.click(question.response, label="Surrender")
    assert "This match was unrated" in club.board().content
    await moderate("unban")
    assert said(await leaderboard(club)) == before


async def test_a_new_season_begins_once_and_the_old_one_can_be_seen(club):
    await refused(club, club.admin.slash(club.channel, "ladder season"), "no rated match")
    for _ in range(5):
        await finish(club, club.south, club.north)
    first, second = [await club.admin.slash(club.channel, "ladder season") for _ in range(2)]
    assert "Season 2 has begun" in said(await club.admin.click(first.response, label="Confirm"))
    empty = await leaderboard(club)
    assert "season 2" in said(empty) and "Nobody" in said(empty)
    await finish(club, club.watcher, club.north)
    await refused(club, club.admin.click(second.response, label="Confirm"), "already over")
    past = await club.watcher.click(empty.response, label="Season 1")
    assert "**Season 1**, ended" in said(past) and "`1` **south** · 1762 · ≥" in said(past)
    present = said(await club.watcher.click(past.response, label="Season 2"))
    assert "`1` **watcher** · 1658" in present and "south" not in present
    assert "Champion of season 1" in said(await club.south.slash(club.channel, "profile"))


async def test_sections_pages_and_the_global_ladder(club):
    await finish(club, club.admin, club.watcher)
    await club.leap(61 * DAY)
    for _ in range(5):
        await finish(club, club.south, club.north)
    for number in range(1, 9, 2):
        await finish(club, Player(number, "<" * 32), Player(number + 1, "@everyone"))
    await finish(club, Player(20, "stranger"), club.south, ladder=NO_SERVER)
    first = await leaderboard(club)
    rows = said(first).split("\n")
    assert rows[2].startswith("`2` **north**") and "Provisional" in rows[4]
    assert [row[:3] for row in rows[5:-1]] == ["`3`"] * 4 + ["`7`"] * 4
    assert "@everyone" not in said(first) and "stranger" not in said(first)
    assert buttons(first.response)[0]["custom_id"].startswith("ladder:10")
    second = await club.watcher.click(first.response, label="More…")
    assert "Idle" in said(second) and "`11` **admin**" in said(second)
    world = await club.watcher.click(second.response, label="Global ladder")
    assert "`1` **stranger**" in said(world) and "north" not in said(world)
    home = await club.watcher.click(world.response, label="This server")
    assert said(home).split("\n") == rows
    assert "`1` **south**" in said(await club.forge(club.watcher, home.response, "ladder:90"))


@pytest.mark.both_databases
async def test_a_champion_who_is_forgotten_passes_on_neither_title_nor_rank(club):
    for _ in range(5):
        await finish(club, club.south, club.north)
    question = await club.admin.slash(club.channel, "ladder season")
    await club.admin.click(question.response, label="Confirm")
    await finish(club, club.south, club.north)

    async def first_season():
        return said(await club.watcher.click((await leaderboard(club)).response, label="Season 1"))

    before = await first_season()
    await forget(local(club, club.south))
    assert await first_season() == before.replace("south", "a former player") != before
    assert "former" not in said(await leaderboard(club))
    for user in (club.south, club.north):
        assert "Champion" not in said(await user.slash(club.channel, "profile"))


@pytest.mark.both_databases
async def test_a_void_still_knows_an_opponent_who_was_forgotten_and_came_back(club):
    await finish(club, club.south, club.admin)
    for _ in range(4):
        await finish(club, club.south, club.north, ladder=NO_SERVER)
        await finish(club, club.south, club.north)
        await forget(local(club, club.north))
    question = await club.admin.slash(club.channel, "ladder void", match="1")
    await club.admin.click(question.response, label="Confirm")
    voided, clean = [await club.store.ladder.top(s, 9, 0) for s in (club.guild.id, NO_SERVER)]
    assert voided[0].skill == clean[0].skill and clean[0].skill.rating < 1800
    await club.leap(90 * DAY + 60)
    assert not await club.store.db.read("SELECT 1 FROM sanctions")


async def test_the_score_against_the_computer_counts_only_that_level(club):
    await finish(club, club.south, club.computer, 0, level="hard")
    for expected in ("0 – 1", "0 – 2"):
        await club.south.slash(club.channel, "challenge", army="skirmish", level="easy")
        await surrender(club, club.south)
        assert f"**{expected}** Computer (easy)" in club.board().content


async def test_the_bots_owner_moderates_the_global_ladder_from_a_dm(club):
    owner, far = user_of(club.watcher), Place(7, 8)
    club.bot.application.owner = discord.Object(owner.id)
    for _ in range(2):
        await finish(club, Player(club.south.id, "Nick"), club.north, place=far, ladder=NO_SERVER)
    await finish(club, club.south, club.north)
    admin = user_of(club.admin)
    assert "bot's owner" in said(await admin.slash("ladder void", match="1"))
    assert str(club.south.id) not in said(await admin.slash("leaderboard"))
    assert str(club.south.id) in said(await owner.slash("leaderboard"))
    await refused(club, club.watcher.slash(club.channel, "ladder void", match="3"), "Manage")
    assert "no such match" in said(await owner.slash("ladder void", match="3"))

    question = await owner.slash("ladder void", match="2")
    assert "Match 2 is void" in said(await owner.click(question.response, label="Confirm"))
    assert "is banned" in said(await owner.slash("ladder ban", user=user_of(club.south)))
    assert "Nick" not in said(await admin.slash("leaderboard"))
    assert "south" in said(await leaderboard(club))
    await owner.slash("ladder unban", user=user_of(club.south))
    await owner.click((await owner.slash("ladder season")).response, label="Confirm")
    world = await club.watcher.click((await leaderboard(club)).response, label="Global ladder")
    assert "season 2" in said(world)
    past = said(await club.watcher.click(world.response, label="Season 1"))
    assert "Global season 1" in past and "`1` **Nick**" in past


async def test_a_teams_developers_moderate_and_its_readers_and_invitees_do_not(club):
    roles, states = discord.TeamMemberRole, discord.TeamMembershipState
    members = {
        club.south: (roles.developer, states.accepted, "no rated match"),
        club.north: (roles.read_only, states.accepted, "bot's owner"),
        club.admin: (roles.admin, states.invited, "bot's owner"),
    }
    club.bot.application.team = SimpleNamespace(
        members=[
            SimpleNamespace(id=user.id, role=role, membership_state=state)
            for user, (role, state, _) in members.items()
        ]
    )
    for user, (*_, answer) in members.items():
        assert answer in said(await user_of(user).slash("ladder season"))
