"""A player who only presses the first blue button, to measure missions and daily battles by."""

from functools import cache
from pathlib import Path

from arena.matches.model import MatchId
from engine import EndTurn, Face, Game, Unit
from engine.actions import Step
from engine.board import DIRECTIONS
from engine.danger import outlook, tile_dangers
from engine.forecast import Activation, forecast, useful_strikes
from render.scene import Scene
from ui.i18n import Languages, Translator
from ui.routes.turns import Preview, activation_from, match_ref
from ui.views import shortcuts
from ui.views.panel import Panel, Stage, in_button_order
from ui.views.panel_options import moves_of


def first_blue_button(game: Game) -> list[Step]:
    """The first unit that has a blue button, that button, and then the first green arrow."""
    if game.actor is not None:
        return _facing(game, game.units[game.actor], ())
    for unit in in_button_order(game):
        if offered := blue_buttons(game, unit):
            return [*offered[0], *_facing(game, unit, offered[0])]
    return [EndTurn()]


def blue_buttons(game: Game, unit: Unit) -> list[Activation]:
    """What the unit's panel offers in its first row."""
    panel = Panel(_english(), Stage(Scene(game), match_ref(MatchId(1))), unit.at)
    ways = useful_strikes(game, unit.at)
    risks = tile_dangers(game, unit.at)
    best = shortcuts.without_twins(shortcuts.distinct(ways, risks))
    row = shortcuts.buttons(panel, best, moves_of(game, unit.at), risks)
    routes = [button.route for button in row]
    return [activation_from(unit.at, route.code) for route in routes if isinstance(route, Preview)]


def _facing(game: Game, unit: Unit, activation: Activation) -> list[Step]:
    """With no best facing every arrow is green, and north is the first."""
    if unit.facing is None:
        return [] if activation else [EndTurn()]
    ahead = outlook(game, unit.at, activation)
    best = ahead.best_facings if ahead else ()
    at = forecast(game, activation).end if activation else unit.at
    return [Face(at, (best or DIRECTIONS)[0])]


@cache
def _english() -> Translator:
    return Languages(Path(__file__).parents[1] / "locales")["en"]
