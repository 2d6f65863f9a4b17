"""The names of chapters and missions, and the words for stars and trophies."""

from typing import Final

from arena.campaign.model import Progress, is_lesson
from engine import Roster
from missions import Mission, Star, Story
from render.lights import LIGHTS, Light
from ui.i18n import Translator

WON: Final = "⭐"
NOT_WON: Final = "☆"


def light_of(chapter: int) -> Light:
    """The day goes on with each chapter, and stays at night."""
    return list(LIGHTS)[min(chapter, len(LIGHTS) - 1)]


def chapter_name(words: Translator, chapter: int) -> str:
    return words("chapter-name", chapter=chapter)


def story_of(words: Translator, mission: Mission, roster: Roster) -> Story:
    """The story, with the heroes under their names in this roster."""
    return mission.story(words.code, lambda hero: words.hero(roster.hero(hero.id) or hero))


def mission_title(words: Translator, mission: Mission, roster: Roster) -> str:
    title = story_of(words, mission, roster).title
    if is_lesson(mission):
        return words("lesson-title", number=mission.number, title=title)
    return words("mission-title", chapter=mission.chapter, number=mission.number, title=title)


def condition(words: Translator, star: Star) -> str:
    return words(f"star.{star.kind.replace('_', '-')}", count=star.count)


def conditions(words: Translator, mission: Mission) -> list[str]:
    """A line for each star. A lesson has nothing to win but itself."""
    return [] if is_lesson(mission) else [f"{WON} {condition(words, s)}" for s in mission.stars]


def star_row(mission: Mission, won: int) -> str:
    return WON * won + NOT_WON * (len(mission.stars) - won)


def trophy_lines(words: Translator, progress: Progress) -> list[str]:
    found = []
    for chapter in progress.trophies:
        stars, total = progress.stars(progress.chapter(chapter))
        name = chapter_name(words, chapter)
        found.append(words("campaign-trophy", name=name, stars=stars, total=total))
    return found
