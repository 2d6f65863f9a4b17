"""What the bot asks before it acts on a command that left the unit out."""

from collections.abc import Mapping

from arena.matches.model import Match
from engine.board import Tile
from engine.forecast import Activation, Forecast, forecast
from ui.i18n import Translator
from ui.message import GO, Button, Message, button_rows
from ui.routes import Cancel
from ui.routes.turns import Finish, PlayActivation, activation_code
from ui.text import CHOICES, lines
from ui.views import preview_text


def which_unit(
    words: Translator, match: Match, activations: Mapping[Tile, Activation], finish: Finish
) -> Message:
    results, buttons = [], []
    for at, activation in activations.items():
        unit = match.game.units[at]
        if activation:
            result = " · ".join(preview_text.as_option(words, forecast(match.game, activation)))
            results.append(f"- **{words.unit(unit)}**: {result}")
        route = PlayActivation(match.id, match.version, at, activation_code(activation), finish)
        buttons.append(Button(words.unit(unit), route, GO, emoji=words.emoji(unit.hero, unit.side)))
    return _question(words, lines(words("ask-which"), *results), buttons[: CHOICES - 1])


def are_you_sure(words: Translator, match: Match, seen: Forecast, finish: Finish) -> Message:
    route = PlayActivation(
        match.id, match.version, seen.unit.at, activation_code(seen.activation), finish
    )
    text = lines(*preview_text.in_full(words, seen), words("ask-sure"))
    return _question(words, text, [Button(words("button-do"), route, GO)])


def _question(words: Translator, text: str, answers: list[Button]) -> Message:
    return Message(text, rows=button_rows([*answers, Button(words("button-cancel"), Cancel())]))
