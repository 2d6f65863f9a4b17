"""An activation as an option in one of the panel's menus. Choosing it opens its preview."""

from msgspec.structs import replace

from engine import Attack, Game, Move, legal_actions, tile_name
from engine.board import Direction, Tile, offset
from engine.danger import Danger, risks_defeat
from engine.forecast import Activation, Forecast, forecast
from ui.i18n import Translator
from ui.message import Button
from ui.parsing.directions import arrow
from ui.views import danger_text, preview_text
from ui.views.panel import Panel


def moves_of(game: Game, at: Tile) -> list[Move]:
    return [action for action in legal_actions(game, at) if isinstance(action, Move)]


def aims_after(panel: Panel, moved: Forecast | None = None) -> list[Forecast]:
    """Every legal aim from where the unit then stands, empty tiles too, the best first."""
    game, at, before = panel.game, panel.unit.at, Activation()
    if moved:
        game, at, before = moved.after, moved.end, moved.activation
    attacks = [action for action in legal_actions(game, at) if isinstance(action, Attack)]
    seen = [forecast(panel.game, (*before, attack)) for attack in attacks]
    return sorted(seen, key=lambda way: (-way.worth, not way.impacts))


def strike_option(panel: Panel, way: Forecast) -> Button:
    label, detail = preview_text.as_option(panel.words, way)
    emoji = target_emoji(panel.words, way)
    if risks_defeat(way) or danger_text.exposes_ward(way):
        detail = danger_text.with_loss(panel.words, detail)
    return Button(label, panel.to_preview(way.activation), detail=detail, emoji=emoji)


def place_option(panel: Panel, way: Forecast) -> Button:
    """Another tile for the result that the preview has already told."""
    label = panel.words(
        "plan-place" if len(way.activation) == 1 else "plan-move", to=tile_name(way.end)
    )
    return replace(strike_option(panel, way), label=label, emoji="")


def aim_option(panel: Panel, way: Forecast) -> Button:
    label = preview_text.as_choice(panel.words, way, way.aim)
    if not (way.impacts or way.summoned or way.drops_focus or way.drops_barrier):
        label = f"{tile_name(way.aim)} · {panel.words('plan-nobody')}"
    return Button(label, panel.to_preview(way.activation), emoji=target_emoji(panel.words, way))


def move_option(panel: Panel, move: Move, danger: Danger, before: Activation = ()) -> Button:
    """A move, with what the unit would risk there."""
    return Button(
        move_label(panel, move),
        panel.to_preview((*before, move)),
        detail=danger_text.briefly(panel.words, danger),
        emoji=danger_text.SIGNS[danger.level],
    )


def move_label(panel: Panel, move: Move) -> str:
    """Such as "f5 · ↑1"."""
    return f"{tile_name(move.to)} · {steps(move, flipped=panel.flipped)}"


def steps(move: Move, *, flipped: bool) -> str:
    """The move as the picture shows it, such as "↑2 ←1"."""
    east, north = offset(move.unit, move.to)
    counts: dict[Direction, int] = {"N": north, "S": -north, "E": east, "W": -east}
    return " ".join(f"{arrow(way, flipped=flipped)}{n}" for way, n in counts.items() if n > 0)


def target_emoji(words: Translator, way: Forecast) -> str:
    """The emoji of the unit that the activation matters to most."""
    if not way.impacts:
        return ""
    unit = max(way.impacts, key=lambda impact: (way.suits(impact), abs(impact.harm))).unit
    return words.emoji(unit.hero, unit.side)
