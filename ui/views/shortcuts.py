"""A unit's best few results, as buttons. Each opens a preview and plays nothing."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from msgspec.structs import replace

from engine import Game, Move, Unit, tile_name
from engine.board import Tile, distance
from engine.danger import Danger, risks_defeat, tile_dangers
from engine.forecast import Forecast, Impact, forecast
from engine.knockouts import winning_moves
from ui.message import MAIN, Button
from ui.views import danger_text, preview_text
from ui.views.panel import Panel
from ui.views.panel_options import steps, target_emoji

_FEW: Final = 3


def result_of(strike: Forecast) -> object:
    """What a strike does to the units, wherever the attacker stands."""
    impacts = frozenset(
        replace(impact, unit=strike.unit) if impact.unit.at == strike.end else impact
        for impact in strike.impacts
    )
    return impacts, strike.summoned


def distinct(strikes: Iterable[Forecast], risks: Mapping[Tile, Danger]) -> list[Forecast]:
    """One strike for each result: by preference not losing, least rest, safest, then shortest."""
    groups: dict[object, list[Forecast]] = {}
    for strike in strikes:
        groups.setdefault(result_of(strike), []).append(strike)

    def cost(way: Forecast) -> tuple[bool, int, bool, int]:
        there = risks[way.end]
        loses = there.loses and risks_defeat(way)
        return loses, way.rest, there.can_die, distance(way.unit.at, way.end)

    return [min(same, key=cost) for same in groups.values()]


def without_twins(strikes: Sequence[Forecast]) -> list[Forecast]:
    """Leaves out a strike that harms its own cause, if a clean one does all the same good.

    A clean one that can lose the match is no reason to leave out another.
    """
    gains = [(way, _gains(way), way.hurts_ally or way.helps_enemy) for way in strikes]
    clean = [(way, good) for way, good, harmful in gains if not harmful]
    return [
        way
        for way, good, harmful in gains
        if not harmful or all(risks_defeat(other) for other, better in clean if good <= better)
    ]


def _gains(strike: Forecast) -> frozenset[Impact]:
    """The good that it does, from whichever side, as long as that changes no chance."""
    return frozenset(
        replace(it, angle=None, unit=strike.unit if it.unit.at == strike.end else it.unit)
        for it in filter(strike.suits, strike.impacts)
    )


def buttons(
    panel: Panel, strikes: Sequence[Forecast], moves: Sequence[Move], risks: Mapping[Tile, Danger]
) -> list[Button]:
    """The best strikes, and one with a step away. Moves fill what room is left.

    None of them ends on a tile where the enemy's next turn can win the match, and one that leaves
    a protected unit to be killed has a skull. A move that wins a mission is offered alone.
    """

    def cost(way: Forecast) -> tuple[float, int, object, int]:
        return (
            -way.worth,
            way.rest,
            risk(risks[way.end]),
            enemy_distance(panel.game, panel.unit, way.aim),
        )

    if exits := [move for move in winning_moves(panel.game) if move.unit == panel.unit.at]:
        return [_move_button(panel, exits[0], "🏆")]
    good = [way for way in strikes if way.worth > 0]
    # One button for each victim. The same blow from other sides is in the menu.
    by_effect: dict[object, Forecast] = {}
    for way in sorted(good, key=cost):
        if len(by_effect) < _FEW and _effect(way) not in by_effect and not risks_defeat(way):
            by_effect[_effect(way)] = way
    chosen = list(by_effect.values())
    if escape := _strike_and_leave(panel.game, good):
        chosen.append(escape)
    found = [
        Button(
            preview_text.as_button(panel.words, way),
            panel.to_preview(way.activation),
            MAIN,
            emoji=_sign(way, target_emoji(panel.words, way)),
        )
        for way in chosen
    ]
    # A focusing unit is offered no moves, since moving would end its focus.
    if len(found) >= _FEW or panel.game.held_by(panel.unit.at):
        return found
    moves = [move for move in moves if not risks[move.to].loses]
    best = _best_moves(panel, moves, risks, advancing=not found and not panel.game.attacked)
    return found + [
        _move_button(panel, move, _move_sign(panel.game, move, risks[move.to]))
        for move in best[: _FEW - len(found)]
    ]


def risk(danger: Danger) -> tuple[bool, bool, bool, int]:
    """A key that sorts the safest first."""
    return danger.loses, danger.can_die, bool(danger.threats), danger.damage


def safest_first(risks: Mapping[Tile, Danger], moves: Iterable[Move]) -> list[Move]:
    return sorted(moves, key=lambda move: (risk(risks[move.to]), distance(move.unit, move.to)))


def enemy_distance(game: Game, unit: Unit, at: Tile) -> int:
    """The distance from a tile to the nearest enemy that must be beaten to win."""
    enemies = (u for u in game.units.values() if u.side != unit.side and not u.hero.inanimate)
    return min((distance(at, enemy.at) for enemy in enemies), default=0)


def _effect(strike: Forecast) -> object:
    """Who is touched and how, from whichever side."""
    touched = {(i.unit.at, i.damage, i.healed, i.status) for i in strike.impacts if i.harm}
    return frozenset(touched), strike.summoned


def _strike_and_leave(game: Game, strikes: Sequence[Forecast]) -> Forecast | None:
    """The best strike from where the unit stands, and a step to safety that no block can bar."""
    strike = next((way for way in strikes if len(way.activation) == 1), None)
    if strike is None or strike.after.outcome or strike.after.held_by(strike.end):
        return None
    at = strike.end
    risks = tile_dangers(game, at, strike.attack)
    tiles = [to for to, danger in risks.items() if not danger.loses]
    safer = [Move(at, to) for to in tiles if risk(risks[to]) < risk(risks[at])]
    ways = (forecast(game, (*strike.activation, move)) for move in safest_first(risks, safer))
    return next((way for way in ways if not any(r.stopped for r in way.results())), None)


def _best_moves(
    panel: Panel, moves: Sequence[Move], risks: Mapping[Tile, Danger], *, advancing: bool
) -> list[Move]:
    """The safest ways toward the enemy, or else the steps that are safer than staying."""
    game, unit = panel.game, panel.unit
    if not advancing:
        safer = [move for move in moves if risk(risks[move.to]) < risk(risks[unit.at])]
        return safest_first(risks, safer)

    def cost(move: Move) -> tuple[object, int, int]:
        return risk(risks[move.to]), enemy_distance(game, unit, move.to), distance(unit.at, move.to)

    ranked = sorted(moves, key=cost)
    # The move that goes nearest the enemy, short of risking death, is offered even if unsafe.
    bold = [move for move in ranked if not risks[move.to].can_die]
    boldest = sorted(bold, key=lambda move: enemy_distance(game, unit, move.to))[:1]
    return list(dict.fromkeys([*ranked[: _FEW - 1], *boldest, *ranked]))


def _sign(way: Forecast, usual: str) -> str:
    return danger_text.SIGNS["deadly"] if danger_text.exposes_ward(way) else usual


def _move_sign(game: Game, move: Move, danger: Danger) -> str:
    usual = danger_text.SIGNS[danger.level]
    return _sign(forecast(game, [move]), usual) if game.goal else usual


def _move_button(panel: Panel, move: Move, emoji: str) -> Button:
    label = panel.words("plan-move", to=tile_name(move.to))
    return Button(
        f"{label} {steps(move, flipped=panel.flipped)}",
        panel.to_preview((move,)),
        MAIN,
        emoji=emoji,
    )
