"""The board's message, whoever or whatever ended the turn."""

from arena.dice import commitment
from arena.match import FORGOTTEN, Match
from arena.pace import turn_length
from arena.turns import on_last_chance
from client.services import Services
from engine.game import PASS_LIMIT, QUIET_LIMIT
from ui.i18n import Translator
from ui.message import Button, Message, Row
from ui.routes.help import HelpTopic, Inspect
from ui.routes.turns import (
    Hint,
    ShowThreats,
    Table,
)
from ui.text import CONTENT_LIMIT, clip, countdown, length, lines, quoted
from ui.views import ending
from ui.views.narration import MARKS, tell
from ui.views.panel import unit_buttons
from ui.views.position import in_words
from ui.views.scenes import (
    PASSES_SHOWN,
    QUIET_SHOWN,
    match_scene,
    names_in,
    picture,
)


def clock_length(match: Match) -> int | None:
    """The computer has no clock, so it never loses on time."""
    if not match.running or match.computer_to_play:
        return None
    return turn_length(match.terms.pace, match.turn_start)


class Presenter:
    def __init__(self, services: Services) -> None:
        self._services = services

    async def public(self, match: Match, words: Translator) -> Message:
        """The message that opens a turn, or ends the match."""
        board = picture(words, match_scene(words, match))
        notice = match.posting.notice if match.running else None
        top = lines(
            notice and words(f"notice-{notice}"),
            _introduction(words, match) if match.posting.message is None else None,
        )
        if match.running:
            text = _with_story(words, match, top, _prompt(words, match, self._new_deadline(match)))
            return Message(text, [board], _controls(words, match), _pinged(match))
        summary, charts = await ending.summary(self._services, words, match)
        text = _with_story(words, match, top, lines(ending.verdict(words, match), summary))
        return Message(text, [board, *charts], _controls(words, match), _pinged(match))

    def bare(self, match: Match, words: Translator, story: str = "") -> Message:
        """For when Discord refuses the message: no picture, and no name for AutoMod to block."""
        status = _status(words, match, self._new_deadline(match))
        text = lines(
            status,
            _dice_hash(words, match) if match.posting.message is None else None,
            None if match.running else ending.dice_seed(words, match),
            story,
            words("notice-bare"),
            *in_words(words, match.game),
        )
        return Message(text, rows=_controls(words, match), ping=_pinged(match))

    def in_words(self, match: Match, words: Translator) -> str:
        """The text form, for screen readers. It may be longer than one message."""
        status = _status(words, match, match.posting.deadline)
        story = story_of(words, match)
        return lines(status, story, *in_words(words, match.game))

    def _new_deadline(self, match: Match) -> float | None:
        seconds = clock_length(match)
        return self._services.now() + seconds if seconds else None


def private(words: Translator, match: Match, note: str = "") -> Message:
    """The same board for one reader, with the clock as it runs."""
    board = picture(words, match_scene(words, match))
    text = _with_story(words, match, note, _status(words, match, match.posting.deadline))
    return Message(text, [board], _controls(words, match))


def _with_story(words: Translator, match: Match, top: str, bottom: str) -> str:
    """Only the story is cut to fit, never the mention or the deadline."""
    story = story_of(words, match)
    return lines(top, clip(story, max(1, CONTENT_LIMIT - length(top + bottom) - 2)), bottom)


def _introduction(words: Translator, match: Match) -> str:
    south, north = (
        f"{MARKS[side]} **{quoted(name)}**" for side, (name, _) in names_in(words, match).items()
    )
    terms = [words(f"pace-{match.terms.pace}.term")]
    if match.terms.friendly or match.terms.level:
        terms.append(words("terms-unrated"))
    return lines(
        words(
            "match-begins", match=str(match.id), south=south, north=north, terms=" · ".join(terms)
        ),
        _dice_hash(words, match),
    )


def _dice_hash(words: Translator, match: Match) -> str:
    return "-# " + words("dice-hash", hash=commitment(match.seed.secret))


def story_of(words: Translator, match: Match) -> str:
    return tell(words, match.before, match.last_turn + match.this_turn)


def _status(words: Translator, match: Match, deadline: float | None) -> str:
    return _prompt(words, match, deadline) if match.running else ending.verdict(words, match)


def _prompt(words: Translator, match: Match, deadline: float | None) -> str:
    game = match.game
    facts = {"turn": str(game.number), "mark": MARKS[game.turn], "player": f"<@{match.mover.id}>"}
    if match.computer_to_play:
        return words("prompt-computer", **facts)
    if deadline is None:
        return words("prompt.waiting", **facts)
    return lines(
        words("prompt", deadline=countdown(deadline), **facts),
        words("prompt-first") if game.number <= 2 and game.actor is None else None,
        words("prompt-last-chance") if on_last_chance(match) else None,
        words("prompt-passes", left=PASS_LIMIT - game.passes)
        if game.passes >= PASSES_SHOWN
        else None,
        words("prompt-quiet", left=QUIET_LIMIT - game.quiet) if game.quiet >= QUIET_SHOWN else None,
    )


def _pinged(match: Match) -> list[int]:
    sides = [match.game.turn] if match.running else list(match.players)
    people = [side for side in sides if not (side == "north" and match.terms.level)]
    return [match.players[side].id for side in people if match.players[side].id != FORGOTTEN]


def _controls(words: Translator, match: Match) -> list[Row]:
    if not match.running:
        return [ending.next_steps(words, match)]
    extras = [
        Button(words("button-threats"), ShowThreats(match.id)),
        Button(words("button-inspect"), Inspect(match.id)),
        Button(words("button-help"), HelpTopic("start")),
    ]
    if match.computer_to_play:
        return [extras]
    if match.terms.level:
        extras.insert(0, Button(words("button-hint"), Hint(match.id)))
    return [*unit_buttons(words, match.game, Table(match.id), match.version), extras]
