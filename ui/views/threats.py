"""The answer to the board's Threats button."""

from typing import Final

from msgspec.structs import replace

from arena.matches.model import Match
from engine.board import ENEMY
from engine.danger import dangers
from render.scene import Scene
from ui.i18n import Translator
from ui.message import Attachment, Button, Message, Row
from ui.routes.turns import PickUnit, match_ref
from ui.text import CONTENT_LIMIT, countdown, first_fit, lines
from ui.views import danger_text
from ui.views.panel import unit_buttons
from ui.views.position import alt_text
from ui.views.scenes import match_scene

_LIST_ROOM: Final = CONTENT_LIMIT - 300
"""The lines under the list take the rest."""


def overview(words: Translator, match: Match, user: int, scene: Scene | None = None) -> Message:
    """For a player, which of their units can be hit; for a spectator, which of the mover's.

    The mover also gets the units' buttons, and goes on with the Threats switch on.
    """
    game, ref = match.game, match_ref(match.id)
    side = match.side_of(user) or game.turn
    found = dangers(game, side).values()
    attacker = ENEMY[side]
    this_turn = game.turn == attacker and not game.attacked
    facts = {"side": attacker, "when": "now" if this_turn else "next"}
    heading = words("threats-side", **facts)
    wordings = (
        danger_text.of_side(words.with_emojis(), found, heading),
        danger_text.of_side(words, found, heading, sources=False),
    )
    listed = first_fit(_LIST_ROOM, wordings)
    text = lines(listed, words("threats-rest")) if listed else words("threats-side.none", **facts)

    rows: list[Row] = []
    if match.mover.id == user:
        rows = unit_buttons(words, game, ref, match.version, danger=True)
        if match.deadline:
            text = lines(text, "-# " + words("panel-clock", deadline=countdown(match.deadline)))
    rows.append([Button(words("button-threats.hide"), PickUnit(ref))])

    scene = replace(
        scene or match_scene(words, match), before=None, dangers=danger_text.marks(found)
    )
    alt = alt_text(words, game, marks=danger_text.alt_of_side(words, found))
    return Message(text, [Attachment("board.png", scene, alt)], rows)
