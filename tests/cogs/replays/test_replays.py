"""Replays, their GIFs, and sharing them."""

import discord
import pytest

from arena.matches.history import turns_of
from tools.harness.playing import begin, play, refused, surrender
from tools.harness.simulator import labels, picture, said
from ui.views.scenes import frames


@pytest.fixture
async def stepper(club):
    """The watcher's replay of a match of two turns, which south gave up in its third."""
    await begin(club, army="skirmish")
    await play(club, "f4-e5 e5:N f8-e7 e7:S")
    await surrender(club, club.south)
    return (await club.watcher.slash(club.channel, "replay")).response


async def test_each_step_is_a_picture_of_the_turn_that_it_names(club, stepper):
    assert "the opening position" in stepper.content
    for number, story in enumerate(["Knight f4 → e5", "Knight f8 → e7", "surrender"], 1):
        stepper = (await club.watcher.click(stepper, label="▶")).response
        assert f"turn {number} of 3" in stepper.content and story in stepper.content
        assert f"at turn {number}." in stepper.attachments[0].description


async def test_each_frame_names_the_turn_that_it_marks_and_who_played_it(club):
    await begin(club)
    await play(club, "end " * 6)
    history = await club.bot.services.matches.history(await club.match())
    names = {"south": ("a", ""), "north": ("b", "")}
    turns = turns_of(history.opening, history.events)
    gif = frames(club.bot.services.host_words, names, history.opening, turns)
    notes = [[scene.banners[side].note.split(" · ")[0] for side in names] for scene, _ in gif]
    assert notes[:3] == [["moves first", ""], ["played", "turn 1"], ["turn 2", "played"]]
    assert notes[6:] == [["turn 6", "draw"]]


async def test_a_replay_is_shared_once_whoever_presses_and_pings_nobody(club, stepper):
    club.russians.add(club.watcher.id)
    last = (await club.watcher.click(stepper, label="⏭")).response
    own = (await club.south.slash(club.channel, "replay")).response
    before = len(club.public())
    with club.held() as events:
        for _ in range(2):
            await club.watcher.click(last, label="Поделиться")
    await club.emit(*events)
    [post] = club.public()[before:]
    assert "watcher shared a match: south against north" in post.content
    assert "turn 3 of 3" in post.content and post.attachments and club.pinged(post) == set()
    await club.restart()
    await refused(club, club.south.click(own, label="Share"), "shared in this channel already")
    opened = await refused(club, club.north.click(post, label="Replay"), "turn 3 of 3")
    assert "Share" in labels(opened.response)


async def test_a_gif_is_shared_once_and_in_public(club, stepper):
    gif = (await club.watcher.click(stepper, label="GIF")).response
    before = len(club.public())
    with club.held() as events:
        for _ in range(2):
            await club.watcher.click(gif, label="Share")
    await club.emit(*events)
    [post] = club.public()[before:]
    assert (await picture(post)).is_animated and club.pinged(post) == set()
    await refused(club, club.watcher.click(gif, label="Share"), "already")


async def test_only_a_player_takes_a_match_to_another_channel(club, stepper):
    guest = club.member("guest")
    await overwrite(club, guest, view_channel=False)
    other = club.guild.create_text_channel("other")
    await club.env.settle()
    assert "no such match" in said(await guest.slash(other, "replay", match="1"))
    theirs = (await club.watcher.slash(other, "replay", match="1")).response
    assert "only its players" in said(await club.watcher.click(theirs, label="Share"))
    assert not club.public(other)
    own = (await club.north.slash(other, "replay", match="1")).response
    await club.north.click(own, label="Share")
    [post] = club.public(other)
    opened = (await guest.click(post, label="Replay")).response
    assert "turn 1 of 3" in said(await guest.click(opened, label="▶"))


async def test_a_reader_who_may_not_write_cannot_share(club, stepper):
    await overwrite(club, club.watcher, send_messages=False)
    await refused(club, club.watcher.click(stepper, label="Share"), "cannot write")


async def test_a_post_that_discord_refused_can_be_shared_again(club, stepper):
    club.fail("/interactions/*", 400001, 400, times=2)  # With its picture, and as text.
    club.fail("/channels/*/messages", 400001, 400)
    await refused(club, club.watcher.click(stepper, label="Share"), "did not take")
    assert not (await club.watcher.click(stepper, label="Share")).ephemeral


async def overwrite(club, member, **permissions):
    with club.env.time_context():
        channel = club.bot.get_channel(club.channel.id)
        await channel.edit(
            overwrites={
                discord.Object(member.id, type=discord.Member): discord.PermissionOverwrite(
                    **permissions
                )
            }
        )
    await club.env.settle()


async def test_the_list_of_matches_names_the_computer_by_its_level(club):
    await club.south.slash(club.channel, "challenge", level="easy")
    [choice] = await club.south.autocomplete(club.channel, "record", "match", "")
    assert choice["name"].endswith("south — Computer (easy)")


async def test_a_gif_that_was_not_drawn_can_be_shared_later(club, stepper):
    gif = (await club.watcher.click(stepper, label="GIF")).response
    with club.held() as events:
        await club.watcher.click(stepper, label="GIF")
        busy = await club.watcher.click(gif, label="Share")
    before = len(club.public())
    await club.emit(*events)
    assert busy.ephemeral and len(club.public()) == before
    await club.watcher.click(gif, label="Share")
    assert len(club.public()) == before + 1


async def test_in_a_parent_channel_the_match_meant_is_the_users_own(club):
    ann, bob, cat, dan = (club.member(name) for name in ("ann", "bob", "cat", "dan"))
    await begin(club, army="skirmish")
    threads = []
    for south, north in ((ann, bob), (cat, dan)):
        offer = await south.slash(club.channel, "challenge", opponent=north, army="skirmish")
        challenge = await south.click(offer.response, label="Play in a thread")
        await north.click(challenge.response, label="Accept")
        threads.append(club.channel.threads[-1])
    await surrender(club, club.south)

    async def meant(user, command):
        return said(await user.slash(club.channel, command))

    assert "blightwood-2.txt" in await meant(ann, "record")
    for command in ("replay", "review"):
        assert "still running" in await meant(ann, command)
    await surrender(club, ann, threads[0])
    await surrender(club, cat, threads[1])
    for user, number in ((club.south, 1), (bob, 2), (dan, 3), (club.watcher, 3)):
        assert f"**Match {number}**" in await meant(user, "replay")
        assert f"blightwood-{number}.txt" in await meant(user, "record")


async def test_reading_the_record_elsewhere_starts_the_movers_clock(club):
    other = club.guild.create_text_channel("other")
    await begin(club, army="skirmish")
    club.deny(send_messages=True)
    await club.wait((await club.match()).deadline - club.now() + 3)
    assert (await club.match()).game.turn == "north"
    await club.watcher.slash(other, "record", match="1")
    assert (await club.match()).deadline is None
    await club.north.slash(other, "record")
    assert (await club.match()).deadline > club.now()
