import pytest

from arena.armies.code import encode_army
from arena.armies.service import ArmyService
from arena.matches.history import army_of
from tests.elsewhere import through_user_installs
from tests.seeking import allow_only, as_seen_by
from tools.harness.diagrams import ROSTER
from tools.harness.playing import begin, play, refused, surrender
from tools.harness.simulator import choose, labels, options, said


async def challenge(club, user=None, **given):
    return (await (user or club.south).slash(club.channel, "challenge", **given)).response


async def test_the_presets_are_offered_and_both_sides_get_the_one_chosen(club):
    offered = await club.south.autocomplete(club.channel, "challenge", "army", "")
    assert [choice["value"] for choice in offered] == [
        "classic",
        "coven",
        "warband",
        "skirmish",
        "standard",
        "quick",
        "random",
    ]
    await begin(club, army=" SKIRMISH ")
    match = await club.match()
    assert len(match.game.units) == 8
    assert match.players["south"].id == club.south.id


async def test_only_the_one_challenged_accepts(club):
    message = await challenge(club, opponent=club.north)
    assert labels(message) == ["Accept", "Decline"]
    assert club.pinged(message.message) == {club.north.id}
    await refused(club, club.watcher.click(message, label="Accept"), "not your challenge")
    await refused(club, club.watcher.click(message, label="Decline"), "not your challenge")
    await refused(club, club.south.click(message, label="Accept"), "your own challenge")
    await club.north.click(message, label="Accept")
    assert (await club.match()).running
    assert labels(club.public()[0]) == []


async def test_anyone_else_accepts_an_open_challenge_and_nobody_declines_it(club):
    message = await challenge(club)
    await refused(club, club.north.click(message, label="Decline"), "not your challenge")
    await club.watcher.click(message, label="Accept")
    assert (await club.match()).players["north"].id == club.watcher.id


@pytest.mark.parametrize(("who", "words"), [("north", "declined"), ("south", "withdrew")])
async def test_a_challenge_is_declined_or_withdrawn(club, who, words):
    message = await challenge(club, opponent=club.north)
    with club.held() as late:
        reply = await club.north.click(message, label="Accept")
    await getattr(club, who).click(message, label="Decline")
    assert words in club.public()[0].content
    await club.emit(*late)
    assert "no longer open" in said(reply)
    assert await club.match() is None


async def test_a_challenge_lapses_after_ten_minutes(club):
    await challenge(club, opponent=club.north)
    await club.wait(596)
    assert labels(club.public()[0])
    await club.wait(7)
    assert "has lapsed" in club.public()[0].content
    assert not labels(club.public()[0])


async def test_a_challenge_ties_up_nobody_and_outlives_a_restart(club):
    first = await challenge(club, opponent=club.north)
    await begin(club, south=club.watcher)
    await surrender(club, club.north)
    await club.restart()
    await club.north.click(first, label="Accept")
    assert (await club.match()).players["south"].id == club.south.id


async def test_nobody_challenges_themselves_or_another_bot(club):
    robot = club.guild.add_member(club.env.create_user("robot", bot=True))
    slash = club.south.slash
    await refused(club, slash(club.channel, "challenge", opponent=club.south), "yourself")
    await refused(club, slash(club.channel, "challenge", opponent=robot), "Other bots")
    await refused(club, slash(club.channel, "challenge", army="orcs"), "orcs", "classic")
    await refused(
        club, slash(club.channel, "challenge", opponent=club.north, level="hard"), "level"
    )


async def test_open_challenges_are_limited(club):
    for _ in range(10):
        await challenge(club)
    await refused(club, club.south.slash(club.channel, "challenge"), "10 open challenges")


async def test_matches_in_many_channels_run_apart(club):
    other = club.guild.create_text_channel("other")
    await begin(club)
    await begin(club, other, army="skirmish")
    await play(club, "f4-e4 end", other)
    assert ((await club.match()).game.number, (await club.match(other)).game.number) == (1, 2)


async def test_a_busy_channel_offers_a_thread(club):
    await begin(club)
    offer = await refused(club, club.watcher.slash(club.channel, "challenge"), "already running")
    message = (await club.watcher.click(offer.response, label="Play in a thread")).response
    await club.admin.click(message, label="Accept")
    [thread] = club.channel.threads
    assert thread.name == "watcher vs admin"
    assert club.pinged(club.board(thread)) == {club.watcher.id}
    await club.watcher.slash(thread, "end")
    assert (await club.match(thread)).game.number == 2
    await refused(club, club.south.slash(thread, "challenge"), "already running")


async def test_the_second_of_two_challenges_moves_to_a_thread(club):
    first, second = await challenge(club), await challenge(club, club.watcher)
    with club.held() as events:
        await club.north.click(first, label="Accept")
        late = await club.admin.click(second, label="Accept")
    await club.emit(*events)
    assert len(club.boards()) == 1
    await club.admin.click(late.response, label="Play in a thread")
    assert (await club.match(club.channel.threads[0])).players["north"].id == club.admin.id


@pytest.mark.parametrize("threads", [False, True])
async def test_of_two_who_accept_at_once_one_plays(club, threads):
    await club.store.servers.change(club.guild.id, threads=threads)
    message = await challenge(club)
    with club.held() as events:
        replies = [await user.click(message, label="Accept") for user in (club.north, club.watcher)]
    await club.emit(*events)
    assert sum("no longer open" in said(reply) for reply in replies) == 1
    assert len(await club.services.matches.running_on(club.guild.id)) == 1
    assert len(club.channel.threads) == threads


@pytest.mark.parametrize(
    ("permission", "name"),
    [
        ("attach_files", "Attach Files"),
        ("embed_links", "Embed Links"),
        ("send_messages", "Send Messages"),
        ("view_channel", "View Channel"),
    ],
)
async def test_a_missing_permission_is_named(club, permission, name):
    club.deny(**{permission: True})
    await refused(club, club.south.slash(club.channel, "challenge"), name)


async def test_a_thread_that_cannot_be_made_leaves_the_challenge_open(club):
    await club.store.servers.change(club.guild.id, threads=True)
    message = await challenge(club)
    club.fail("/channels/*/threads", 50013, 403)
    assert "thread" in said(await club.north.click(message, label="Accept"))
    await club.north.click(message, label="Accept")
    assert (await club.match(club.channel.threads[0])).running


async def test_offers_of_a_thread_use_up_no_limit_and_are_taken_once(club):
    await begin(club)
    for _ in range(11):
        offer = await challenge(club, club.watcher)
    with club.held() as events:
        for _ in range(2):
            await club.watcher.click(offer, label="Play in a thread")
    await club.emit(*events)
    assert sum("Accept" in labels(message) for message in club.public()) == 1


async def norths_army(club):
    history = await club.services.matches.history(await club.match())
    return sorted(army_of(history.opening, "north"))


async def custom_challenge(club, **given):
    await challenge(club, army=encode_army(ROSTER.armies["warband"][:3]), **given)
    return club.public()[-1]


@pytest.mark.parametrize(("setting", "preset"), [("coven", "coven"), ("withdrawn", "standard")])
async def test_a_challenge_with_no_army_gets_the_servers_own(club, setting, preset):
    await club.store.servers.change(club.guild.id, army=setting)
    await begin(club, army=None)
    assert (await club.match()).terms.preset == preset
    await surrender(club, club.south)
    message = await custom_challenge(club, friendly=True)
    assert f"gives you **{preset.title()}**" in message.content
    await club.north.click(message, label="Accept")
    assert await norths_army(club) == sorted(ROSTER.armies[preset])


async def test_a_custom_army_can_be_met_with_any_preset_which_is_seen_first(club):
    message = await custom_challenge(club)
    assert "**custom army**" in message.content
    await refused(club, club.south.click(message, label="Choose my army"), "your own challenge")
    picker = (await club.north.click(message, label="Choose my army")).response
    offered = [option["label"] for option in options(picker, "armies")]
    assert offered == ["Classic", "Coven", "Warband", "Skirmish", "Standard"]
    shown = await choose(club.north, picker, "armies", "Coven")
    assert "**Coven**" in said(shown) and await club.match() is None
    assert "Dead Countess g4" in shown.response.attachments[0].description
    await club.north.click(shown.response, label="Accept with this army")
    assert await norths_army(club) == sorted(ROSTER.armies["coven"])


async def test_an_army_that_changed_after_it_was_seen_is_shown_again(club):
    old, new, armies = ROSTER.armies["skirmish"], ROSTER.armies["coven"], club.services[ArmyService]
    await armies.save(club.services.rosters.host, club.north.id, "Mine: 1", old)
    picker = (await club.north.click(await custom_challenge(club), label="Choose my army")).response
    shown = (await choose(club.north, picker, "armies", "Mine")).response
    await armies.save(club.services.rosters.host, club.north.id, "Mine: 1", new, replacing=old)
    again = await club.north.click(shown, label="Accept with this army")
    assert "changed" in said(again) and await club.match() is None
    await club.north.click(again.response, label="Accept with this army")
    assert await norths_army(club) == sorted(new)


@pytest.mark.parametrize("label", ["Accept", "Rematch"])
async def test_a_rematch_of_own_armies_gives_each_their_own(club, label):
    picker = (await club.north.click(await custom_challenge(club), label="Choose my army")).response
    shown = await choose(club.north, picker, "armies", "Coven")
    await club.north.click(shown.response, label="Accept with this army")
    await surrender(club, club.north)
    last = club.board()
    offer = (await club.south.click(last, label="Rematch")).response
    assert "your own army from that match" in offer.content
    await club.north.click(offer if label == "Accept" else last, label=label)
    assert (await club.match()).running
    assert await norths_army(club) == sorted(ROSTER.armies["coven"])


async def test_a_challenge_is_closed_when_its_channel_is_barred(club):
    message = await challenge(club)
    with club.held() as late:
        reply = await club.north.click(message, label="Accept")
    other = club.guild.create_text_channel("other")
    await allow_only(club, other)
    await club.wait(2)
    await club.emit(*late)
    assert reply.ephemeral and await club.match() is None
    assert "no longer allow" in club.public()[0].content and not labels(club.public()[0])


async def test_private_offers_are_closed_with_their_challenge(club):
    picker = (await club.north.click(await custom_challenge(club), label="Choose my army")).response
    await begin(club, south=club.admin, pace="daily")
    thread = await challenge(club, club.watcher)
    await club.leap(600)
    for user, message in ((club.north, picker), (club.watcher, thread)):
        seen = as_seen_by(club, user, message)
        assert seen.content == "This challenge is no longer open." and not seen.components


async def test_a_lapsed_challenge_that_could_not_be_edited_is_closed_by_the_next_tap(club):
    through_user_installs(club)
    message = await challenge(club, pace="daily")
    await club.leap(86_400)
    await club.leap(601)
    assert labels(as_seen_by(club, club.north, message))
    assert "no longer open" in said(await club.north.click(message, label="Accept"))
    assert not labels(as_seen_by(club, club.north, message))
