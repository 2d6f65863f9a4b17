"""A mission's goal in words: for a message, for a picture's strip, and once the game is over."""

from collections.abc import Iterable
from typing import Final

from engine import Game, tile_name
from engine.board import Tile
from ui.i18n import Translator

_SIGNS: Final = {"defeat": "swords", "kill": "marked", "reach": "flag", "hold": "hourglass"}


def goal_text(words: Translator, game: Game) -> str:
    """What is left to do, and the turns left for it. "" if there is no goal, or no more play."""
    goal = game.goal
    if goal is None or game.outcome:
        return ""
    parts = []
    if goal.targets:
        parts.append(words("goal.kill", units=_units(words, game, goal.targets)))
    if goal.kind == "reach":
        tiles = words("goal-or").join(map(tile_name, goal.exits))
        if goal.runner is None:
            parts.append(words("goal.reach", tiles=tiles))
        else:
            parts.append(words("goal.run", units=_units(words, game, [goal.runner]), tiles=tiles))
    elif goal.kind != "kill":
        parts.append(words(f"goal.{goal.kind}"))
    if goal.wards:
        parts.append(words("goal.protect", units=_units(words, game, goal.wards)))
    return " ".join([*parts, words("goal-turns", count=goal.turns_left(game))])


def goal_line(words: Translator, game: Game) -> str:
    """The same as a line of a message."""
    text = goal_text(words, game)
    return text and f"🎯 {text}"


def goal_strip(words: Translator, game: Game) -> list[tuple[str, str]]:
    """For `Scene.goal`. It is also the key to the signs on the board."""
    goal = game.goal
    if goal is None:
        return []
    kinds = ["kill"] if goal.targets and goal.kind != "kill" else []
    strip = [
        (_SIGNS[kind], words(f"goal-strip.{kind}", count=len(goal.targets)))
        for kind in (*kinds, goal.kind)
    ]
    return (
        [*strip, ("ward", words("goal-strip.protect"))]
        if goal.wards or (goal.fallen and goal.kind != "reach")
        else strip
    )


def goal_verdict(words: Translator, end: Game) -> str:
    """One sentence, to the player, on why a game with a goal was won or lost."""
    goal, outcome = end.goal, end.outcome
    assert goal and outcome
    how = outcome.termination
    if outcome.winner == goal.side:
        return words(f"goal-won.{goal.kind if how == 'goal' else 'defeat'}")
    if how == "goal":
        return words(f"goal-lost.{goal.failure(end)}")
    known = how in ("deaths", "paralysis", "both_out", "passes", "quiet", "surrender")
    return words(f"goal-lost.{how.replace('_', '-') if known else 'closed'}")


def out_of_turns(game: Game) -> bool:
    """Whether the player, whose turn has ended, has no unit that is ready again in time."""
    goal = game.goal
    if goal is None or goal.kind == "hold":
        return False
    own = (unit for unit in game.units.values() if unit.side == goal.side)
    return all(unit.rest >= goal.turns_left(game) for unit in own if not unit.hero.summoned)


def _units(words: Translator, game: Game, tiles: Iterable[Tile]) -> str:
    return ", ".join(words("goal-unit", foe=game.units[at]) for at in tiles)
