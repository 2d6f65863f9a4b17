"""The match model: destinations, one way to end, and what an action costs."""

import pytest

from arena.ladder.service import LadderService
from arena.matches.model import NO_SERVER, Destination, Origin, Place, Player, Terms
from arena.matches.refusals import ChannelBusy, Repeated
from arena.matches.turns import Seat
from engine import TILES, EndTurn, Move
from tools.harness.diagrams import ROSTER
from tools.harness.playing import begin, play, surrender
from tools.harness.simulator import DEADLINE, labels, said


async def in_two_channels(club):
    """South plays in the club's channel, and north in Russian on another server."""
    guild = club.env.create_guild()
    away, club.north = guild.create_text_channel("away"), guild.add_member(club.north.user)
    await club.env.settle()
    seats = {
        side: Seat(Player(user.id, side), ROSTER.armies["skirmish"])
        for side, user in (("south", club.south), ("north", club.north))
    }
    destinations = [
        Destination(Place(club.guild.id, club.channel.id), "south"),
        Destination(Place(guild.id, away.id), "north", "ru"),
    ]
    with club.env.time_context():
        await club.services.matches.start(seats, Terms("classic"), destinations, NO_SERVER)
        with pytest.raises(ChannelBusy):
            await club.services.matches.start(seats, Terms("classic"), destinations[1:], NO_SERVER)
    await club.wait(2)
    return away


@pytest.mark.both_databases
async def test_one_match_in_two_channels_of_which_one_is_refused_for_a_while(club):
    away = await in_two_channels(club)
    assert "Turn 1" in club.board().content and "Ход 1" in club.board(away).content
    assert (club.pinged(club.board()), club.board(away).raw_mentions) == ({club.south.id}, [])

    club.fail(f"/channels/{away.id}/messages", times=None)
    await play(club, "f4-e4 e4:N")
    await club.wait(100)
    match = await club.match()
    assert "Turn 2" in club.board().content and club.board().raw_mentions == []
    assert "Ход 1" in club.board(away).content
    assert (match.game.number, match.deadline) == (2, None), "north has not been shown the board"

    await club.restart()
    club.mend()
    await club.wait(62)
    board = club.board(away)
    assert "Рыцарь f4 → e4" in board.content and club.pinged(board) == {club.north.id}
    assert int(DEADLINE.search(board.content)[1]) == int((await club.match()).deadline)
    assert sum("Turn 2" in message.content for message in club.public()) == 1

    await club.north.slash(away, "end")
    assert "Turn 3" in club.board().content and "Ход 3" in club.board(away).content
    await surrender(club, club.north, away)
    assert (
        club.board().raw_mentions == [club.south.id] and "north surrenders" in club.board().content
    )
    assert club.pinged(club.board(away)) == {club.north.id} and "Реванш" in labels(club.board(away))


@pytest.mark.both_databases
async def test_a_clock_and_a_draw_reach_across_channels(club):
    away = await in_two_channels(club)
    await club.leap(61)
    assert "Ход 2" in club.board(away).content and "Turn 2" in club.board().content
    assert "on its way" in said(await club.south.slash(club.channel, "draw"))
    await club.north.click(club.public(away)[-1], label="Принять ничью")
    assert "agree to a draw" in club.board().content


@pytest.mark.both_databases
async def test_what_follows_a_result_is_in_the_transaction_that_ends_the_match(club, caplog):
    async def broken(match):
        raise ValueError(match.game.outcome)

    await begin(club, army="skirmish")
    await play(club, "end end end end")
    club.services.matches.on_end(broken)
    await surrender(club, club.north)
    assert "winner='south'" in caplog.text and (await club.match()).running
    assert await club.services[LadderService].top(club.guild.id, 9, 0) == []
    caplog.clear()


@pytest.mark.parametrize("by", ["command", "button"])
@pytest.mark.sqlite_only
async def test_a_turn_ending_action_takes_at_most_eight_statements(club, by):
    await club.services.servers.change(club.guild.id, keep_boards=True)
    await begin(club, army="skirmish")
    middle = (await play(club, "f4-f3")).response
    statements = []
    for connection in club.store.db._open:
        await connection.set_trace_callback(statements.append)
    if by == "command":
        await club.south.slash(club.channel, "attack", unit="f3", target="f2", face="N")
    else:
        await club.south.click(middle, label="End turn")
    assert len(statements) <= 8 and "COMMIT" in statements, statements
    assert "Turn 2" in club.board().content


@pytest.mark.sqlite_only
async def test_a_turn_is_written_by_a_connection_that_waits_for_the_disk(club):
    await begin(club, army="skirmish")
    statements = {connection: [] for connection in club.store.db._open}
    for connection, own in statements.items():
        await connection.set_trace_callback(own.append)
    await play(club, "end")
    [writer] = [it for it, own in statements.items() if "INSERT INTO actions" in " ".join(own)]
    full = 2
    assert [*map(tuple, await writer.execute_fetchall("PRAGMA synchronous"))] == [(full,)]


@pytest.mark.both_databases
async def test_one_interaction_cannot_act_twice_even_on_a_fresh_position(club):
    await begin(club, army="skirmish")
    matches, step = club.services.matches, Move(TILES["f4"], TILES["f3"])
    match = await club.match()
    origin = Origin(match.opened_by + 1, club.channel.id)
    with club.env.time_context():
        moved = await matches.act(match, club.south.id, [step], origin)
        with pytest.raises(Repeated):
            await matches.act(moved, club.south.id, [EndTurn()], origin)
    assert (await club.match()).version == moved.version
