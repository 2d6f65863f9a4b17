"""A position in words, for screen readers and for when no picture can be sent."""

from engine import Game, Unit, tile_name
from engine.board import SIDES, Side
from ui.i18n import Translator
from ui.text import ALT_TEXT_LIMIT, first_fit


def unit_state(words: Translator, game: Game, unit: Unit) -> list[str]:
    """HP, facing, rest, statuses and who holds whom."""
    state = [words("state-hp", hp=unit.hp)]
    if unit.facing:
        state.append(words("state-facing", direction=unit.facing))
    if unit.rest:
        state.append(words("plan-rest.short", turns=unit.rest))
    for hold in game.holds:
        if hold.at == unit.at:
            status = words(f"status-{hold.status}")
            state.append(words("state-held", status=status, holder=tile_name(hold.holder)))
    if held := game.held_by(unit.at):
        state.append(words("state-holds", tiles=" ".join(map(tile_name, held))))
    return state


def in_words(words: Translator, game: Game) -> list[str]:
    """A heading for each side, and a line for each unit."""
    found = []
    for side in SIDES:
        found.append(f"{words(f'side-{side}')}:")
        own = _in_reading_order(game, side)
        found += [f"{words.unit(u)}: {', '.join(unit_state(words, game, u))}." for u in own]
    return found


def alt_text(words: Translator, game: Game) -> str:
    """As much of the position as fits. `/board` has all of it."""

    def side_by_side(*, named: bool) -> str:
        sides = []
        for side in SIDES:
            own = _in_reading_order(game, side)
            units = ", ".join(_briefly(words, game, unit, named=named) for unit in own)
            sides.append(f"{words(f'side-{side}')}: {units}.")
        return " ".join([words("alt-board", turn=game.number), *sides])

    return first_fit(ALT_TEXT_LIMIT, (side_by_side(named=named) for named in (True, False)))


def _briefly(words: Translator, game: Game, unit: Unit, *, named: bool) -> str:
    parts = [words.unit(unit) if named else tile_name(unit.at), f"{unit.hp} {words('alt-hp')}"]
    if unit.facing:
        parts.append(words(f"direction-{unit.facing}"))
    if unit.rest:
        parts.append(f"{words('alt-rest')} {unit.rest}")
    return " ".join([*parts, *(words(f"status-{status}") for status in game.statuses(unit.at))])


def _in_reading_order(game: Game, side: Side) -> list[Unit]:
    own = (unit for unit in game.units.values() if unit.side == side)
    return sorted(own, key=lambda unit: (unit.hero.summoned, unit.at))
