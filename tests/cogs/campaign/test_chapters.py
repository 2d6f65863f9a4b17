"""The later chapters: choosing heroes, trophies, and every mission within Discord's limits."""

import pytest

from cogs.campaign.routes import ChooseHero, StartMission
from tools.harness.campaign import mission, open_up_to, play_the_solution, running
from tools.harness.simulator import all_missions, choose, labels, menus, picture, said
from ui.text import ALT_TEXT_LIMIT

WITH_A_CHOICE = next(each for each in all_missions() if each.places)
PLACE = WITH_A_CHOICE.places[0]
FIRST_BOSS = next(each for each in all_missions() if each.boss)


async def start(club, which, label="Start"):
    await open_up_to(club, club.south, which.id)
    message = (await club.south.slash(club.channel, "campaign")).response
    return (await club.south.click(message, label=label)).response


async def chosen(club):
    """The hero that the running try began with in the mission's first place."""
    history = await club.services.matches.history(await running(club, club.south))
    return history.opening.units[PLACE.at].hero.id


async def test_a_hero_is_chosen_before_the_first_move_and_remembered(club):
    usual, other = PLACE.heroes[:2]
    board = await start(club, WITH_A_CHOICE)
    assert await chosen(club) == usual
    await choose(club.south, board, "Change a hero", WITH_A_CHOICE.roster.heroes[other].name)
    assert await chosen(club) == other
    assert len(await club.services.private.running(club.south.id)) == 1

    moved = (await club.south.slash(club.channel, "end")).response
    assert not menus(moved)
    late = await club.forge(club.south, board, ChooseHero(WITH_A_CHOICE.id, 0, usual).id)
    assert "chosen before the first move" in said(late) and await chosen(club) == other
    await club.south.click(moved, label="Retry")
    assert await chosen(club) == other and menus(moved)


async def test_a_hero_that_is_not_offered_cannot_be_forged(club):
    board = await start(club, WITH_A_CHOICE)
    for place, hero in ((0, "falkor"), (9, PLACE.heroes[1])):
        reply = await club.forge(club.south, board, ChooseHero(WITH_A_CHOICE.id, place, hero).id)
        assert "does not offer" in said(reply)
    assert await chosen(club) == PLACE.heroes[0]


async def test_a_chapters_last_mission_puts_a_trophy_on_the_profile(club):
    async def profile(reader):
        return said(await reader.slash(club.channel, "profile", player=club.south))

    await start(club, FIRST_BOSS)
    assert "🏆" not in await profile(club.south)
    end = await play_the_solution(club, club.south)
    assert "Its trophy is on your" in end.content
    assert "🏆 The Edge of the Wood · ⭐ 10/24" in await profile(club.south)
    club.russians.add(club.north.id)
    assert "🏆 Опушка · ⭐ 10/24" in await profile(club.north)
    await club.south.click(end, label="Campaign")
    assert "8 of 8 won. Stars: 10 of 24. The trophy is yours." in end.attachments[0].description


async def test_the_last_mission_ends_the_campaign(club):
    await start(club, all_missions()[-1])
    end = await play_the_solution(club, club.south)
    assert "the end of the wood" in end.content and "Next mission" not in labels(end)
    await club.south.click(end, label="Campaign")
    assert "the end of the wood" in end.content
    assert labels(end) == ["Challenge a friend", "Daily battle"]
    assert len(menus(end)[0]["options"]) == 24


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_every_mission_opens_with_its_story_goal_stars_and_light(club, language):
    if language == "ru":
        club.russians.add(club.south.id)
    words, lights = club.services.languages[language], set()
    await open_up_to(club, club.south, all_missions()[-1].id)
    message = (await club.south.slash(club.channel, "campaign")).response
    for each in all_missions():
        await club.forge(club.south, message, StartMission(each.id).id)
        text, alt = message.content, message.attachments[0].description
        [goal] = (line[2:] for line in text.splitlines() if line.startswith("🎯"))
        assert each.story(language, words.hero).opening in text, each
        assert text.count("⭐") == (3 if each.chapter else 0), each
        assert goal in alt and len(alt) <= ALT_TEXT_LIMIT, each
        assert bool(menus(message)) == bool(each.places), each
        assert words("button-campaign") in labels(message), each
        lights.add((each.chapter, bytes((await picture(message)).getpalette())))
    assert len(lights) == len({palette for _, palette in lights}) == 4


async def test_a_ward_in_danger_is_foretold_and_its_death_is_told(club):
    message = await start(club, mission("1-07"))
    await club.south.click(message, label="Knight e4")
    await club.south.click(message, label="Stay")
    assert "💀" in message.content and "Sun Priest c8: 30 damage, death, defeat" in message.content
    await club.south.click(message, label="Pass")
    assert "kills Sun Priest c8" in message.content and "Mission lost" in message.content


async def test_the_last_answer_to_one_who_held_out_is_told(club):
    await start(club, mission("1-07"))
    end = await play_the_solution(club, club.south)
    assert "🟧" in end.content and "You held out" in end.content
    record = (await club.south.slash(club.channel, "record", match="1")).response
    assert b"goal" in (await record.attachments[0].read()).lower()
    await club.south.slash(club.channel, "review", match="1")
    await club.wait(20)
    assert "accuracy" in said(await club.south.slash(club.channel, "review", match="1"))
