"""The panel's second step: what an activation will do, and the only buttons that play it."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from engine import Game, Move
from engine.board import Direction, Tile
from engine.danger import Danger, Outlook, dangers, outlook, tile_dangers
from engine.events import Faced, after
from engine.forecast import Activation, Forecast, Possibility, forecast, strikes
from render.scene import Scene
from ui.i18n import Translator
from ui.message import GO, PLAIN, Button, Message, Row
from ui.views import danger_text, panel_unaided, preview_text, shortcuts
from ui.views.panel import Panel
from ui.views.panel_options import aim_option, aims_after, move_option, moves_of, place_option
from ui.views.position import alt_text


def preview(panel: Panel, activation: Activation, advised: Direction | None = None) -> Message:
    """The activation's path, area and numbers. A hint's `advised` facing is drawn, and is green."""
    if panel.stage.match_id is None:
        return panel_unaided.preview(panel, activation)
    if not activation:
        return _staying(panel, advised)
    words, seen = panel.words, forecast(panel.game, activation)
    results = seen.results()
    # A blow that would end the turn, such as a winning one, leaves it open if it is blocked.
    continuing = [r.game for r in results if r.game.outcome is None and r.game.actor is not None]
    ends_turn = seen.after.outcome is not None or seen.after.actor is None
    if_blocked = ends_turn and bool(continuing)
    if if_blocked:
        ahead = outlook(continuing[0], seen.end)
    else:
        ahead = None if seen.after.outcome else outlook(panel.game, panel.unit.at, activation)
    facings = ahead.best_facings if ahead else ()

    rows = _menus(panel, seen)
    if continuing:
        rows.append(panel.arrows(activation, facings, advised))
    last = []
    if ends_turn:
        last.append(Button(words("button-do"), panel.to_play(activation, "open"), GO))
    else:
        last.append(Button(words("button-keep-open"), panel.to_play(activation, "open")))
    guide = _guide(results, continuing, if_blocked=if_blocked)
    if guide == "panel-confirm" and not panel.explains:
        guide = "panel-confirm.short"
    exposed = _exposed(panel, [result.game for result in results], seen.end)
    or_on = panel.unit.at if any(result.stopped for result in results) else None

    def text(words: Translator) -> list[str]:
        return [
            *preview_text.in_full(words, seen),
            danger_text.of_unit(words, ahead.danger, if_blocked=if_blocked, or_on=or_on)
            if ahead
            else "",
            danger_text.best_facing(words, facings, flipped=panel.flipped)
            if panel.explains
            else "",
            danger_text.of_own_side(words, exposed) if panel.danger or exposed else "",
            preview_text.if_turn_ends(words, continuing[0]) if continuing else "",
            words(guide),
        ]

    scene = replace(
        panel.stage.scene, game=seen.after, before=panel.game, events=seen.events, preview=True
    )
    title = words("alt-preview.unblocked" if seen.blockable else "alt-preview")
    scene, alt = _marked(panel, scene, title, None if if_blocked else ahead, exposed, advised)
    scene, back = _with_switches(panel, scene, activation)
    return panel.message(text, scene, alt, [*rows, last + back])


def _staying(panel: Panel, advised: Direction | None) -> Message:
    """The end of the turn with no more moving or attacking."""
    words, game, unit = panel.words, panel.game, panel.unit
    ahead = outlook(game, unit.at)
    assert ahead, "a unit that does nothing lives"
    exposed = _exposed(panel, [game], unit.at)
    if game.actor is not None:
        guide, label = "panel-left.face", "button-end"
    else:
        guide, label = "panel-stay" if unit.facing else "panel-stay.no-facing", "button-pass"

    def text(words: Translator) -> list[str]:
        return [
            danger_text.of_unit(words, ahead.danger),
            danger_text.best_facing(words, ahead.best_facings, flipped=panel.flipped),
            danger_text.of_own_side(words, exposed) if panel.danger or exposed else "",
            preview_text.if_turn_ends(words, game),
            words(guide),
        ]

    end = Button(words(label), panel.to_play((), "end"), PLAIN if unit.facing else GO)
    scene = replace(panel.stage.scene, before=None, chosen=unit.at)
    scene, alt = _marked(panel, scene, "", ahead, exposed, advised)
    scene, back = _with_switches(panel, scene, ())
    rows: list[Row] = [panel.arrows((), ahead.best_facings, advised), [end, *back]]
    return panel.message(text, scene, alt, rows)


def _with_switches(
    panel: Panel, scene: Scene, activation: Activation
) -> tuple[Scene, list[Button]]:
    """The scene as the switches have it, and their buttons with Back."""
    here = panel.to_preview(activation, panel.page)
    scene, zoom = panel.close_up(scene, here)
    back = Button(panel.words("button-back"), panel.to_choices())
    return scene, [panel.threats_switch(here), *zoom, back]


def _guide(results: Sequence[Possibility], continuing: Sequence[Game], *, if_blocked: bool) -> str:
    if if_blocked:
        return "panel-confirm.if-blocked"
    if not continuing:
        return "panel-confirm.final"
    return "panel-confirm.may-stop" if any(r.stopped for r in results) else "panel-confirm"


def _menus(panel: Panel, seen: Forecast) -> list[Row]:
    """What can be added to the activation, or changed in it."""
    game, here = panel.game, panel.to_preview(seen.activation)
    if seen.attack is None:
        # An attack on nobody can still be aimed once the move is made.
        aims = [way for way in aims_after(panel, seen) if not way.wasted]
        return [panel.menu("then", aims, partial(aim_option, panel), here)]
    rows: list[Row] = []
    if not seen.steps_away:
        result = shortcuts.result_of(seen)
        victims = frozenset(i.unit.at for i in seen.impacts if i.unit.at != seen.end)
        others = [
            way
            for way in strikes(game, panel.unit.at, touching=victims)
            if way.end != seen.end and shortcuts.result_of(way) == result
        ]
        rows.append(panel.menu("places", others, partial(place_option, panel), here))
    if seen.activation[0] == seen.attack:
        rows.append(_steps_away(panel, seen))
    return rows


def _steps_away(panel: Panel, seen: Forecast) -> Row:
    """Where the unit can go after its attack. None is offered if it would end a new focus."""
    at, attack = panel.unit.at, seen.activation[:1]
    struck = forecast(panel.game, attack).after
    moves = [] if struck.held_by(at) else moves_of(struck, at)
    risks = tile_dangers(panel.game, at, seen.attack) if moves else {}

    def option(move: Move) -> Button:
        button = move_option(panel, move, risks[move.to], attack)
        if any(result.stopped for result in forecast(panel.game, (*attack, move)).results()):
            return replace(button, label=panel.words("plan-barred", step=button.label))
        return button

    here = panel.to_preview(seen.activation)
    return panel.menu("steps", shortcuts.safest_first(risks, moves), option, here)


def _exposed(panel: Panel, games: Sequence[Game], end: Tile) -> list[Danger]:
    """Each own unit's danger at its worst, however the dice fall.

    With Threats off, it is only those that a goal protects and that can be killed. The acting
    unit, on `end`, has a line of its own.
    """
    worst: dict[Tile, Danger] = {}
    for game in games:
        protected = set(game.goal.protected) - {end} if game.goal and not game.outcome else set()
        found = dangers(game, panel.unit.side) if panel.danger or protected else {}
        for at, danger in found.items():
            if panel.danger or (at in protected and danger.can_die):
                worst[at] = max(worst.get(at, danger), danger, key=shortcuts.risk)
    return list(worst.values())


def _marked(
    panel: Panel,
    scene: Scene,
    title: str,
    ahead: Outlook | None,
    exposed: Sequence[Danger],
    advised: Direction | None,
) -> tuple[Scene, str]:
    """The scene with its dangers and the facing to take, and its alt text."""
    found = {danger.unit.at: danger for danger in exposed}
    if ahead:
        at = ahead.danger.unit.at
        found[at] = ahead.danger
        if advised:
            scene = replace(scene, game=after(scene.game, [Faced(at, advised)]))
        elif best := ahead.best_facings:
            facing = scene.game.units[at].facing
            scene = replace(scene, best_facing={at: facing if facing in best else best[0]})
    shown = [danger for at, danger in found.items() if at in scene.game.units]
    scene = replace(scene, dangers=danger_text.marks(shown))
    marks = danger_text.alt_of_side(panel.words, shown) if panel.danger or scene.dangers else ""
    return scene, alt_text(panel.words, scene.game, title=title, marks=marks)
