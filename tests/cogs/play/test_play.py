"""`/play` as a newcomer and a regular would use it."""

import discord
import pytest

from arena.armies.code import encode_army
from arena.matches.history import army_of
from arena.matches.pace import DAY
from engine import Declare
from engine.maps import WHOLE_BOARD
from tests.elsewhere import dm_of, through_user_installs, user_of
from tools.harness.playing import begin
from tools.harness.private import play_a_turn, private_messages
from tools.harness.simulator import choose, labels, menus, options, said


async def card(club, user=None):
    reply = await (user or club.south).slash(club.channel, "play")
    assert reply.ephemeral
    return reply.response


async def press(club, message, *path):
    for label in path:
        message = (await club.south.click(message, label=label)).response
    return message


async def newest(club):
    [listing, *_] = await club.services.private.running(club.south.id)
    return await club.services.matches.get(listing.id)


@pytest.mark.parametrize(
    ("russian", "quick", "resume", "turn"),
    [(False, "Quick match", "Continue", "Turn 3"), (True, "Быстрая партия", "Продолжить", "Ход 3")],
)
async def test_two_touches_start_a_match_and_two_bring_it_back(club, russian, quick, resume, turn):
    if russian:
        club.russians.add(club.south.id)
    message = await card(club)
    assert labels(message)[0] == quick and resume not in labels(message)
    await play_a_turn(club, club.south, await press(club, message, quick))
    match = await newest(club)
    assert match.level == "easy" and match.game.map != WHOLE_BOARD
    assert len(private_messages(club, club.south)) == 1 and not club.public()

    await club.leap(9 * DAY)
    await club.restart()
    user = user_of(club.south)
    board = (await user.click((await user.slash("play")).response, label=resume)).response
    assert turn in board.content and board.attachments
    await play_a_turn(club, user, board)
    assert (await newest(club)).game.number == 5 and not club.public(dm_of(club.south))


async def test_it_works_where_the_bot_can_only_reply(club):
    through_user_installs(club)
    message = await card(club)
    assert "Watch" not in labels(message)
    message = await press(club, message, "Quick match")
    for _ in range(4):
        await play_a_turn(club, club.south, message)
    assert (await newest(club)).game.number > 8
    assert len(private_messages(club, club.south)) == 1 and not club.public()


async def test_a_double_press_starts_one_match(club):
    message = await card(club)
    with club.held() as events:
        for _ in range(2):
            await club.south.click(message, label="Quick match")
    await club.emit(*events)
    assert "Turn 3" in (await play_a_turn(club, club.south, message)).content
    assert len(await club.services.private.running(club.south.id)) == 1


async def test_a_new_quick_match_keeps_the_one_under_way(club):
    for _ in range(2):
        await play_a_turn(club, club.south, await press(club, await card(club), "Quick match"))
    message = await card(club)
    assert len(options(message, "Continue")) == 2


async def test_level_and_army_are_remembered(club):
    await press(club, await card(club), "Level: easy", "Level: normal", "Army: Quick", "Standard")
    await club.restart()
    message = await card(club)
    assert labels(message)[:3] == ["Quick match", "Level: hard", "Army: Standard"]
    await press(club, message, "Quick match")
    match = await newest(club)
    assert match.level == "hard"
    assert set(army_of(match.game, "north")) == set(club.services.rosters.host.armies["standard"])


async def test_the_computer_plays_a_friends_code(club):
    armies = club.services.rosters.host.armies
    friends = armies["skirmish"][:2]
    panel = await press(club, await card(club), "Army: Quick")
    for text, answer in (("nonsense", "nonsense"), (f"try {encode_army(friends)}", "from a code")):
        form = await club.south.click(panel, label="Enter a code…")
        assert answer in said(await club.south.submit_modal(form, {"name": text}))
    await choose(club.south, panel, "Your army", "Classic")
    await press(club, panel, "Quick match")
    game = (await newest(club)).game
    assert set(army_of(game, "north")) == set(friends)
    assert set(army_of(game, "south")) == set(armies["classic"])


async def test_an_army_that_is_gone_gives_way_and_the_card_says_so(club):
    await club.services.players.change_preferences(club.south.id, army="Deleted")
    message = await card(club)
    assert "cannot be played here" in message.content
    assert (await press(club, message, "Quick match")).attachments


async def test_a_win_leads_to_the_next_level(club):
    message = await press(club, await card(club), "Quick match")
    await club.services.matches.declare((await newest(club)).id, Declare("south", "surrender"))
    result = await press(club, message, "Threats")
    assert labels(result)[:2] == ["Next level: normal", "Play again"]
    assert "Beat the computer on normal" in said(await club.south.slash(club.channel, "profile"))
    await press(club, result, "Next level: normal")
    assert (await newest(club)).level == "normal"
    assert "Level: normal" in labels(await card(club))


async def test_the_card_says_what_waits_for_me(club):
    assert "Waiting for you" not in (await card(club)).content
    await begin(club, pace="daily")
    other = club.guild.create_text_channel("other")
    await club.watcher.slash(other, "challenge", opponent=club.south)
    await club.south.slash(other, "seek", pace="daily")
    await club.admin.slash(other, "tournament create", name="*Cup*")
    text = (await card(club)).content
    assert "Your move against **north**" in text and f"/{club.board().id}" in text
    assert "**watcher** challenges you" in text and "Your daily seek" in text
    assert "**\\*Cup\\*** is open" in text
    theirs = (await card(club, club.north)).content
    assert "your opponent is to move" in theirs and "**south** is looking" in theirs
    assert "challenges you" not in theirs
    await press(club, await card(club), "Withdraw my daily seek")
    assert "seek" not in (await card(club)).content


async def test_the_card_tells_nothing_of_a_channel_that_i_cannot_see(club):
    hidden = {club.south: discord.PermissionOverwrite(view_channel=False)}
    staff = club.guild.create_text_channel("staff", overwrites=hidden)
    await club.watcher.slash(staff, "challenge", opponent=club.south)
    await club.admin.slash(staff, "tournament create", name="Cup")
    assert len(club.public(staff)) == 2
    assert "Waiting for you" not in (await card(club)).content


async def test_a_friend_is_challenged_from_the_card(club):
    panel = await press(club, await card(club), "Challenge a friend")
    menu = menus(panel)[0]["custom_id"]
    await club.south.select(panel, [club.south], custom_id=menu)
    assert not club.public()
    await club.south.select(panel, [club.north], custom_id=menu)
    [challenge] = club.public()
    assert club.pinged(challenge) == {club.north.id}
    await club.north.click(challenge, label="Accept")
    assert (await club.match()).terms.preset == "quick"


async def test_every_door_opens(club):
    doors = ["Challenge a friend", "Find an opponent", "Daily puzzle", "Watch", "Tutorial", "Help"]
    doors.append("Daily battle")
    assert set(doors) <= set(labels(await card(club)))
    for door in doors:
        answer = said(await club.south.click(await card(club), label=door))
        assert "no longer works" not in answer and answer != "Done."
    [seek] = club.public()
    assert "Accept" in labels(seek)
    in_dm = labels((await user_of(club.south).slash("play")).response)
    assert "Challenge a friend" not in in_dm and "Find an opponent" in in_dm
