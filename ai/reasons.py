"""Naming the main thing that a turn does, from the engine's forecast of it."""

from collections.abc import Sequence

from ai.plan import Reason, Step
from engine import Attack, Face, Game, Move
from engine.board import ENEMY, Tile, distance
from engine.forecast import Forecast, forecast, threats


def reason_for(game: Game, actions: Sequence[Step]) -> Reason:
    activation = [action for action in actions if isinstance(action, Move | Attack)]
    if activation:
        seen = forecast(game, activation)
        return _of_attack(seen) or _of_move(game, seen)
    if any(isinstance(a, Face) and a.direction != game.units[a.unit].facing for a in actions):
        return "guards"
    holders = {hold.holder for hold in game.holds}
    return "holds_focus" if any(unit.at in holders for unit in game.usable()) else "waits"


def _of_attack(seen: Forecast) -> Reason | None:
    side, outcome = seen.unit.side, seen.after.outcome
    foes = [i for i in seen.impacts if i.unit.side != side and not i.immune]
    friends = [i for i in seen.impacts if i.unit.side == side]
    weightiest_first: dict[Reason, bool] = {
        "wins": outcome is not None and outcome.winner == side,
        "kills": any(i.dies and not i.unit.hero.summoned for i in foes),
        "paralyses": any(i.status == "paralyse" for i in foes),
        "breaks_focus": any(i.loses_focus for i in foes),
        "poisons": any(i.status == "poison" for i in foes),
        "from_behind": any(i.angle == "behind" for i in foes),
        "damages": any(i.damage for i in foes),
        "heals": any(i.healed for i in friends),
        "protects": any(i.status in ("armour", "barrier") for i in friends),
        "summons": bool(seen.summoned),
    }
    # A blow at a friend can pay too, when it frees others from that friend's focus.
    otherwise: Reason | None = "breaks_focus" if any(i.loses_focus for i in friends) else None
    return next((reason for reason, holds in weightiest_first.items() if holds), otherwise)


def _of_move(game: Game, seen: Forecast) -> Reason:
    enemy, start = ENEMY[game.turn], seen.unit.at
    foes = [at for at, unit in game.units.items() if unit.side == enemy and not unit.hero.inanimate]

    def gap(tile: Tile) -> list[int]:
        return sorted(distance(tile, foe) for foe in foes)

    if start in threats(game, enemy) and seen.end not in threats(seen.after, enemy):
        return "retreats"
    if gap(seen.end) == gap(start):
        return "guards"
    return "advances" if gap(seen.end) < gap(start) else "retreats"
