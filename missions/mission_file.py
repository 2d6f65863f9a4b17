"""Reading missions from their files. docs/developers/missions.md describes the format."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Final, get_args

from msgspec.structs import astuple, replace

from ai import LEVELS
from engine import Refusal, Roster, Setup, load_roster, tile_name
from engine.board import ENEMY, SIDES, Side, Tile
from engine.goals import MOST_TURNS, GoalKind, MissionGoal
from engine.roster import Hero
from engine.roster_file import FORMAT, parse_roster
from engine.saved_text import read_text
from missions.drawn_map import DrawnMap
from missions.ideas import IDEAS
from missions.mission import HERO_NAME, PLAYER, Choice, Mission, Story
from missions.sections import Line, Section, split_sections
from missions.stars import COUNTED, STAR_KINDS, Star

SHIPPED: Final = Path(__file__).with_name("data")
_NAME: Final = re.compile(r"(\d)-(\d\d)")
_LANGUAGE: Final = re.compile(r"[a-z]{2}")
_REQUIRED: Final = ("mission", "map", "en", "ru")
_OPTIONAL: Final = ("units", "heroes", "solutions")
_STARS: Final = 3
_LONGEST: Final = {"title": 40, "opening": 600, "closing": 300, "hint": 300}


def load_missions(folder: Path = SHIPPED) -> tuple[Mission, ...]:
    """Every mission of a folder, in the order of play; by default, the shipped ones."""
    usual, paths = load_roster(), sorted(folder.glob("*.txt"))
    return tuple(parse_mission(path.name, read_text(path), usual) for path in paths)


def read_mission(path: Path) -> Mission:
    """One file's mission, or a `MissionError` that names the line of its first mistake."""
    return parse_mission(path.name, read_text(path))


def parse_mission(file: str, text: str, usual: Roster | None = None) -> Mission:
    top, name = Line(file, 1, ""), _NAME.fullmatch(Path(file).stem)
    if name is None:
        raise top.error("name the file by its chapter and number, such as 2-05.txt")
    sections = split_sections(file, text)
    for key, section in sections.items():
        if not _LANGUAGE.fullmatch(key):
            section.heading.one_of(key, (*_REQUIRED, *_OPTIONAL), "a section")
    for key in _REQUIRED:
        if key not in sections:
            raise top.error(f"the section [{key}] is missing")

    # A hero whose figures the file does not carry yet has those of the shipped roster.
    heroes = {**(usual or load_roster()).heroes, **_figures(sections.get("heroes"))}
    return _mission(name, sections, Roster(heroes, {}))


def _mission(name: re.Match[str], sections: Mapping[str, Section], roster: Roster) -> Mission:
    keys = sections["mission"].entries(
        ("goal", "turns"), ("level", "first", "stars", "boss", "idea")
    )
    drawn = DrawnMap(sections["map"], sections.get("units"), roster)
    goal, first = _goal(keys["goal"], keys["turns"], drawn), PLAYER
    if (line := keys.get("first")) and line.one_of(line.text, ("you", "enemy"), "a side") != "you":
        first = ENEMY[PLAYER]
    setup = Setup(tuple(drawn.units.values()), first, drawn.map, goal, tuple(drawn.holds))
    level, boss, idea = keys.get("level"), keys.get("boss"), keys.get("idea")
    mission = Mission(
        id=name[0],
        chapter=int(name[1]),
        number=int(name[2]),
        level=level.one_of(level.text, LEVELS, "a level") if level else "normal",
        roster=roster,
        default_setup=setup,
        stars=_stars(keys.get("stars"), goal),
        stories={k: _story(each, roster) for k, each in sections.items() if _LANGUAGE.fullmatch(k)},
        places=tuple(drawn.places),
        boss=drawn.unit(boss, boss.text).hero.id if boss else None,
        idea=idea.one_of(idea.text, IDEAS, "an idea") if idea else None,
    )
    if mission.chapter and len(mission.stars) != _STARS:
        raise keys.get("stars", sections["mission"].heading).error(
            "'stars' needs three conditions, such as: win, turns 4, no_losses"
        )
    _check_start(mission, sections["map"].heading)
    solutions = _solutions(sections.get("solutions"), mission)
    return replace(mission, roster=_cast(mission), solutions=solutions)


def _figures(section: Section | None) -> dict[str, Hero]:
    """The heroes of `[heroes]`, each checked as a roster's is."""
    if section is None:
        return {}
    entries = section.entries()
    for line in entries.values():
        try:
            json.loads(line.text)
        except (ValueError, RecursionError) as error:
            raise line.error("a hero's figures are one JSON object, as in roster.json") from error
    try:
        return dict(_heroes(",".join(f"{json.dumps(k)}:{v.text}" for k, v in entries.items())))
    except Refusal as refusal:
        facts = vars(refusal)
        line = entries.get(facts.get("entry", ""), section.heading)
        field = facts.get("field") or facts.get("key") or "the entry"
        raise line.error(f"'{field}' is not what roster.json allows for a hero") from refusal


def _heroes(entries: str) -> Mapping[str, Hero]:
    return parse_roster(f'{{"format":{FORMAT},"armies":{{}},"heroes":{{{entries}}}}}').heroes


def _goal(line: Line, turns: Line, drawn: DrawnMap) -> MissionGoal:
    """Such as `kill f8, protect e4`, or `reach f9 g9, runner e4`."""
    parts: dict[str, list[str]] = {}
    for word, *names in line.clauses():
        part = line.one_of(word, (*get_args(GoalKind), "protect", "runner"), "a part of a goal")
        if part in parts:
            raise line.error(f"'{part}' is given twice")
        if bool(names) == (part in ("defeat", "hold")):
            raise line.error(f"'{part}' takes no tile" if names else f"'{part}' needs a tile")
        parts[part] = list(dict.fromkeys(names))
    kinds = [kind for kind in get_args(GoalKind) if kind in parts]
    if len(kinds) != 1 and kinds != ["kill", "reach"]:
        raise line.error("a goal needs one of defeat, kill, reach and hold, or kill with reach")

    def units(part: str, side: Side) -> tuple[Tile, ...]:
        found = [drawn.unit(line, name) for name in parts.get(part, ())]
        for unit in found:
            if unit.side != side:
                raise line.error(f"'{part}' names {tile_name(unit.at)}, which is of the wrong side")
        return tuple(unit.at for unit in found)

    runners = units("runner", PLAYER)
    if runners and ("reach" not in parts or runners[1:] or not drawn.units[runners[0]].hero.move):
        raise line.error("'runner' names the one unit that must walk to a tile of 'reach'")
    return MissionGoal(
        PLAYER,
        turns.number_in(turns.text, 1, MOST_TURNS, "'turns'"),
        kinds[-1],
        targets=units("kill", ENEMY[PLAYER]),
        exits=tuple(drawn.tile(line, name) for name in parts.get("reach", ())),
        runner=runners[0] if runners else None,
        wards=units("protect", PLAYER),
    )


def _stars(line: Line | None, goal: MissionGoal) -> tuple[Star, ...]:
    if line is None:
        return (Star("win"),)
    stars = []
    for word, *values in line.clauses():
        kind = line.one_of(word, STAR_KINDS, "a star's condition")
        if values and kind not in COUNTED:
            raise line.error(f"'{kind}' takes no number")
        if kind == "ward_health" and not goal.protected:
            raise line.error("'ward_health' needs a goal with 'protect' or 'runner'")
        most = goal.turns if kind == "turns" else 9999
        count = line.number_in(" ".join(values), 1, most, f"'{kind}'") if kind in COUNTED else 0
        stars.append(Star(kind, count))
    if stars[:1] != [Star("win")]:
        raise line.error("the first star is always 'win'")
    return tuple(stars)


def _story(section: Section, roster: Roster) -> Story:
    entries = section.entries(Story.__struct_fields__, ())
    for key, longest in _LONGEST.items():
        line = entries[key]
        if len(line.text) > longest:
            raise line.error(f"'{key}' has {len(line.text)} characters; the most is {longest}")
        for kind in HERO_NAME.findall(line.text):
            if kind != line.one_of(kind, roster.heroes, "a hero"):
                raise line.error(f"write {{{kind.lower()}}} in lower case")
    return Story(**{key: line.text for key, line in entries.items()})


def _check_start(mission: Mission, line: Line) -> None:
    for choice in mission.choices():
        game = mission.start(choice)
        for side in SIDES:
            if game.is_out(side):
                whose = "you (in capitals) have" if side == PLAYER else "the enemy has"
                raise line.error(f"{whose} no animate unit that is not paralysed")
        if game.goal and game.goal.winner(game):
            raise line.error("the goal is met before the first turn")


def _cast(mission: Mission) -> Roster:
    """The roster cut to the heroes that the mission can show or name."""
    heroes = mission.roster.heroes
    kinds = {unit.hero.id for unit in mission.default_setup.units}
    kinds.update(kind for place in mission.places for kind in place.heroes)
    for story in mission.stories.values():
        kinds.update(HERO_NAME.findall(" ".join(astuple(story))))
    weapons = [heroes[kind].attack for kind in kinds]
    kinds.update(weapon.summons for weapon in weapons if weapon and weapon.summons)
    return Roster({kind: heroes[kind] for kind in sorted(kinds)}, {})


def _solutions(section: Section | None, mission: Mission) -> dict[Choice, str]:
    found = {}
    names = {" ".join(choice) or "line": choice for choice in mission.choices()}
    for key, line in (section.entries() if section else {}).items():
        found[names[line.one_of(key, names, "a choice of heroes here")]] = line.text
    return found
