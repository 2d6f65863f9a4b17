"""The one message of a private match, between turns and at its end."""

from collections.abc import Callable, Sequence

from arena.matches.dice import commitment
from arena.matches.history import turns_of
from arena.matches.model import History, Listing, Match
from arena.matches.pace import PRIVATE_KEPT
from cogs.help.routes import HelpTopic, Inspect
from cogs.replays.routes import ReplayStep, SendRecord, ShareReplay
from cogs.reviews.routes import OpenReview
from cogs.turn.routes.private import Continue
from cogs.turn.routes.spectating import AskSurrender
from cogs.turn.views import board, ending
from render.scene import Scene
from ui.i18n import Translator
from ui.message import Button, Menu, Message, Row
from ui.routes import aside
from ui.routes.turns import Hint, ShowThreats, match_ref
from ui.text import CHOICES, CONTENT_LIMIT, clip, length, lines, quoted
from ui.views.narration import tell
from ui.views.panel import unit_buttons
from ui.views.scenes import picture


def story(words: Translator, match: Match, history: History) -> str:
    """The player's own last turn and all since, as no earlier message is left to tell them."""
    turns = turns_of(history.opening, history.events)
    own = (
        number
        for number, turn in enumerate(turns)
        if not match.is_computer(turn.before.turn) and not turn.before.must_wait()
    )
    told = turns[max(own, default=0) :]
    return tell(words, told[0].before, [e for turn in told for e in turn.events]) if told else ""


def between_turns(
    words: Translator, match: Match, scene: Scene, top: str, told: str, *, hints: bool, dice: bool
) -> Message:
    bottom = board.status(words, match)
    if dice and not match.counters.played.get("south"):
        hashed = words("dice-hash", hash=commitment(match.seed.secret))
        bottom = lines(
            bottom, words("prompt-first"), f"-# {words('private-advice')}", f"-# {hashed}"
        )
    # If the bot restarts now, this message cannot be edited until one of its buttons is pressed.
    rows: list[Row] = [[Button(words("button-continue"), Continue(match.id))]]
    if not match.computer_to_play:
        extras = [
            Button(words("button-hint"), Hint(match.id)),
            Button(words("button-threats"), ShowThreats(match.id)),
            Button(words("button-inspect"), Inspect(match.id)),
            Button(words("button-help"), aside(HelpTopic())),
            Button(words("button-ask-surrender"), AskSurrender(match.id)),
        ]
        units = unit_buttons(words, match.game, match_ref(match.id), match.version)
        rows = [*units, extras if hints else extras[1:]]
    return Message(_fitted(top, told, bottom), [picture(words, scene)], rows)


def result(
    words: Translator, match: Match, summary: ending.Summary, told: str, next_steps: list[Button]
) -> Message:
    figures, card = ending.result(words, match, summary)
    kept = "-# " + words("private-kept", count=PRIVATE_KEPT)
    looking_back = [
        *ending.turning_point_buttons(words, match),
        Button(words("button-review"), aside(OpenReview(match.id))),
        Button(words("button-replay"), aside(ReplayStep(match.id))),
        Button(words("button-record"), SendRecord(match.id)),
        Button(words("button-share"), ShareReplay(match.id, match.game.number)),
    ]
    text = _fitted("", told, lines(ending.verdict(words, match), figures, kept))
    return Message(text, [card], [next_steps, [] if summary.sealed else looking_back])


def continue_menu(
    words: Translator, matches: Sequence[Listing], title: Callable[[Listing], str]
) -> Menu:
    def option(match: Listing) -> Button:
        detail = words("private-option", match=str(match.id), turn=str(match.turn))
        return Button(title(match), Continue(match.id), detail=detail)

    return Menu(words("menu-private"), [option(match) for match in matches[:CHOICES]])


def heading(title: str, note: str) -> str:
    return lines(note, f"**{quoted(title)}**")


def _fitted(top: str, told: str, bottom: str) -> str:
    """Only the story is cut, with room left for what a mode adds."""
    room = max(1, CONTENT_LIMIT * 3 // 4 - length(top + bottom))
    return lines(top, clip(told, room), bottom)
