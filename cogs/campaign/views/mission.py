"""What a mission adds to the board of a private match, and its ending."""

from collections.abc import Iterator
from typing import Final

from msgspec.structs import replace

from arena.campaign.model import Progress, has_begun, is_lesson
from arena.matches.model import Match
from cogs.campaign.routes import ChooseHero, OpenCampaign, RetryMission, StartMission
from cogs.campaign.views import text
from cogs.play.routes import QuickMatch
from cogs.replays.routes import ReplayStep, ShareReplay
from engine import Roster, tile_name
from engine.roster import Hero
from missions import Mission
from ui.i18n import Translator
from ui.message import GO, PLAIN, Attachment, Button, Menu, Message, Row
from ui.roster_notes import own_figures_note
from ui.routes import aside
from ui.text import CHOICE_LIMIT, CHOICES, CONTENT_LIMIT, clip, length, lines, quoted
from ui.views.goals import goal_verdict
from ui.views.position import alt_text
from ui.views.scenes import match_scene

_ROWS: Final = 5


class MissionView:
    def __init__(
        self, words: Translator, match: Match, mission: Mission, progress: Progress
    ) -> None:
        self._words, self._match = words, match
        self._mission, self._progress = mission, progress
        self._story = text.story_of(words, mission, match.game.roster)
        self._to_campaign = Button(words("button-campaign"), OpenCampaign())

    def briefing(self) -> str:
        """The story, until the player has moved. A lesson's stays, as it explains the controls."""
        if has_begun(self._match) and not is_lesson(self._mission):
            return ""
        return lines(f"> {self._story.opening}", self._hint())

    def board(self, usual: Message, here: Roster) -> Message:
        words, mission, begun = self._words, self._mission, has_begun(self._match)
        stars = text.conditions(words, mission)
        buttons = [self._to_campaign]
        if begun:
            notes = ["-# " + " · ".join(stars)] if stars else []
            retry = RetryMission(self._match.id, mission.id)
            buttons.insert(0, Button(words("button-retry"), retry))
        else:
            choose = words("mission-choose") if mission.places else ""
            notes = [*stars, choose, own_figures_note(words, self._match.game, here) or ""]
        if is_lesson(mission) and (following := self._progress.after(mission)):
            buttons.insert(-1, Button(words("button-skip"), StartMission(following.id)))
        menus = [] if begun or not mission.places else [self._heroes()]
        rows: list[Row] = [*menus, *usual.rows, buttons]
        said = clip(lines(usual.text, *notes), CONTENT_LIMIT)
        return replace(usual, text=said, rows=rows[:_ROWS])

    def ending(self, told: str) -> Message:
        words, mission, game = self._words, self._mission, self._match.game
        stars = mission.stars_won(game)
        won = any(stars)
        headline = words(
            f"{'lesson' if is_lesson(mission) else 'mission'}-end.{'won' if won else 'lost'}"
        )
        top = f"**{quoted(text.mission_title(words, mission, game.roster))}**"
        bottom = lines(
            f"{'🏆' if won else '❌'} **{headline}.** {goal_verdict(words, game)}",
            *(self._rewards(stars) if won else [self._hint()]),
        )
        said = lines(top, clip(told, max(1, CONTENT_LIMIT - length(top + bottom) - 2)), bottom)
        return Message(said, [self._picture(stars, headline)], self._next_steps(stars))

    def _hint(self) -> str:
        return f"💡 {self._story.hint}" if self._progress.needs_hint(self._mission) else ""

    def _heroes(self) -> Menu:
        """One menu for all the places, so that the units' buttons keep their rows."""
        words, mission, options = self._words, self._mission, []
        roster, chosen = self._match.game.roster, self._progress.heroes_for(mission)
        for number, (place, present) in enumerate(zip(mission.places, chosen, strict=True)):
            for hero in (roster.heroes[kind] for kind in place.heroes if kind != present):
                at, old = tile_name(place.at), roster.heroes[present]
                options.append(
                    Button(
                        words("mission-hero", hero=hero, old=old, at=at),
                        ChooseHero(mission.id, number, hero.id),
                        detail=clip(_summary(words, hero), CHOICE_LIMIT),
                        emoji=words.emoji(hero, "south"),
                    )
                )
        return Menu(words("menu-mission-heroes"), options[:CHOICES])

    def _rewards(self, stars: tuple[bool, ...]) -> Iterator[str]:
        words, mission, progress = self._words, self._mission, self._progress
        yield f"> {self._story.closing}"
        last = mission == progress.chapter(mission.chapter)[-1]
        if is_lesson(mission):
            yield words("tutorial-done") if last else ""
            return
        for star, won in zip(mission.stars, stars, strict=True):
            yield f"{text.WON if won else text.NOT_WON} {text.condition(words, star)}"
        if (best := progress.of(mission).stars) > sum(stars):
            yield "-# " + words("mission-best", stars=text.star_row(mission, best))
        if last:
            yield words("chapter-done", name=text.chapter_name(words, mission.chapter))
        if progress.after(mission) is None:
            yield words("campaign-done")

    def _picture(self, stars: tuple[bool, ...], headline: str) -> Attachment:
        words, mission = self._words, self._mission
        signs = [("best" if won else "no-star", "") for won in sorted(stars, reverse=True)]
        strip = [*signs[:-1], (signs[-1][0], headline)]
        scene = replace(
            match_scene(words, self._match), goal=strip, light=text.light_of(mission.chapter)
        )
        title = f"{headline}."
        if not is_lesson(mission):
            title += " " + words("campaign-alt.stars", stars=sum(stars), total=len(stars))
        return Attachment("board.png", scene, alt_text(words, scene.game, title=title))

    def _next_steps(self, stars: tuple[bool, ...]) -> list[Row]:
        words, mission, match = self._words, self._mission, self._match
        following, won = self._progress.after(mission), any(stars)
        steps = [Button(words("button-retry"), StartMission(mission.id), PLAIN if won else GO)]
        if following and won:
            label = "button-next-lesson" if is_lesson(following) else "button-next-mission"
            steps.insert(0, Button(words(label), StartMission(following.id), GO))
        elif following and is_lesson(mission):
            steps.append(Button(words("button-skip"), StartMission(following.id)))
        if won and (following is None or is_lesson(mission) != is_lesson(following)):
            steps.append(Button(words("button-quick"), QuickMatch()))
        looking_back = [
            Button(words("button-replay"), aside(ReplayStep(match.id))),
            Button(words("button-share"), ShareReplay(match.id, match.game.number)),
        ]
        return [[*steps, self._to_campaign], [] if is_lesson(mission) else looking_back]


def _summary(words: Translator, hero: Hero) -> str:
    """Such as "30 HP · moves 3 · magic"."""
    parts = [words("state-hp", hp=hero.hp), words("mission-hero.move", move=hero.move)]
    if weapon := hero.attack:
        parts.append(words(f"effect.{weapon.effect}"))
    return " · ".join(parts)
