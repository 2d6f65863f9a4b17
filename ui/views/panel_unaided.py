"""The panel of a practice position: every legal step, in an order that ignores the results."""

from msgspec.structs import replace

from engine import Attack, Game, Move, legal_actions, tile_name
from engine.board import Tile
from engine.forecast import Activation, Forecast, forecast, strikes
from ui.i18n import Translator
from ui.message import GO, Button, Message, Row
from ui.routes.turns import PickUnit
from ui.views import preview_text
from ui.views.panel import Panel
from ui.views.panel_options import move_label, moves_of
from ui.views.position import alt_text, unit_heading


def choices(panel: Panel) -> Message:
    words, game, unit = panel.words, panel.game, panel.unit
    stay = Button(words("button-stay" if unit.facing else "button-pass"), panel.to_preview(()))
    reach = {move.to for move in moves_of(game, unit.at)}
    scene = replace(panel.stage.scene, before=None, chosen=unit.at, reach=reach)
    # Whoever can be touched is in the picture, friend or foe, so its edge hints at nothing.
    touched = {impact.unit.at for way in strikes(game, unit.at) for impact in way.impacts}
    scene, zoom = panel.close_up(scene, panel.to_choices(panel.page), touched)
    back = Button(words("button-back"), PickUnit(panel.stage.ref))
    rows = [*_menus(panel, (), game, unit.at), [stay, *zoom, back]]

    def text(words: Translator) -> list[str]:
        return [unit_heading(words, game, unit), words("panel-choose.unaided")]

    return panel.message(text, scene, alt_text(words, game), rows)


def preview(panel: Panel, activation: Activation) -> Message:
    """What the steps do to the units. It does not say whether they would end the match."""
    words, scene = panel.words, replace(panel.stage.scene, before=None, chosen=panel.unit.at)
    seen = _as_if_open(panel.game, activation) if activation else None
    rows: list[Row] = []
    title = ""
    if seen:
        scene = replace(scene, game=seen.after, before=panel.game, events=seen.events)
        scene = replace(scene, chosen=None, preview=True)
        title = words("alt-preview.unblocked" if seen.blockable else "alt-preview")
        rows = _menus(panel, activation, seen.after, seen.end)
    arrows = panel.arrows(activation) if not seen or seen.end in seen.after.units else []
    play = Button(
        words("button-do" if seen else "button-pass"), panel.to_play(activation, "end"), GO
    )
    scene, zoom = panel.close_up(scene, panel.to_preview(activation, panel.page))
    rows += [arrows, [play, *zoom, Button(words("button-back"), panel.to_choices())]]

    def text(words: Translator) -> list[str]:
        if not seen:
            return [words("panel-stay" if arrows else "panel-stay.no-facing")]
        guide = words("panel-confirm.unaided" if arrows else "panel-confirm.final")
        return [*preview_text.in_full(words, seen, endings=False), guide]

    return panel.message(text, scene, alt_text(words, scene.game, title=title), rows)


def _as_if_open(game: Game, activation: Activation) -> Forecast:
    """The forecast as if no attack ended the game, so that a winning one looks like any other."""
    first = forecast(game, activation[:1])
    if not first.after.outcome or len(activation) == 1:
        seen = forecast(game, activation)
        return replace(seen, after=replace(seen.after, outcome=None))
    step = forecast(replace(first.after, outcome=None), activation[1:])
    return replace(
        first,
        activation=activation,
        after=replace(step.after, outcome=None),
        events=first.events + step.events,
        drops_focus=first.drops_focus or step.drops_focus,
        rest=step.rest,
    )


def _menus(panel: Panel, done: Activation, game: Game, at: Tile) -> list[Row]:
    """The moves and the aims that can follow `done`, which has led to `game`."""
    words, legal = panel.words, legal_actions(game, at) if game.turn == panel.game.turn else []

    def option(step: Move | Attack) -> Button:
        route = panel.to_preview((*done, step))
        if isinstance(step, Move):
            return Button(move_label(panel, step), route)
        if step.aim is None:
            return Button(words("plan-attack", to="none"), route)
        unit = game.units.get(step.aim)
        return Button(words.unit(unit) if unit else tile_name(step.aim), route)

    moves = sorted((step for step in legal if isinstance(step, Move)), key=lambda move: move.to)
    aims = [step for step in legal if isinstance(step, Attack)]
    aims.sort(key=lambda attack: (attack.aim not in game.units, attack.aim))
    here = panel.to_preview(done) if done else panel.to_choices()
    return [
        panel.menu("steps" if done else "moves", moves, option, here),
        panel.menu("then" if done else "aims", aims, option, here),
    ]
