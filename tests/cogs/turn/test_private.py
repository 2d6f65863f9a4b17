"""The private match, through a feature of the test's own, as any feature would start one."""

import asyncio
from unittest import mock

import pytest
from msgspec.structs import replace

from arena.matches import pace
from arena.matches.model import Private
from arena.matches.pace import DAY
from arena.reviews.fair_play import FairPlay
from cogs.turn.private import PrivateMatches
from cogs.turn.private_mode import PrivateMode
from engine import setup_for
from tools.harness.playing import begin, surrender
from tools.harness.private import play_a_turn, private_messages
from tools.harness.simulator import DEADLINE, buttons, choose, labels, options, said
from ui.message import Message
from ui.routes import Route


class Begin(Route, frozen=True, tag="test-begin"):
    pass


async def start(club, user=None, channel=None, private=None, **how):
    """The message of a new private match."""
    user, private = user or club.south, private or Private("test")

    async def handler(ctx, route):
        setup = setup_for(ctx.roster, "south", "quick")
        await club.services[PrivateMatches].start(ctx, private, setup, "easy", **how)

    club.bot.dispatcher._components[Begin.tag()] = Begin, handler
    card = (await user.slash(channel or club.channel, "notify")).response
    return (await club.forge(user, card, Begin().id)).response


async def stored(club, user=None):
    [newest, *_] = await club.services.private.running((user or club.south).id)
    return await club.services.matches.get(newest.id)


async def give_up(club, message):
    question = (await club.south.click(message, label="Surrender…")).response
    return (await club.south.click(question, label="Surrender")).response


async def test_a_whole_turn_and_its_answer_are_in_one_message(club):
    message = await start(club)
    assert "your move" in message.content and not DEADLINE.search(message.content)
    message = await play_a_turn(club, club.south, message)
    assert "Turn 3" in message.content and message.attachments
    told = [line for line in message.content.split("\n") if not line.startswith("**")]
    assert [line[0] for line in told[:2]] == ["🔵", "🟧"]
    assert [each.id for each in private_messages(club, club.south)] == [message.id]
    assert not club.public()


async def test_it_has_no_clock_and_outlives_a_restart(club):
    message = await play_a_turn(club, club.south, await start(club))
    before = await stored(club)
    await club.leap(30 * DAY)
    await club.restart(downtime=3600)
    after = await stored(club)
    assert (after.game, after.board) == (before.game, before.board)
    assert "Turn 5" in (await play_a_turn(club, club.south, message)).content
    assert not club.public()


@pytest.mark.parametrize("trouble", ["restart", "expired token"])
async def test_a_reply_that_could_not_be_shown_is_one_touch_away(club, trouble):
    message, released = await start(club), asyncio.Event()
    play_turn = club.services.computer.play_turn

    async def slow(*arguments, **options):
        await club.env.external_wait(released.wait(), reason="the computer thinks")
        return await play_turn(*arguments, **options)

    with mock.patch.object(club.services.computer, "play_turn", slow):
        message = await play_a_turn(club, club.south, message)
        if trouble == "restart":
            await club.restart()
        else:
            await club.leap(20 * 60)
            released.set()
    await club.wait(15)
    assert "is thinking" in message.content and labels(message) == ["Continue"]
    assert "Turn 3" in (await club.south.click(message, label="Continue")).response.content


async def test_it_holds_no_channel_and_shadows_no_public_match(club):
    await start(club)
    await begin(club)
    await start(club)
    await club.south.slash(club.channel, "end")
    assert (await club.match()).version == 1
    await surrender(club, club.north)
    late = await club.south.slash(club.channel, "end")
    assert "No match is running" in said(late)
    assert (await stored(club)).version == 0
    message = (await choose(club.south, late.response, "Continue")).response
    assert "your move" in message.content


async def test_typed_commands_reach_it_where_nothing_else_is_played(club):
    await start(club)
    reply = await club.south.slash(club.channel, "end")
    assert reply.ephemeral and "Turn 3" in reply.response.content
    assert "Turn 3" in said(await club.south.slash(club.channel, "board"))
    assert "surrenders" in said(await surrender(club, club.south))
    assert not club.public()


async def test_nobody_else_can_see_it(club):
    message = await play_a_turn(club, club.south, await start(club))
    match = await stored(club)
    for user in (club.south, club.admin):
        assert "No match" in said(await user.slash(club.channel, "matches"))
    assert not (await club.admin.slash(club.channel, "board")).response.attachments
    card = (await club.admin.slash(club.channel, "notify")).response
    for route in (f"private:{match.id}", f"abort:{match.id}", buttons(message)[0]["custom_id"]):
        assert not (await club.forge(club.admin, card, route)).response.attachments
    assert (await stored(club)).version == match.version
    await give_up(club, message)
    for name in ("record", "replay", "review"):
        reply = await club.admin.slash(club.channel, name, match=str(match.id))
        assert not reply.response.attachments


async def test_an_old_copy_leads_to_the_present(club):
    old = await start(club)
    elsewhere = club.guild.create_text_channel("elsewhere")
    new = (await club.south.slash(elsewhere, "board")).response
    new = await play_a_turn(club, club.south, new)
    caught_up = (await club.south.click(old, label=labels(old)[0])).response
    assert "out of date" in caught_up.content and "Turn 3" in caught_up.content
    await give_up(club, new)
    assert "surrenders" in (await club.south.click(caught_up, label="Hint")).response.content


@pytest.mark.parametrize(
    ("there", "back"), [("Threats", "Hide threats"), ("Inspect", "Back"), ("Surrender…", "Play on")]
)
async def test_each_detour_leads_back(club, there, back):
    board = await start(club)
    before = labels(board)
    message = (await club.south.click(board, label=there)).response
    message = (await club.south.click(message, label=back)).response
    assert (message.id, labels(message)) == (board.id, before)


async def test_a_hint_is_shown_in_place_and_help_beside(club):
    board = await start(club)
    assert (await club.south.click(board, label="Help")).response.id != board.id
    hint = (await club.south.click(board, label="Hint")).response
    assert hint.id == board.id and "💡" in hint.content


async def test_it_has_a_record_a_replay_a_review_and_share(club):
    result = await give_up(club, await play_a_turn(club, club.south, await start(club)))
    assert "Score between" not in result.content and result.attachments
    for label in ("Record", "Replay", "Review"):
        answer = (await club.south.click(result, label=label)).response
        assert answer.id != result.id
        await club.wait(5 * (label == "Review"))
        assert answer.attachments
    assert (await club.south.slash(club.channel, "replay")).response.attachments
    assert not club.public()
    for _ in range(2):
        await club.south.click(result, label="Share")
    [post] = club.public()
    assert (await club.watcher.click(post, label="Replay")).response.attachments


@pytest.mark.both_databases
async def test_forget_erases_it_and_a_servers_erasure_does_not(club):
    await give_up(club, await play_a_turn(club, club.south, await start(club)))
    await start(club)
    await start(club, club.north)
    question = (await club.south.slash(club.channel, "forget")).response
    await club.south.click(question, label=labels(question)[0])
    await club.remove_server()
    await club.leap(31 * DAY)
    await club.wait(4)
    rows = await club.services.database.read("SELECT south FROM matches")
    assert [row["south"] for row in rows] == [club.north.id]
    assert (await stored(club, club.north)).running


async def test_stored_matches_are_bounded_and_none_under_way_is_dropped(club, monkeypatch):
    monkeypatch.setattr(pace, "PRIVATE_RUNNING", 2)
    monkeypatch.setattr(pace, "PRIVATE_KEPT", 1)

    async def count():
        return len(await club.services.database.read("SELECT id FROM matches"))

    for tag in "abb":
        await start(club, private=Private("test", tag))
    assert await count() == 1
    begun = [await play_a_turn(club, club.south, await start(club)) for _ in range(2)]
    refused = await start(club)
    assert "2 unfinished" in refused.content and len(options(refused, "Continue")) == 2
    for message in begun:
        await give_up(club, message)
    assert await count() == 1


async def test_a_mode_has_its_own_dice_board_and_ending(club):
    ended = []

    class Trial(PrivateMode):
        kind, hints = "trial", False

        async def board(self, ctx, match, usual):
            return replace(usual, text=f"{match.private.tag}\n{usual.text}")

        async def ending(self, ctx, match, story):
            return Message("the trial is over")

        async def ended(self, match):
            ended.append(match.id)

    club.services[PrivateMatches].register(Trial())
    how = {"private": Private("trial", "first", sealed_until=club.now() + DAY), "dice": b"x" * 32}
    message = await start(club, **how)
    first = await stored(club)
    assert message.content.startswith("first") and "Hint" not in labels(message)
    assert first.seed.secret == how["dice"]
    assert "💡" not in said(await club.forge(club.south, message, f"hint:{first.id}"))
    await play_a_turn(club, club.south, message)
    again = await start(club, replace=True, **how)
    assert ended == [first.id]
    assert (await give_up(club, again)).content == "the trial is over"
    assert "same dice" in said(await club.south.slash(club.channel, "record"))
    await club.leap(DAY)
    assert (await club.south.slash(club.channel, "record")).response.attachments


async def test_the_computer_says_in_the_message_why_it_waits(club):
    message = await start(club)
    with mock.patch.object(FairPlay, "copies_running_match", return_value=True):
        await play_a_turn(club, club.south, message)
    assert "My reply would be advice" in message.content and not club.public()
    await club.leap(60)
    assert "Turn 3" in message.content


async def test_a_damaged_one_is_set_aside_and_its_player_told(club):
    message = await play_a_turn(club, club.south, await start(club))
    await club.services.database.write("UPDATE matches SET state = '{}'")
    assert "damaged" in said(await club.south.click(message, label="Threats"))
    assert not await club.services.private.running(club.south.id)
