"""The armies that a challenge's match starts with."""

from arena.armies.code import decode_army
from arena.armies.edits import same_army
from arena.armies.model import LineUp
from arena.armies.presets import fresh_army, is_random, mixable_or_default
from arena.challenges.model import Challenge
from arena.challenges.refusals import MapChanged
from arena.matches.history import army_of
from engine import Game, Refusal, Roster
from engine.army import check_army
from engine.board import ENEMY, Side
from engine.maps import WHOLE_BOARD
from engine.presets import RANDOM, preset_names
from engine.roster import Army


def rematch_line_up(roster: Roster, preset: str | None, opening: Game, side: Side) -> LineUp:
    """A preset is played as it is today, and `random` anew. Otherwise each side keeps its army."""
    if preset and preset in preset_names(roster):
        army = fresh_army(roster, preset)
        return LineUp(preset, army, army)
    if opening.map != WHOLE_BOARD:
        raise MapChanged
    return LineUp(None, army_of(opening, side), army_of(opening, ENEMY[side]))


def armies_of(challenge: Challenge, roster: Roster, brought: Army | None) -> tuple[Army, Army]:
    """South's and north's. `brought` is what the opponent has chosen against a custom army."""
    south = _challengers_army(challenge, roster)
    if challenge.terms.preset:
        return south, south
    assert brought or not challenge.needs_army
    return south, brought or roster.armies[mixable_or_default(roster, challenge.default_army)]


def is_fit(challenge: Challenge, roster: Roster) -> bool:
    """Whether today's roster still allows it. The reason is not given: it would reveal the army."""
    preset = challenge.terms.preset
    if not challenge.army_code:
        return is_random(roster, preset)
    army = decode_army(challenge.army_code)
    if preset:
        return same_army(army, roster.armies.get(preset, ()))
    try:
        check_army(roster, army)
    except Refusal:
        return False
    return True


def _challengers_army(challenge: Challenge, roster: Roster) -> Army:
    return decode_army(challenge.army_code) if challenge.army_code else fresh_army(roster, RANDOM)
