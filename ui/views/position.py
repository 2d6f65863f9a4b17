"""A position in words, for screen readers and for when no picture can be sent."""

from collections.abc import Callable
from functools import lru_cache

from engine import Game, Unit, tile_name
from engine.board import SIDES, SIZE, Side
from engine.maps import WHOLE_BOARD, Map
from ui.i18n import Translator
from ui.parsing.names import extent
from ui.text import ALT_TEXT_LIMIT, first_fit
from ui.views.goals import goal_text


def unit_state(words: Translator, game: Game, unit: Unit) -> list[str]:
    """HP, facing, rest, statuses and who holds whom."""
    state = [words("state-hp", hp=unit.hp)]
    if unit.facing:
        state.append(words("state-facing", direction=unit.facing))
    if unit.rest:
        state.append(words("plan-rest", turns=unit.rest))
    for hold in game.holds:
        if hold.at == unit.at:
            status = words(f"status-{hold.status}")
            state.append(words("state-held", status=status, holder=tile_name(hold.holder)))
    return state + _focus(words, game, unit)


def unit_heading(words: Translator, game: Game, unit: Unit) -> str:
    return " · ".join([f"**{words.unit(unit)}**", *unit_state(words, game, unit)])


def in_words(words: Translator, game: Game) -> list[str]:
    """A heading for each side, and a line for each unit."""
    found = [*filter(None, [goal_text(words, game)]), *_map(words, game.map)]
    for side in SIDES:
        found.append(f"{words(f'side-{side}')}:")
        own = _in_reading_order(game, side)
        found += [f"{words.unit(u)}: {', '.join(unit_state(words, game, u))}." for u in own]
    return found


def alt_text(words: Translator, game: Game, *, title: str = "", marks: str = "") -> str:
    """The position as fully as fits, and then what the picture `marks` on it."""
    title = title or words("alt-board", turn=str(game.number))

    def wording(key: str, describe: Callable[[Translator, Game, Unit], str], ending: str) -> str:
        parts = [title, goal_text(words, game), *_map(words, game.map), key]
        for side in SIDES:
            if own := [describe(words, game, unit) for unit in _in_reading_order(game, side)]:
                parts.append(f"{words(f'side-{side}')}: {'; '.join(own)}.")
        return " ".join(filter(None, [*parts, ending]))

    key = words("alt-key")
    # The marks are dropped only if nothing else fits. The message's text has the worst of them.
    styles = (
        ("", _worded, marks),
        (key, _listed, marks),
        (key, _unnamed, marks),
        (key, _unnamed, ""),
    )
    return first_fit(ALT_TEXT_LIMIT, (wording(*style) for style in styles))


def _map(words: Translator, game_map: Map) -> list[str]:
    """A sentence on which tiles exist, unless all do. It lists the fewer: those or the others."""
    if game_map == WHOLE_BOARD:
        return []
    box = (rank * SIZE + file for rank in game_map.ranks for file in game_map.files)
    missing = [tile_name(tile) for tile in box if tile not in game_map]
    if len(missing) > len(game_map):
        return [words("alt-map.only", tiles=" ".join(map(tile_name, game_map)))]
    key = "alt-map.without" if missing else "alt-map"
    return [words(key, tiles=" ".join(missing), **extent(game_map))]


def _worded(words: Translator, game: Game, unit: Unit) -> str:
    return words("alt-separator").join([*_described(words, unit), *_conditions(words, game, unit)])


@lru_cache(2048)
def _described(words: Translator, unit: Unit) -> tuple[str, ...]:
    """A turn leaves most units as they were."""
    facing = [words(f"direction-{unit.facing}.alt")] if unit.facing else []
    return words.unit(unit), words("state-hp", hp=unit.hp), *facing


def _listed(words: Translator, game: Game, unit: Unit) -> str:
    return f"{words.hero(unit.hero)} {_unnamed(words, game, unit)}"


def _unnamed(words: Translator, game: Game, unit: Unit) -> str:
    facing = [words(f"direction-{unit.facing}")] if unit.facing else []
    return " ".join([tile_name(unit.at), str(unit.hp), *facing, *_conditions(words, game, unit)])


def _conditions(words: Translator, game: Game, unit: Unit) -> list[str]:
    rest = [words("plan-rest", turns=unit.rest)] if unit.rest else []
    if not game.holds:
        return rest
    statuses = [words(f"status-{status}") for status in game.statuses(unit.at)]
    return rest + statuses + _focus(words, game, unit)


def _focus(words: Translator, game: Game, unit: Unit) -> list[str]:
    held = game.held_by(unit.at)
    return [words("state-holds", tiles=" ".join(map(tile_name, held)))] if held else []


def _in_reading_order(game: Game, side: Side) -> list[Unit]:
    own = (unit for unit in game.units.values() if unit.side == side)
    return sorted(own, key=lambda unit: (unit.hero.summoned, unit.at))
