"""`/campaign`: the way through the wood, and the next mission."""

from collections.abc import Sequence

from arena.campaign.model import PROLOGUE, Progress, is_lesson
from arena.matches.model import MatchId
from arena.rosters.looks import with_looks_of
from cogs.campaign.routes import OpenCampaign, StartMission
from cogs.campaign.views import text
from cogs.turn.routes.private import Continue
from engine import Roster
from engine.roster import Hero
from missions import Mission
from render.campaign import CampaignMap, ChapterBand, Stop
from ui.i18n import Translator
from ui.message import GO, PLAIN, ROW, Attachment, Button, Menu, Message, Row, paged
from ui.text import ALT_TEXT_LIMIT, CHOICES, clip, lines, quoted
from ui.views.goals import goal_line


def overview(
    words: Translator,
    progress: Progress,
    roster: Roster,
    waiting: tuple[Mission, MatchId] | None,
    page: int,
    doors: Sequence[Button],
) -> Message:
    """`waiting` is the unfinished try that was opened last. `doors` lead to other play alone."""
    stars, total = progress.stars(progress.battles)
    following = progress.next_mission
    said, buttons = [words("campaign-heading", stars=stars, total=total)], []
    if not progress.results:
        said.append(words("campaign-intro", count=len(progress.battles)))
    if waiting:
        title = quoted(text.mission_title(words, waiting[0], roster))
        said.append(words("campaign-waiting", title=title))
        buttons.append(Button(words("button-continue"), Continue(waiting[1]), GO))
    if following is None:
        said.append(words("campaign-done"))
    elif not waiting or waiting[0] != following:
        said += _next(words, progress, following, roster)
        start = StartMission(following.id)
        buttons.append(Button(words("button-start-mission"), start, PLAIN if waiting else GO))
    if following and is_lesson(following) and progress.battles:
        buttons.append(Button(words("button-skip-prologue"), StartMission(progress.battles[0].id)))
    rows: list[Row] = [[*buttons, *doors][:ROW], *_menus(words, progress, roster, page)]
    return Message(lines(*said), [_picture(words, progress, roster)], rows)


def _next(words: Translator, progress: Progress, mission: Mission, roster: Roster) -> list[str]:
    setup, own = progress.setup(mission, roster)
    return [
        words("campaign-next", title=quoted(text.mission_title(words, mission, roster))),
        goal_line(words, setup.start(own)),
        *text.conditions(words, mission),
    ]


def _menus(words: Translator, progress: Progress, roster: Roster, page: int) -> list[Row]:
    def option(mission: Mission) -> Button:
        won = progress.of(mission).stars
        mark = ("✓" if won else "") if is_lesson(mission) else text.star_row(mission, won)
        label = f"{text.mission_title(words, mission, roster)} {mark}".strip()
        return Button(label, StartMission(mission.id))

    def more(number: int) -> Button:
        return Button(words("menu-more"), OpenCampaign(number))

    won = [mission for mission in progress.battles if progress.has_won(mission)]
    lessons = [option(lesson) for lesson in progress.chapter(PROLOGUE)[:CHOICES]]
    return [
        paged(words("menu-missions"), won, option, page, more),
        Menu(words("menu-lessons"), lessons),
    ]


def _picture(words: Translator, progress: Progress, roster: Roster) -> Attachment:
    following, bands, alt = progress.next_mission, [], [words("campaign-alt")]

    def stop(mission: Mission) -> Stop:
        boss = with_looks_of(mission.roster, roster).heroes[mission.boss] if mission.boss else None
        return Stop(
            progress.of(mission).stars,
            0 if is_lesson(mission) else len(mission.stars),
            current=mission == following,
            boss=boss,
        )

    for chapter in progress.chapters:
        missions, name = progress.chapter(chapter), text.chapter_name(words, chapter)
        stars, total = progress.stars(missions)
        trophy, won = chapter in progress.trophies, sum(map(progress.has_won, missions))
        score = "" if chapter == PROLOGUE else f"{stars}/{total}"
        bands.append(
            ChapterBand(name, text.light_of(chapter), [*map(stop, missions)], score, trophy)
        )
        alt.append(words("campaign-alt.chapter", name=name, won=won, count=len(missions)))
        if score:
            alt.append(words("campaign-alt.stars", stars=stars, total=total))
        if trophy:
            alt.append(words("campaign-alt.trophy"))
    if following:
        alt.append(words("campaign-alt.next", title=text.mission_title(words, following, roster)))
    picture = CampaignMap(bands, _leader(following, roster) if following else None)
    return Attachment("campaign.png", picture, clip(" ".join(alt), ALT_TEXT_LIMIT))


def _leader(mission: Mission, roster: Roster) -> Hero:
    """The hero who stands for the player on the map: the toughest of the mission's own."""
    own = (unit.hero for unit in mission.default_setup.units if unit.side == "south")
    hero = max(own, key=lambda hero: (not hero.inanimate, hero.armour, hero.hp))
    return with_looks_of(mission.roster, roster).heroes[hero.id]
