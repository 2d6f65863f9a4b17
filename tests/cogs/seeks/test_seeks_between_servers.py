"""A match whose players are on two servers."""

import random
import re

import pytest

from arena.ladder.service import LadderService
from arena.matches.model import NO_SERVER
from tests.elsewhere import through_user_installs
from tests.seeking import abroad, in_dm, local, panel, players, refusal
from tools.harness.playing import eager_action, surrender, word
from tools.harness.simulator import labels, said

CYRILLIC = re.compile("[а-я]{3}", re.IGNORECASE)


async def play_turns(club, match_id, seats, until_turn, chance):
    """Each action by whoever is to move, typed in their own place."""
    while (match := await club.services.matches.get(match_id)).running:
        if match.game.number >= until_turn:
            break
        seat = seats[match.game.turn]
        action = word(eager_action(match.game, chance))
        reply = await seat.act(action)
        assert (await club.services.matches.get(match_id)).version > match.version, said(reply)
    return match


async def test_a_whole_match_in_two_languages_outlasts_a_restart_and_a_deleted_channel(club):
    here, far = local(club, club.south), await abroad(club, "Masha", "ru")
    assert "в общую очередь" in said(await far.seek(army="стычка"))
    await club.restart()
    await here.seek()
    match, chance = await club.match(), random.Random(0)
    seats = {"south": far, "north": here}
    assert match.server == NO_SERVER and match.id == (await club.match(far.channel)).id

    before = await play_turns(club, match.id, seats, 5, chance)
    await club.restart(downtime=5)
    await club.wait(2)
    assert (await club.match()).game == before.game
    assert "The bot was unavailable" in club.board().content
    before = await play_turns(club, match.id, seats, 9, chance)
    russian = club.public(far.channel)

    await club.delete_channel(far.channel)
    await club.wait(2)
    seats["south"] = dm = in_dm(far)
    assert "📦" in club.board(dm.channel).content
    assert f"**Ход {before.game.number}**" in club.board(dm.channel).content
    match = await play_turns(club, match.id, seats, 1000, chance)

    winner = seats[match.game.outcome.winner]
    assert match.game.outcome.termination == "deaths" and match.rated
    assert "🏆" in club.board().content and "🏆" in club.board(dm.channel).content
    assert "Global ratings: " in club.board().content
    assert "Общий рейтинг: " in club.board(dm.channel).content
    assert winner.user.id in club.pinged(club.board(winner.channel))
    standings = [
        await club.services[LadderService].standing(NO_SERVER, s.user.id) for s in (here, far)
    ]
    assert [each.score.wins for each in standings] == [winner is here, winner is dm]
    assert await club.services[LadderService].standing(club.guild.id, here.user.id) is None
    for messages, other, language in (
        (club.public(), far, False),
        ([*russian, *club.public(dm.channel)], here, True),
    ):
        assert len(messages) > 10
        assert not [m.content for m in messages if bool(CYRILLIC.search(m.content)) != language]
        assert not [message for message in messages if str(other.user.id) in message.content]


async def test_a_seek_from_a_dm_meets_one_from_a_server_whose_maker_asked_to_be_told(club):
    here, dm = local(club, club.south), in_dm(await abroad(club, "far", "ru"))
    assert "только там, куда меня добавили" in said(await dm.seek(scope="server"))
    notices = await club.south.click(panel(await here.seek(army="skirmish")), label="DM settings")
    [asking] = [label for label in labels(notices.response) if "seek" in label]
    await club.south.click(notices.response, label=asking)
    told = len(club.public(in_dm(here).channel))
    await dm.slash("seek")
    await club.wait(6)
    assert await players(club) == (here.user.id, dm.user.id)
    assert CYRILLIC.search(club.board(dm.channel).content)
    [notice] = club.public(in_dm(here).channel)[told:]
    assert "far" in notice.content and str(club.channel.id) in notice.content
    assert "no result" in club.board().content and "forfeit" not in club.board().content


async def test_a_seek_where_the_bot_can_only_reply_is_played_in_its_makers_dm(club):
    here, far = local(club, club.south), await abroad(club, "far")
    through_user_installs(club)
    assert "in your DM with me" in refusal(await far.slash("seek", army="skirmish"))
    assert "Your match is in your DM" in refusal(await here.slash("seek"))
    await club.wait(2)
    assert all(club.boards(in_dm(each).channel) for each in (here, far))
    assert not club.public() and not club.public(far.channel)


async def test_a_rematch_is_asked_by_name_and_never_of_one_who_avoids_you(club):
    here, far = local(club, club.south), await abroad(club, "far")
    await here.seek(army="skirmish")
    await far.seek()
    await surrender(club, club.south)
    await club.south.click(club.board(), label="Rematch")
    await club.wait(2)
    assert str(here.user.id) not in club.public(far.channel)[-1].content
    assert not [message for message in club.public() if str(far.user.id) in message.content]
    await far.user.click(club.board(far.channel), label="Rematch")
    match = await club.match()
    assert match.running and match.server == NO_SERVER
    assert [player.handle for player in match.players.values()] == ["", ""]

    await surrender(club, club.south)
    await club.south.click(club.board(), label="Avoid this opponent")
    posted = len(club.public())
    assert (await far.user.click(club.board(far.channel), label="Rematch")).ephemeral
    await club.wait(6)
    assert len(club.public()) == posted


async def test_only_a_display_name_crosses_over(club):
    far = await abroad(club, "secret.account")
    members = club.env.backend.get_guild(far.guild.id).members
    members[far.user.id].nick = "@everyone <@1> **騎士**"
    here = local(club, club.south)
    await club.services.servers.change(club.guild.id, keep_boards=True)
    await far.seek(army="skirmish")
    replies = [await here.seek()]
    members[far.user.id].nick = "魔女"
    await far.slash("end")
    await far.slash("draw")
    replies += [await here.slash(name) for name in ("board", "matches", "log", "draw")]
    replies += [await here.slash(name) for name in ("record", "replay", "profile", "leaderboard")]
    record = await replies[5].response.attachments[0].read()

    match = await club.match()
    assert not match.running and [player.handle for player in match.players.values()] == ["", ""]
    messages = club.public()
    texts = [record.decode(), *map(said, replies), *(message.content for message in messages)]
    texts += [file.description or "" for message in messages for file in message.attachments]
    seen = "\n".join(texts)
    assert "騎士" in seen and "魔女" not in seen
    for secret in ("secret.account", far.user.id, far.guild.id, far.channel.id):
        assert str(secret) not in seen
    assert not [m for m in messages if "@everyone" in m.content or "<@1>" in m.content]
    assert set().union(*map(club.pinged, messages)) == {club.south.id}


async def test_to_an_avoided_player_a_rematch_just_goes_unanswered(club):
    async def asks(name, *, avoided):
        one, other = await abroad(club, name), await abroad(club, f"{name}2")
        await one.seek(army="skirmish")
        await other.seek()
        await surrender(club, one.user, one.channel)
        await other.user.click(panel(await other.seek()), label="Withdraw")
        if avoided:
            await other.user.click(club.board(other.channel), label="Avoid this opponent")
        before, seen = len(club.public(other.channel)), []
        for pause in (0, 0, 601, 601):
            await club.leap(pause)
            reply = await one.user.click(club.board(one.channel), label="Rematch")
            seen.append((refusal(reply), len(club.public(one.channel))))
        assert len(club.public(other.channel)) == before + (not avoided)
        return seen

    assert await asks("a", avoided=True) == await asks("b", avoided=False)


async def test_a_rematch_asked_and_accepted_in_dms_keeps_the_nicknames(club):
    one, other = await abroad(club, "secret.one"), await abroad(club, "secret.two")
    for visitor, nick in ((one, "Fox"), (other, "Owl")):
        club.env.backend.get_guild(visitor.guild.id).members[visitor.user.id].nick = nick
        await visitor.seek(army="skirmish")
    for visitor in (one, other):
        await club.delete_channel(visitor.channel)
        await club.wait(2)
    one, other = in_dm(one), in_dm(other)
    question = (await one.slash("surrender")).response
    await one.user.click(question, label="Surrender")
    await one.user.click(club.board(one.channel), label="Rematch")
    await club.wait(2)
    offer = club.public(other.channel)[-1]
    assert "Fox" in offer.content
    await other.user.click(offer, label="Accept")
    match = await club.match(one.channel)
    assert match.running and [p.name for p in match.players.values()] == ["Fox", "Owl"]


@pytest.mark.parametrize("who", ["asker", "asked"])
@pytest.mark.parametrize("change", ["channels", "seeks_everywhere"])
async def test_a_rematch_does_not_start_where_settings_have_since_barred_it(club, who, change):
    asker, asked = local(club, club.south), await abroad(club, "far")
    await asker.seek(army="skirmish")
    await asked.seek()
    await surrender(club, club.south)
    await asked.user.click(panel(await asked.seek()), label="Withdraw")
    await club.south.click(club.board(), label="Rematch")
    guild = (asker if who == "asker" else asked).guild
    value = (guild.create_text_channel("other").id,) if change == "channels" else False
    await club.services.servers.change(guild.id, **{change: value})
    assert refusal(await asked.user.click(club.public(asked.channel)[-1], label="Accept"))
    assert await players(club) is None
