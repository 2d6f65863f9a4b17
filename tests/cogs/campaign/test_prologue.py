"""`/tutorial`, and what the board and the previews say of a goal."""

import pytest

from tests.client.test_user_installs import ANN, BOB, table  # noqa: F401
from tools.harness.campaign import mission, open_up_to, play_the_solution
from tools.harness.simulator import all_missions, choose, labels, picture
from tools.harness.stand_in_chats import Chat

LESSONS = [each for each in all_missions() if each.chapter == 0]


async def lesson(club, mission_id="0-01"):
    await open_up_to(club, club.south, mission_id)
    return (await club.south.slash(club.channel, "tutorial")).response


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_the_lessons_lead_to_the_first_mission(club, language):
    if language == "ru":
        club.russians.add(club.south.id)
    words, message = club.services.languages[language], await lesson(club)
    for each in LESSONS:
        told = each.story(language, words.hero)
        assert told.opening in message.content
        message = await play_the_solution(club, club.south)
        assert told.closing in message.content
        assert (words("tutorial-done") in message.content) == (each is LESSONS[-1])
        await club.south.click(message, label=labels(message)[0])
    assert mission("1-01").story(language, words.hero).opening in message.content
    again = (await club.south.slash(club.channel, "tutorial")).response
    assert LESSONS[0].story(language, words.hero).opening in again.content


async def test_a_preview_says_that_a_blow_wins(club):
    message = await lesson(club)
    for _ in range(2):
        await club.south.click(message, label=labels(message)[0])
    assert "🏆 wins" in message.content and "you lose" not in message.content
    await club.south.click(message, label="Do it")
    assert "Lesson passed" in message.content


async def test_a_preview_says_that_the_last_turn_would_lose_and_it_does(club):
    message = await lesson(club)
    await club.south.click(message, label="Knight f4")
    await choose(club.south, message, "Move to", "e4")
    assert "This is your last turn" in message.content and "draws" not in message.content
    await club.south.click(message, label=labels(message)[0])
    assert "Your turns ran out" in message.content and "💡" in message.content
    assert labels(message) == ["Retry", "Skip", "Campaign"]


async def test_a_preview_says_that_a_rest_would_use_up_the_turns(club):
    message = await lesson(club, "0-07")
    await club.south.click(message, label="Knight f4")
    await choose(club.south, message, "Move to", "g6")
    assert "turns run out" not in message.content
    await club.south.click(message, label="Back")
    await choose(club.south, message, "Attack")
    assert "before your turns run out" in message.content
    await club.south.click(message, label=labels(message)[0])
    assert "Your turns ran out" in message.content


async def test_killing_the_one_to_protect_is_foretold_and_explained(club):
    message = await lesson(club, "0-04")
    await club.south.click(message, label="Mage h5")
    await choose(club.south, message, "Move to", "f5")
    await choose(club.south, message, "attack", "f7")
    assert "⚠️ loses" in message.content
    await club.south.click(message, label="Do it")
    assert "had to stay alive has died" in message.content


async def test_threats_keep_the_chapters_light(club):
    message = await lesson(club)
    light = (await picture(message)).getpalette()
    await club.south.click(message, label="Threats")
    assert (await picture(message)).getpalette() == light
    help_card = (await club.south.slash(club.channel, "help")).response
    assert (await picture(help_card)).getpalette() != light


async def test_missions_are_played_where_only_a_users_install_reaches(table):  # noqa: F811
    chat = Chat(600, installer=ANN, server=60)
    await table.discord.slash(chat, ANN, "campaign")
    for label in ("Start", "Knight f4", "to f7: Sun Priest f8 −22 dies", "Do it", "Next lesson"):
        await table.press(chat, ANN, label)
    await table.until(lambda: "Lesson 2" in table.last(chat, ANN).content)
    for label in ("Campaign", "Skip the prologue"):
        await table.press(chat, ANN, label)
    await table.until(lambda: "Mission 1-1" in table.last(chat, ANN).content)
    # By the second turn an enemy is ready, so the computer's answer comes as an edit.
    for turn in (1, 2):
        await table.discord.slash(chat, ANN, "end")
        left = f"{mission('1-01').start().goal.turns - turn} turns left.\n🔵 Your move"
        await table.until(lambda left=left: left in table.last(chat, ANN).content)
    assert table.chats.seen_by(BOB, chat.channel) == [] and table.chats.refused == []
