"""Pressing twice, or together."""

import functools

import pytest

from arena.armies.service import ArmyService
from arena.matches.store.listings import ListingStore
from tests.client.test_faults import REPLIES, SENDS
from tests.seeking import abroad, local, together, waiting
from tools.harness.playing import begin, refused, surrender
from tools.harness.simulator import labels, said


def open_challenges(club):
    return [message for message in club.public() if "Accept" in labels(message)]


async def finished(club, **options):
    await begin(club, army="skirmish", **options)
    await surrender(club, club.north)
    return club.board()


@pytest.mark.parametrize("at_once", [False, True])
async def test_both_press_rematch_and_it_starts(club, at_once):
    last = await finished(club)
    presses = [
        lambda user=user: user.click(last, label="Rematch") for user in (club.north, club.south)
    ]
    if at_once:
        await together(club, *presses)
    else:
        for press in presses:
            await press()
    await club.wait(2)
    match = await club.match()
    assert (match.id, match.running, match.players["south"].id) == (2, True, club.north.id)
    assert not open_challenges(club)
    await refused(club, club.south.click(last, label="Rematch"), "already begun")


async def test_five_presses_of_rematch_are_one_challenge_and_one_ping(club):
    last = await finished(club)
    replies = await together(club, *[lambda: club.north.click(last, label="Rematch")] * 5)
    [challenge] = open_challenges(club)
    assert club.pinged(challenge) == {club.south.id}
    assert sum("already asked" in said(reply) for reply in replies) == 4


async def test_expired_copies_of_a_challenge_post_one(club):
    club.fail(REPLIES, 10062, 404, times=None)
    await together(club, *[lambda: club.south.slash(club.channel, "challenge")] * 3)
    await club.wait(10)
    assert len(open_challenges(club)) == 1


async def test_expired_copies_of_a_challenge_to_the_computer_make_no_threads(club):
    await club.services.servers.change(club.guild.id, threads=True)
    club.fail(REPLIES, 10062, 404, times=None)
    await together(club, *[lambda: club.south.slash(club.channel, "challenge", level="easy")] * 3)
    assert not club.channel.threads


async def test_a_challenge_that_could_not_be_posted_is_posted_later(club):
    club.fail(REPLIES)
    club.fail(SENDS)
    await club.south.slash(club.channel, "challenge")
    assert not open_challenges(club)
    await club.restart()
    await club.wait(4)
    assert len(open_challenges(club)) == 1


@pytest.mark.parametrize(
    ("first", "label", "words"),
    [
        ("north", "Accept", "**north** accepted it first"),
        ("south", "Decline", "**south** withdrew it"),
    ],
)
async def test_whoever_is_too_late_for_a_challenge_is_told_who_came_first(
    club, first, label, words
):
    message = (await club.south.slash(club.channel, "challenge")).response
    with club.held() as late:
        reply = await club.watcher.click(message, label="Accept")
    await getattr(club, first).click(message, label=label)
    await club.emit(*late)
    assert words in said(reply)


async def test_whoever_is_too_late_in_a_match_is_told_what_happened(club):
    await begin(club, army="skirmish")
    with club.held() as late_move:
        move = await club.south.slash(club.channel, "move", unit="f4", to="e4")
    await club.leap(61)
    await club.emit(*late_move)
    assert "ime runs out" in said(move)
    question = (await club.south.slash(club.channel, "surrender")).response
    await surrender(club, club.north)
    reply = await club.south.click(question, label="Surrender")
    assert f"<@{club.north.id}> surrenders" in said(reply)


async def test_matches_against_the_computer_are_limited_even_when_asked_for_at_once(club):
    await club.services.servers.change(club.guild.id, threads=True)

    def ask():
        return club.south.slash(club.channel, "challenge", level="easy", army="skirmish")

    replies = await together(club, *[ask] * 7)
    assert len(club.channel.threads) == 5
    assert sum("5 matches against the computer" in said(reply) for reply in replies) == 2
    await surrender(club, club.south, club.channel.threads[0])
    await ask()
    assert len(club.channel.threads) == 6


async def running(club, user):
    return await ListingStore(club.services.database).running_of(user.id)


@pytest.mark.parametrize("at_once", [False, True])
async def test_crossed_rematches_in_a_busy_channel_start_one_match(club, at_once):
    last = await finished(club)
    await begin(club, south=club.watcher, north=club.admin)
    presses = []
    for user in (club.north, club.south):
        offer = (await user.click(last, label="Rematch")).response
        presses.append(functools.partial(user.click, offer, label="Play in a thread"))
    if at_once:
        await together(club, *presses)
    else:
        for press in presses:
            await press()
    await club.wait(6)
    assert len(await running(club, club.south)) == len(club.channel.threads) == 1
    assert not open_challenges(club)


async def test_a_rematch_that_is_agreed_after_the_channel_got_busy_is_offered_a_thread(club):
    last = await finished(club)
    await club.north.click(last, label="Rematch")
    await begin(club, south=club.watcher, north=club.admin)
    offer = await club.south.click(last, label="Rematch")
    await club.south.click(offer.response, label="Play in a thread")
    assert (await club.match(club.channel.threads[0])).players["north"].id == club.south.id


@pytest.mark.parametrize(("threads", "order"), [(False, 1), (False, -1), (True, 1), (True, -1)])
@pytest.mark.parametrize("first", ["seek", "card", "challenge"])
async def test_a_seek_at_the_same_moment_gives_nobody_a_second_live_match(
    club, first, threads, order
):
    await club.services.servers.change(club.guild.id, threads=threads)
    here, far = local(club, club.south), await abroad(club, "far")
    await far.seek(army="skirmish")
    if first == "seek":
        await (await abroad(club, "other")).seek(army="classic")
        request = here.seek
    else:
        offer = await club.north.slash(club.channel, "seek" if first == "card" else first)
        request = functools.partial(club.south.click, offer.response, label="Accept")
    await together(club, *[request, here.seek][::order])
    await club.wait(6)
    assert len(await running(club, club.south)) == 1 and not await waiting(club, club.south)


async def test_open_challenges_are_limited_even_when_made_at_once(club):
    await together(club, *[lambda: club.south.slash(club.channel, "challenge")] * 12)
    assert len(open_challenges(club)) == 10


async def test_saved_armies_are_limited_even_when_saved_at_once(club):
    armies, roster = club.services[ArmyService], club.services.rosters.host
    for number in range(19):
        await armies.save(roster, club.south.id, f"a{number}", roster.armies["coven"])
    editor = (await club.south.slash(club.channel, "army")).response
    forms = {name: await club.south.click(editor, label="Save") for name in "xyz"}
    saves = (functools.partial(club.south.submit_modal, forms[n], {"name": n}) for n in forms)
    await together(club, *saves)
    assert len(await armies.saved(club.south.id)) == 20
