"""What autocomplete offers for a turn's commands: only what is legal, and the best first."""

from collections.abc import Iterable, Sequence

from engine import Attack, Game, Move, Unit, legal_actions, tile_name
from engine.board import DIRECTIONS, Tile
from engine.danger import risks_defeat
from engine.forecast import Forecast, forecast, strikes
from ui.i18n import Translator
from ui.parsing.choices import Suggestion
from ui.parsing.directions import on_screen
from ui.parsing.names import fold, tile_prefix
from ui.views import danger_text, preview_text
from ui.views.position import unit_state
from ui.views.shortcuts import enemy_distance


def narrowed(typed: str, suggestions: Sequence[Suggestion]) -> list[Suggestion]:
    """Tiles that begin as typed, or failing those, labels that hold it."""
    by_tile = [pair for pair in suggestions if pair[0].startswith(tile_prefix(typed))]
    return by_tile or [pair for pair in suggestions if fold(typed) in fold(pair[1])]


def directions(words: Translator, *, flipped: bool) -> list[Suggestion]:
    """Such as "N · north · up ↑", as the user's own picture has it."""
    found: list[Suggestion] = []
    for way in DIRECTIONS:
        shown = words(f"direction-{on_screen(way, flipped=flipped)}.shown")
        found.append((way, f"{way} · {words(f'direction-{way}')} · {shown}"))
    return found


def units(words: Translator, game: Game, able: Iterable[Tile]) -> list[Suggestion]:
    found = [game.units[at] for at in able]
    return [
        (name, " · ".join([name, words.hero(unit.hero), *unit_state(words, game, unit)]))
        for unit in sorted(found, key=lambda unit: enemy_distance(game, unit, unit.at))
        if (name := tile_name(unit.at))
    ]


def attackers(words: Translator, game: Game, orders: Iterable[Attack]) -> list[Suggestion]:
    seen = sorted((forecast(game, [order]) for order in orders), key=lambda way: -way.worth)
    return [
        (
            tile_name(way.unit.at),
            _marked(words, way, preview_text.as_choice(words, way, way.unit.at, titled=True)),
        )
        for way in seen
    ]


def destinations(words: Translator, game: Game, movers: Sequence[Unit]) -> list[Suggestion]:
    """Tiles from which a good attack follows come first, and then those nearest the enemy."""
    ways: dict[Tile, list[Unit]] = {}
    follow_ups: dict[Tile, Forecast] = {}
    for unit in movers:
        for action in legal_actions(game, unit.at):
            if isinstance(action, Move):
                ways.setdefault(action.to, []).append(unit)
        for strike in strikes(game, unit.at):
            best = follow_ups.get(strike.end)
            if len(strike.activation) == 2 and strike.worth > (best.worth if best else 0):
                follow_ups[strike.end] = strike

    def label(to: Tile) -> str:
        if strike := follow_ups.get(to):
            then = words("choice-then", activation=preview_text.with_odds(words, strike))
            return _marked(words, strike, f"{tile_name(to)} · {words.unit(strike.unit)} · {then}")
        text = f"{tile_name(to)} · {', '.join(map(words.unit, ways[to]))}"
        loses = any(risks_defeat(forecast(game, [Move(it.at, to)])) for it in ways[to])
        return danger_text.with_loss(words, text) if loses else text

    def rank(to: Tile) -> tuple[float, int]:
        return -follow_ups[to].worth if to in follow_ups else 0, enemy_distance(
            game, ways[to][0], to
        )

    return [(tile_name(to), label(to)) for to in sorted(ways, key=rank)]


def targets(words: Translator, game: Game, attackers: Sequence[Unit]) -> list[Suggestion]:
    """One choice for each tile. A hero with no aim offers the units that it would touch."""
    best: dict[Tile, Forecast] = {}
    seen = [
        forecast(game, [action])
        for unit in attackers
        for action in legal_actions(game, unit.at)
        if isinstance(action, Attack)
    ]
    enemies = {at for at, unit in game.units.items() if unit.side != game.turn}
    for way in sorted(
        seen,
        key=lambda way: (
            -way.worth,
            way.aim not in enemies,
            enemy_distance(game, way.unit, way.aim),
        ),
    ):
        if way.attack and way.attack.aim is None:
            touched = [impact.unit.at for impact in way.impacts if impact.harm]
        else:
            touched = [way.aim]
        for tile in touched:
            best.setdefault(tile, way)
    return [
        (
            tile_name(tile),
            _marked(
                words, way, preview_text.as_choice(words, way, tile, signed=len(attackers) > 1)
            ),
        )
        for tile, way in best.items()
    ]


def _marked(words: Translator, way: Forecast, label: str) -> str:
    return danger_text.with_loss(words, label) if risks_defeat(way) else label
