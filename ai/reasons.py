"""Naming the main thing that a turn does. Each reason is a fact about the position."""

from collections.abc import Sequence

from ai.evaluate import steps_short
from ai.plan import Reason, Step
from engine import Attack, Face, Game, Move
from engine.bitboard import mask_of
from engine.danger import outlook
from engine.effects import Status
from engine.forecast import Forecast, Impact, forecast
from engine.maps import WHOLE_BOARD


def reason_for(game: Game, actions: Sequence[Step]) -> Reason:
    activation = [action for action in actions if isinstance(action, Move | Attack)]
    if activation:
        seen = forecast(game, activation)
        return _of_attack(seen) or _of_move(game, seen)
    if any(isinstance(action, Face) and _guards(game, action) for action in actions):
        return "guards"
    return "holds_focus" if any(game.held_by(unit.at) for unit in game.usable()) else "waits"


def _guards(game: Game, face: Face) -> bool:
    seen = outlook(game, face.unit)
    best = seen.best_facings if seen else ()
    return face.direction in best and game.units[face.unit].facing not in best


def _of_attack(seen: Forecast) -> Reason | None:
    side, outcome = seen.unit.side, seen.after.outcome
    foes = [i for i in seen.impacts if i.unit.side != side]
    fighters = [i for i in foes if i.unit.hero.attack or not i.unit.hero.inanimate]
    friends = [i for i in seen.impacts if i.unit.side == side]

    def gains(impacts: list[Impact], status: Status) -> bool:
        """Whether one of them has the status at the end of the turn, and did not have it before."""
        tiles = [i.unit.at for i in impacts if i.status == status]
        return any(seen.after.has(at, status) and not seen.before.has(at, status) for at in tiles)

    weightiest_first: dict[Reason, bool] = {
        "wins": outcome is not None and outcome.winner == side,
        "kills": any(i.dies for i in fighters),
        "paralyses": gains(fighters, "paralyse"),
        "breaks_focus": any(i.loses_focus for i in foes),
        "poisons": gains(fighters, "poison"),
        "from_behind": any(i.angle == "behind" and any(i.unit.hero.block) for i in foes),
        "damages": any(i.damage for i in foes),
        "heals": any(i.healed for i in friends),
        "protects": gains(friends, "armour") or gains(friends, "barrier"),
        "summons": bool(seen.summoned),
    }
    return next((reason for reason, holds in weightiest_first.items() if holds), None)


def _of_move(game: Game, seen: Forecast) -> Reason:
    start, foes = seen.unit.at, [unit for unit in game.units.values() if unit.side != game.turn]
    living = mask_of(foe.at for foe in foes if not foe.hero.inanimate)
    armed = mask_of(foe.at for foe in foes if foe.hero.attack)
    # Nearer or farther must hold however it is counted: with or without a Cannon, and both in a
    # straight line and round missing tiles.
    changes = [
        steps_short(terrain, seen.end, 0, targets) - steps_short(terrain, start, 0, targets)
        for terrain in (game.map, WHOLE_BOARD)
        for targets in (living, living | armed)
    ]
    if min(changes) > 0:
        return "retreats"
    stays, leaves = outlook(game, start), outlook(game, start, seen.activation)
    if stays and leaves and stays.danger.threats and not leaves.danger.threats:
        return "improves" if seen.end == start else "escapes"
    return "advances" if max(changes) < 0 else "improves"
