"""Refusing to meet someone again."""

from unittest import mock

from arena.avoiding import service as avoiding
from tests.ladders import fight
from tests.seeking import abroad, forget, local, panel, players, refusal, waiting
from tools.harness.playing import begin, refused, surrender
from tools.harness.simulator import choose, labels, options, said

AVOID = "Avoid this opponent"


async def meet(club, other, **terms):
    """South plays `other` through a seek. Returns the last message in south's channel."""
    await local(club, club.south).seek(army="skirmish", **terms)
    await other.seek(**terms)
    await fight(club, local(club, club.south), other)
    await surrender(club, club.south)
    await club.wait(2)
    return club.board()


async def test_an_avoided_player_is_not_met_again_until_that_is_undone(club):
    here, far = local(club, club.south), await abroad(club, "f*ar")
    last = await meet(club, far)
    await refused(club, club.watcher.click(last, label=AVOID), "not playing")
    told = len(club.public(far.channel))
    for _ in range(2):
        assert r"**f\*ar**" in refusal(await club.south.click(last, label=AVOID))
    await club.restart()
    for first, second in ((far, here), (here, far)):
        await first.seek()
        reply = await second.seek()
        assert await players(club) is None
    assert "Players I avoid" not in labels(panel(reply)) and len(club.public(far.channel)) == told

    listed = (await club.south.click(panel(await here.seek()), label="Players I avoid")).response
    assert [option["label"] for option in options(listed, "Stop avoiding")] == ["f*ar"]
    assert "You avoid nobody" in said(await choose(club.south, listed, "Stop avoiding", "f*ar"))
    await here.seek()
    assert await players(club) == (far.user.id, club.south.id)


async def test_undo_lets_an_avoided_player_accept_a_card(club):
    last = await meet(club, local(club, club.north), scope="server")
    added = await club.south.click(last, label=AVOID)
    card = (await club.south.slash(club.channel, "seek")).response
    await club.south.click(added.response, label="Undo")
    await club.north.click(card, label="Accept")
    assert await players(club) == (club.south.id, club.north.id)


async def test_an_avoided_player_gets_the_answers_that_anyone_would(club):
    last = await meet(club, local(club, club.north), scope="server")
    await club.south.click(last, label=AVOID)
    card = (await club.south.slash(club.channel, "seek")).response
    avoided = refusal(await club.north.click(card, label="Accept"))
    card, late = (await club.south.slash(club.channel, "seek")).response, club.member("late")

    await begin(club, club.guild.create_text_channel("other"), club.watcher, army="quick")
    busy = [refusal(await each.click(card, label="Accept")) for each in (club.north, club.watcher)]
    assert busy[0] == busy[1] and "already in a live match" in busy[0]

    with club.held() as events:
        reply = await late.click(card, label="Accept")
    await club.admin.click(card, label="Accept")
    await club.emit(*events)
    assert refusal(reply) == avoided


async def test_a_card_closes_on_an_avoided_player_as_if_withdrawn_and_the_seek_waits_on(club):
    await club.south.click(await meet(club, local(club, club.north), scope="server"), label=AVOID)
    cards = []
    for user, label in ((club.south, "Withdraw"), (club.north, "Accept")):
        cards.append((await club.south.slash(club.channel, "seek")).response)
        reply = await user.click(cards[-1], label=label)
    assert "could not pair you" in refusal(reply)
    withdrawn, closed = club.public()[-2:]
    assert closed.content == withdrawn.content and not labels(closed)

    await club.watcher.slash(club.channel, "seek")
    await club.wait(2)
    assert await players(club) == (club.south.id, club.watcher.id)
    assert next(m for m in club.public() if m.id == closed.id).content == withdrawn.content


async def test_that_card_is_closed_even_if_the_first_edit_failed(club):
    await club.south.click(await meet(club, local(club, club.north), scope="server"), label=AVOID)
    card = (await club.south.slash(club.channel, "seek")).response
    with mock.patch.object(club.bot.sender, "edit", side_effect=TimeoutError):
        await club.north.click(card, label="Accept")
    assert labels(club.public()[-1])
    await club.watcher.slash(club.channel, "seek")
    await club.wait(4)
    closed = next(message for message in club.public() if message.id == card.id)
    assert closed.content == club.services.host_words("seek-closed.card") and not labels(closed)


async def test_avoiding_someone_is_no_way_to_close_their_card(club):
    await club.south.click(await meet(club, local(club, club.north), scope="server"), label=AVOID)
    card = (await club.north.slash(club.channel, "seek")).response
    assert "could not pair you" in refusal(await club.south.click(card, label="Accept"))
    await club.wait(2)
    assert "Accept" in labels(club.public()[-1])


async def test_being_forgotten_erases_the_avoided_player_and_is_no_way_back(club):
    here, far = local(club, club.south), await abroad(club, "stranger")
    await club.south.click(await meet(club, far), label=AVOID)
    await forget(far)
    [row] = await club.store.db.read("SELECT other, name FROM avoided")
    assert tuple(row) == (0, "")
    await here.seek()
    await far.seek()
    assert await players(club) is None and await waiting(club, far.user)
    await forget(here)
    assert not await club.store.db.read("SELECT 1 FROM avoided")


async def test_a_full_list_takes_nobody_more_and_offers_its_names(club, monkeypatch):
    monkeypatch.setattr(avoiding, "AVOID_LIMIT", 1)
    await club.south.click(await meet(club, await abroad(club, "first")), label=AVOID)
    reply = await club.south.click(await meet(club, await abroad(club, "second")), label=AVOID)
    assert "the limit" in refusal(reply)
    assert [option["label"] for option in options(reply.response, "Stop avoiding")] == ["first"]


async def test_a_match_from_a_challenge_has_no_such_button(club):
    await begin(club, army="skirmish")
    await surrender(club, club.south)
    assert AVOID not in labels(club.board())
