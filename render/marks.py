"""What a turn's events leave on the board: paths, blows, numbers and the fallen."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final

from engine import Game, Unit
from engine import events as ev
from engine.board import Tile, distance
from engine.targeting import area
from render.scene import Scene


@dataclass
class Marks:
    tints: dict[Tile, str] = field(default_factory=dict)
    paths: list[tuple[Tile, ...]] = field(default_factory=list)
    blows: list[tuple[Tile, Tile, str]] = field(default_factory=list)
    hp_changes: dict[Tile, int] = field(default_factory=dict)
    blocks: set[Tile] = field(default_factory=set)
    rolls: set[Tile] = field(default_factory=set)
    # Who died on each tile, and by how much its HP changed.
    deaths: dict[Tile, tuple[Unit, int]] = field(default_factory=dict)


_NEARBY: Final = 4
"""A comparison shows the units this near to those that either turn involves."""


def marks_of(before: Game, events: Sequence[ev.Event]) -> Marks:
    marks = Marks()
    changes = marks.hp_changes
    for index, event in enumerate(events):
        match event:
            case ev.Moved(path):
                marks.paths.append(path)
                marks.tints |= dict.fromkeys((path[0], path[-1]), "trail")
                if path[0] in changes:
                    changes[path[-1]] = changes.pop(path[0])
            case ev.Attacked(at, aim):
                game = ev.after(before, events[:index])
                weapon = game.units[at].hero.attack
                covered = area(game, at, aim)
                tint = "blow" if weapon and weapon.rules.hostile else "aid"
                marks.tints |= dict.fromkeys(covered, tint)
                marks.tints[at] = "trail"
                if aim is not None and aim != at:
                    stopped = covered and aim not in covered
                    marks.blows.append((at, covered[-1] if stopped else aim, tint))
            case ev.Faced(at):
                marks.tints.setdefault(at, "trail")
            case ev.Hurt(at, damage) | ev.Sickened(at, damage):
                changes[at] = changes.get(at, 0) - damage
            case ev.Healed(at, amount):
                changes[at] = changes.get(at, 0) + amount
            case ev.Rolled(at):
                marks.rolls.add(at)
            case ev.Blocked(at):
                marks.blocks.add(at)
            case ev.Died(at):
                fallen = ev.after(before, events[:index]).units[at]
                marks.deaths[at] = fallen, changes.pop(at, 0)
    return marks


def goal_signs(game: Game) -> dict[Tile, str]:
    """The sign of each unit that a mission's goal names."""
    if game.goal is None:
        return {}
    signs = dict.fromkeys(game.goal.targets, "marked") | dict.fromkeys(game.goal.wards, "ward")
    return signs if game.goal.runner is None else signs | {game.goal.runner: "flag"}


def marked_tiles(scene: Scene) -> set[Tile]:
    """Every tile that the scene draws attention to. A close-up shows at least these."""
    marks = marks_of(scene.before, scene.events) if scene.before else Marks()
    tiles = {*marks.tints, *marks.deaths, *(tile for path in marks.paths for tile in path)}
    tiles |= {*scene.reach, *scene.targets, *scene.dangers, *goal_signs(scene.game)}
    tiles |= set(scene.game.goal.exits if scene.game.goal else ())
    return tiles if scene.chosen is None else tiles | {scene.chosen}


def tiles_in_play(scene: Scene) -> set[Tile]:
    """The turn's marks and the units near them. A pass has no marks, and shows every unit."""
    marked, units = marked_tiles(scene), scene.game.units.keys()
    near = {at for at in units for mark in marked & units if distance(at, mark) <= _NEARBY}
    return marked | near or set(units)
