"""Ratings, the ladder and rematches."""

import pytest

from tests.playing import begin, play, refused, surrender
from tests.simulator import labels, said


async def rated(club, loser):
    await begin(club)
    await play(club, "end end end end")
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
    ("options", "script"), [({"friendly": True}, "end end end end"), ({}, "end end f4-f5 f5:N")]
)
async def test_friendly_and_short_matches_are_unrated(club, options, script):
    await begin(club, **options)
    await play(club, script)
    await surrender(club, club.north)
    assert "unrated" in club.board().content
    assert "Nobody" in said(await club.south.slash(club.channel, "leaderboard"))


async def test_a_match_is_rated_once_however_it_is_ended_twice(club):
    await begin(club)
    await play(club, "end end end end")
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
    await play(club, "end " * 6)
    assert "south 1500 → 1500, north 1500 → 1500" in club.board().content
    rows = said(await club.watcher.slash(club.channel, "leaderboard")).split("\n")[1:3]
    assert all(row.startswith("`1`") and "0 wins, 0 losses, 1 draw" in row for row in rows)
    assert "Rank 1" in said(await club.north.slash(club.channel, "profile"))
