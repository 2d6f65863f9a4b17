"""The panel's first step: where a unit can go, whom it can reach, and a control for each."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from engine import Move
from engine.danger import dangers, outlook, tile_dangers
from engine.forecast import Forecast, useful_strikes
from ui.i18n import Translator
from ui.message import GO, Button, Message, Row
from ui.routes import Route
from ui.routes.turns import FlipBoard, PickUnit, ShowThreats
from ui.views import danger_text, panel_unaided, preview_text, shortcuts
from ui.views.panel import Panel
from ui.views.panel_options import aim_option, aims_after, move_option, moves_of, strike_option
from ui.views.position import alt_text, unit_heading


def choices(panel: Panel) -> Message:
    """Listing a unit's strikes can take tens of ms, so call this off the event loop."""
    if panel.stage.match_id is None:
        return panel_unaided.choices(panel)
    words, game, unit = panel.words, panel.game, panel.unit
    begun = game.actor is not None
    # An attack that does no good is offered only in the menu of aims.
    found = useful_strikes(game, unit.at)
    moves, aims = moves_of(game, unit.at), aims_after(panel)
    risks = tile_dangers(game, unit.at)
    best = shortcuts.without_twins(shortcuts.distinct(found, risks))
    staying = outlook(game, unit.at) if begun else None
    facings = staying.best_facings if staying else ()

    here = panel.to_choices(panel.page)
    rows: list[Row] = [
        shortcuts.buttons(panel, best, moves, risks),
        panel.menu("strikes", best, partial(strike_option, panel), here),
        panel.menu("moves", moves, lambda move: move_option(panel, move, risks[move.to]), here),
        panel.menu("aims", aims, partial(aim_option, panel), here),
    ]
    if begun:
        end = Button(words("button-end"), panel.to_play((), "end"), GO)
        rows.append([*panel.arrows((), facings), end])

    exposed = list(dangers(game, unit.side).values()) if panel.danger else []
    reach = {move.to: risks[move.to] for move in moves}

    def text(words: Translator) -> list[str]:
        return [
            unit_heading(words, game, unit),
            danger_text.of_unit(words, risks[unit.at]),
            danger_text.best_facing(words, facings, flipped=panel.flipped)
            if panel.explains
            else "",
            danger_text.of_own_side(words, exposed) if panel.danger else "",
            preview_text.if_turn_ends(words, game) if begun else "",
            " ".join(words(key) for key in _guide(panel, best, moves, aims)),
            "-# " + words("panel-key") if moves and panel.explains else "",
        ]

    scene = replace(
        panel.stage.scene,
        before=panel.stage.scene.before if begun else None,
        chosen=unit.at,
        reach=set(reach),
        risks={tile: danger.level for tile, danger in reach.items()},
        targets={impact.unit.at for way in found for impact in filter(way.suits, way.impacts)},
        dangers=danger_text.marks([*exposed, risks[unit.at]]),
    )
    scene, zoom = panel.close_up(scene, here)
    rows.append([panel.threats_switch(here), *zoom, *_other_buttons(panel)])
    marks = [danger_text.alt_of_tiles(words, reach)]
    if panel.danger:
        marks.insert(0, danger_text.alt_of_side(words, exposed))
    return panel.message(text, scene, alt_text(words, game, marks=" ".join(marks)), rows)


def _other_buttons(panel: Panel) -> Iterator[Button]:
    words, stage = panel.words, panel.stage
    if panel.game.actor is None:
        yield Button(
            words("button-stay" if panel.unit.facing else "button-pass"), panel.to_preview(())
        )
        back: Route = PickUnit(stage.ref)
        if panel.danger and stage.match_id:
            back = ShowThreats(stage.match_id)
        yield Button(words("button-back"), back)
    if panel.unit.side == "north":
        flip = FlipBoard(stage.ref, stage.version, panel.unit.at, panel.danger, not panel.flipped)
        yield Button(words("button-flip"), flip)


def _guide(
    panel: Panel, best: Sequence[Forecast], moves: Sequence[Move], aims: Sequence[Forecast]
) -> Iterator[str]:
    """The keys of the sentences that say what this unit can do now, and what it cannot."""
    game, unit = panel.game, panel.unit
    if not game.moved and not moves:
        yield "panel-limit.hemmed-in" if unit.hero.move else "panel-limit.immobile"
    if not game.attacked:
        if unit.hero.attack is None:
            yield "panel-limit.unarmed"
        elif game.disarmed(unit.at):
            yield "panel-limit.poisoned"
        elif not best:
            yield "panel-limit.no-target"
    if game.actor is not None:
        yield "panel-left." + ("move" if moves else "attack" if aims else "face")
    elif not (moves or best):
        yield "panel-choose.other"
    elif panel.explains:
        yield (
            "panel-choose"
            if moves and best
            else "panel-choose.move"
            if moves
            else "panel-choose.attack"
        )
