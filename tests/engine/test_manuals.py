"""The manuals' examples and tables, against the engine."""

import json
import re

from engine import TILES
from engine.roster import Hero, Weapon
from engine.roster_file import parse_roster
from tools.harness.diagrams import ROSTER, ROSTER_PATH, play, scene, unit

DOCS = ROSTER_PATH.parent / "docs"
RULES = (DOCS / "players" / "rules.md").read_text(encoding="utf-8")
ROSTER_GUIDE = (DOCS / "hosts" / "roster.md").read_text(encoding="utf-8")


def test_the_worked_example_adds_a_hero_that_plays_as_told():
    example = ROSTER_GUIDE.partition("## Example")[2]
    hero, army = re.findall(r"```json\n(.*?)```", example, re.DOTALL)
    text = ROSTER_PATH.read_text(encoding="utf-8")
    text = text.replace('"heroes": {', '"heroes": {' + hero)
    roster = parse_roster(text.replace('"armies": {', '"armies": {' + army))
    assert ("stormcaller", TILES["f3"]) in roster.armies["tempest"]

    drawn = """
           f
        7  knight
        6  mage
        4  Stormcaller
    """
    game = play(scene(drawn, roster=roster), "f4xf5 end")
    assert [(unit(game, at).hp, unit(game, at).rest) for at in ("f6", "f7", "f4")] == [
        (16, 1),
        (44, 1),
        (32, 2),
    ]


def test_the_roster_guide_has_a_row_for_every_field():
    rows = set(re.findall(r"^\| `(\w+)` \|", ROSTER_GUIDE, re.MULTILINE))
    assert {*Hero.__struct_fields__, *Weapon.__struct_fields__} - rows == {"id"}


def test_the_table_of_heroes_has_the_rosters_figures():
    table = RULES.partition("## Heroes")[2].replace("*", "").replace("–", "0")
    rows = [[cell.strip() for cell in line.split("|")[1:]] for line in table.splitlines()]
    figures = {row[0]: row[1:8] for row in rows if row}
    for hero in ROSTER.heroes.values():
        power = json.dumps(hero.attack.power if hero.attack else 0).strip("[]").replace(", ", "/")
        block = "{}/{}".format(*hero.block) if any(hero.block) else 0
        expected = hero.hp, power, hero.armour, block, hero.rest, hero.move, hero.max
        assert figures[hero.name] == list(map(str, expected))
