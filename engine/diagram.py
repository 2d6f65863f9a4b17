"""A game drawn as text, for `print(game)`."""

from typing import TYPE_CHECKING, Final

from engine.board import FILES, Direction, tile_at, tile_name

if TYPE_CHECKING:
    from engine.game import Game, Unit

_ARROWS: Final[dict[Direction | None, str]] = {"N": "^", "E": ">", "S": "v", "W": "<", None: ""}


def diagram(game: "Game") -> str:
    """The board, whose turn it is, and a line for each unit that is not as it began."""
    rows = [(str(rank + 1), _rank(game, rank)) for rank in reversed(game.map.ranks)]
    rows.append(("", [FILES[file] for file in game.map.files]))
    lines = [f"{label:>2}  {''.join(f'{c:4}' for c in cells)}".rstrip() for label, cells in rows]
    lines.append(summary(game))
    for at, unit in sorted(game.units.items()):
        if notes := _notes(game, unit):
            lines.append(f"{unit.hero.id} {tile_name(at)}: {', '.join(notes)}")
    return "\n".join(lines)


def summary(game: "Game") -> str:
    """The turn's number, and who is to play or how the game ended."""
    outcome = game.outcome
    if outcome is None:
        return f"turn {game.number}, {game.turn} to play"
    if outcome.winner:
        return f"turn {game.number}, {outcome.winner} won ({outcome.termination})"
    return f"turn {game.number}, {'void' if outcome.void else 'drawn'} ({outcome.termination})"


def _rank(game: "Game", rank: int) -> list[str]:
    cells = []
    for file in game.map.files:
        tile = tile_at(file, rank)
        if tile is None or tile not in game.map:
            cells.append("")
        elif unit := game.units.get(tile):
            letters = unit.hero.id[:2]
            cells.append(
                (letters.upper() if unit.side == "south" else letters) + _ARROWS[unit.facing]
            )
        else:
            cells.append(".")
    return cells


def _notes(game: "Game", unit: "Unit") -> list[str]:
    notes = []
    if unit.hp < unit.hero.hp:
        notes.append(f"{unit.hp}/{unit.hero.hp} HP")
    if unit.rest:
        notes.append(f"rest {unit.rest}")
    notes += [f"{h.status} from {tile_name(h.holder)}" for h in game.holds if h.at == unit.at]
    if unit.at == game.actor:
        notes.append("in use")
    return notes
