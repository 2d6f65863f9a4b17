"""The computer's advice: in words, above a preview that is one touch from being played."""

import dataclasses

from ai import Plan
from engine import Attack, Face, Game, Move, tile_name
from engine.forecast import Activation, forecast
from ui.i18n import Translator
from ui.message import Message
from ui.text import lines
from ui.views.panel import Panel, Stage
from ui.views.panel_preview import preview


def advice(words: Translator, stage: Stage, plan: Plan) -> Message:
    game = stage.game
    activation = tuple(action for action in plan.actions if isinstance(action, Move | Attack))
    facing = next((action for action in plan.actions if isinstance(action, Face)), None)
    at = activation[0].unit if activation else facing.unit if facing else game.usable()[0].at
    steps = [_step(words, game, activation[: count + 1]) for count in range(len(activation))]
    if facing:
        steps.append(words("hint-step.face", direction=facing.direction))
    text = words(
        "hint" if steps else "hint.end",
        foe=game.units[at],
        steps=words("hint-step.then").join(steps),
        reason=words(f"reason.{plan.reason.replace('_', '-')}"),
    )
    stage = dataclasses.replace(stage, heading=lines(stage.heading, text))
    return preview(Panel(words, stage, at), activation, facing.direction if facing else None)


def _step(words: Translator, game: Game, activation: Activation) -> str:
    """The activation's last step, with the units that it is meant for."""
    step = activation[-1]
    if isinstance(step, Move):
        return words("hint-step.move", to=tile_name(step.to))
    seen = forecast(game, activation)
    if step.aim is None:
        meant = ", ".join(words.unit(impact.unit) for impact in filter(seen.suits, seen.impacts))
        return (
            words("hint-step.unaimed", units=meant) if meant else words("hint-step.unaimed-empty")
        )
    target = next((impact.unit for impact in seen.impacts if impact.unit.at == step.aim), None)
    if target is None:
        return words("hint-step.aim", to=tile_name(step.aim))
    return words("hint-step.target", foe=target)
