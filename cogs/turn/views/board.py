"""The board's message, whoever or whatever ended the turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from arena.matches.dice import commitment
from arena.matches.model import FORGOTTEN, Destination, Match, PostedBoard
from arena.matches.turns import draw_offered_by, last_turn_of_offer, on_last_chance, time_out
from cogs.help.routes import HelpTopic, Inspect
from cogs.notices.routes import SetNotices
from cogs.turn.routes.endings import AcceptDraw
from cogs.turn.routes.spectating import MatchMenu
from cogs.turn.views import ending
from cogs.turn.views.players import address
from engine import Declare
from engine.board import ENEMY, SIDES, Side
from engine.game import PASS_LIMIT, QUIET_LIMIT
from ui.i18n import Translator
from ui.message import GO, Button, Message, Row, button_rows
from ui.routes.turns import Hint, ShowThreats, match_ref
from ui.text import CONTENT_LIMIT, clip, countdown, length, lines
from ui.views.goals import goal_line
from ui.views.narration import MARKS, tell
from ui.views.panel import unit_buttons
from ui.views.position import in_words
from ui.views.scenes import PASSES_SHOWN, QUIET_SHOWN, match_scene, picture, said_names

_TURNS_WARNED: Final = 30
_NEWS_LENGTH: Final = 1200
# Of the five rows, one is left for the button that `/board` adds.
_ROWS: Final = 4


@dataclass(frozen=True)
class Extra:
    """What other features add to the message. Only a result has a `note`."""

    note: str = ""
    buttons: Sequence[Button] = ()


NO_EXTRA: Final = Extra()


def public(
    words: Translator,
    match: Match,
    destination: Destination,
    now: float,
    told: str,
    extra: Extra = NO_EXTRA,
) -> Message:
    """The message that opens a turn."""
    top = lines(
        _notice(words, match, destination),
        _introduction(words, match, destination),
        _advice(words, match, destination),
    )
    text = _with_story(told, top, _new_status(words, match, destination, now))
    board = picture(words, match_scene(words, match))
    return Message(text, [board], _controls(words, match, extra), _pinged(match, destination))


def final(
    words: Translator,
    match: Match,
    destination: Destination,
    summary: ending.Summary,
    told: str,
    extra: Extra,
) -> Message:
    """The message that ends a match."""
    figures, card = ending.result(words, match, summary)
    bottom = lines(ending.verdict(words, match, destination), extra.note, figures)
    text = _with_story(told, _introduction(words, match, destination), bottom)
    return Message(text, [card], _controls(words, match, extra), _pinged(match, destination))


def as_text(
    words: Translator,
    match: Match,
    destination: Destination,
    now: float,
    told: str,
    extra: Extra = NO_EXTRA,
) -> Message:
    """For when Discord refuses the message: no picture, and no heading for AutoMod to block."""
    text = lines(
        _new_status(words, match, destination, now),
        _dice_hash(words, match) if destination.message is None else None,
        None if match.running else ending.dice_seed(words, match),
        told,
        words("notice-bare"),
        *in_words(words, match.game),
    )
    message = Message(text, rows=_controls(words, match, extra), ping=_pinged(match, destination))
    return message.without_emojis()


def as_posted(
    match: Match, destination: Destination, message: int, told: str, extra: Extra
) -> PostedBoard:
    # A board that only renews the clock tells the same story as the one before it.
    again = any(earlier.turn == match.game.number for earlier in destination.standing)
    return PostedBoard(
        message,
        match.game.number,
        "" if again else clip(told, _NEWS_LENGTH),
        first=destination.message is None,
        offers_draw=draw_offered_by(match) is not None,
        has_extra=bool(extra.buttons),
    )


def shrunk(words: Translator, match: Match, posted: PostedBoard) -> Message:
    """What is left of a superseded board. The first keeps the hash that the dice are checked by."""
    text = lines(_heading(words, match) if posted.first else None, posted.story)
    return Message(text or words("board-shrunk", turn=str(posted.turn)))


def out_of_reach(words: Translator, match: Match) -> str:
    name = said_names(words, match)[match.game.turn]
    return words("prompt-out-of-reach", name=name, when=countdown(match.forfeit_time))


def private(
    words: Translator,
    match: Match,
    note: str = "",
    extra: Extra = NO_EXTRA,
    *,
    flipped: bool = False,
) -> Message:
    """The same board for one reader, with the clock as it runs."""
    board = picture(words, match_scene(words, match, flipped=flipped))
    text = _with_story(story(words, match), note, status(words, match))
    return Message(text, [board], _controls(words, match, extra))


def for_screen_readers(words: Translator, match: Match) -> str:
    """It may be longer than one message."""
    return lines(status(words, match), story(words, match), *in_words(words, match.game))


def latest_news(words: Translator, match: Match) -> str:
    """What last happened in the match, and how it ended if it has."""
    verdict = None if match.running else ending.verdict(words, match)
    return lines(clip(story(words, match), _NEWS_LENGTH), verdict)


def draw_offer(words: Translator, match: Match, destination: Destination, side: Side) -> Message:
    text = words(
        "draw-offered",
        name=said_names(words, match)[side],
        other=address(words, match, ENEMY[side], destination),
        turn=str(last_turn_of_offer(match)),
    )
    return Message(text, rows=[[_accept_draw(words, match)]], ping=[match.players[ENEMY[side]].id])


def reminder(words: Translator, match: Match, deadline: float) -> Message:
    text = words("reminder", player=f"<@{match.mover.id}>", deadline=countdown(deadline))
    return Message(lines(text, _last_chance(words, match)), ping=[match.mover.id])


def story(words: Translator, match: Match) -> str:
    return tell(words, match.before, match.last_turn + match.this_turn)


def _with_story(told: str, top: str, bottom: str) -> str:
    """Only the story is cut to fit, never the mention or the deadline."""
    room = max(1, CONTENT_LIMIT - length(top + bottom) - 2)
    return lines(top, clip(told, room), bottom)


def _notice(words: Translator, match: Match, destination: Destination) -> str | None:
    """Why this board comes late, or comes here."""
    left = (each for each in match.destinations if each.trouble == "gone")
    if destination.message is None and any(each.side == destination.side for each in left):
        return words("notice-moved")
    if destination.trouble == "barred":
        return words("notice-barred.dm" if destination.place.is_dm else "notice-barred")
    if not match.board.after_downtime:
        return None
    return words("notice-downtime.daily" if match.terms.pace == "daily" else "notice-downtime")


def _advice(words: Translator, match: Match, destination: Destination) -> str | None:
    """What the first board says of the place and the pace."""
    if destination.message is not None or destination.place.is_dm:
        return None
    if destination.place.reply_only:
        return words("advice-reply-only")
    daily = match.terms.pace == "daily" and not match.level
    return lines(
        words("advice-dm-fallback") if destination.side else None,
        words("advice-notify") if daily else None,
    )


def _introduction(words: Translator, match: Match, destination: Destination) -> str:
    return _heading(words, match) if destination.message is None else ""


def _heading(words: Translator, match: Match) -> str:
    south, north = (f"{MARKS[side]} **{said_names(words, match)[side]}**" for side in SIDES)
    terms = [words(f"pace-{match.terms.pace}.term")]
    if match.terms.friendly or match.level:
        terms.append(words("terms-unrated"))
    facts = {"match": str(match.id), "south": south, "north": north, "terms": " · ".join(terms)}
    return lines(words("match-begins", **facts), _dice_hash(words, match))


def _dice_hash(words: Translator, match: Match) -> str:
    return "-# " + words("dice-hash", hash=commitment(match.seed.secret))


def status(words: Translator, match: Match) -> str:
    if not match.running:
        return ending.verdict(words, match)
    return _prompt(words, match, None, match.deadline)


def _new_status(words: Translator, match: Match, destination: Destination, now: float) -> str:
    """For a board about to be posted, whose clock may not have started yet."""
    if not match.running:
        return ending.verdict(words, match, destination)
    seconds = match.clock_length
    return _prompt(
        words, match, destination, match.deadline or (now + seconds if seconds else None)
    )


def _prompt(
    words: Translator, match: Match, destination: Destination | None, deadline: float | None
) -> str:
    game, player = match.game, address(words, match, match.game.turn, destination)
    facts = {"turn": str(game.number), "mark": MARKS[game.turn], "player": player}
    if game.goal:
        # The goal counts the player's turns alone, so a number that counts both would confuse.
        whose = "goal-prompt.computer" if match.computer_to_play else "goal-prompt"
        prompt = words(whose, mark=MARKS[game.turn])
        return lines(goal_line(words, game), prompt, *_draw_warnings(words, match))
    if match.computer_to_play:
        return words("prompt-computer", **facts)
    if match.private:
        return lines(words("private-prompt", **facts), *_draw_warnings(words, match))
    if deadline is None and destination is None and match.is_stranded(game.turn):
        return lines(words("prompt.waiting", **facts), out_of_reach(words, match))
    if deadline is None:
        return lines(words("prompt.waiting", **facts), *_draw_warnings(words, match))
    if destination and not destination.has(game.turn):
        prompt = words("prompt.elsewhere", deadline=countdown(deadline), **facts)
        return lines(prompt, *_draw_warnings(words, match))
    return lines(
        words("prompt", deadline=countdown(deadline), **facts),
        words("prompt-first") if game.number <= 2 and game.actor is None else None,
        _last_chance(words, match),
        *_draw_warnings(words, match),
    )


def _last_chance(words: Translator, match: Match) -> str | None:
    if not on_last_chance(match):
        return None
    void = time_out(match) == Declare(None, "no_show")
    return words("prompt-last-chance.void" if void else "prompt-last-chance")


def _draw_warnings(words: Translator, match: Match) -> list[str]:
    game, limit, found = match.game, match.terms.turn_limit, []
    if side := draw_offered_by(match):
        turn = str(last_turn_of_offer(match))
        found.append(words("prompt-draw", mark=MARKS[side], side=side, turn=turn))
    if game.passes >= PASSES_SHOWN:
        found.append(words("prompt-passes", left=PASS_LIMIT - game.passes))
    if game.quiet >= QUIET_SHOWN:
        found.append(words("prompt-quiet", left=QUIET_LIMIT - game.quiet))
    if limit and game.number >= limit - _TURNS_WARNED:
        found.append(words("prompt-length", turn=str(limit)))
    return found


def _pinged(match: Match, destination: Destination) -> list[int]:
    sides = [match.game.turn] if match.running else SIDES
    people = [side for side in sides if destination.has(side) and not match.is_computer(side)]
    return [match.players[side].id for side in people if match.players[side].id != FORGOTTEN]


def _accept_draw(words: Translator, match: Match) -> Button:
    return Button(words("button-accept-draw"), AcceptDraw(match.id), GO)


def _controls(words: Translator, match: Match, extra: Extra) -> list[Row]:
    if not match.running:
        return button_rows([*ending.next_steps(words, match), *extra.buttons])
    extras = [
        Button(words("button-threats"), ShowThreats(match.id)),
        Button(words("button-inspect"), Inspect(match.id)),
        Button(words("button-help"), HelpTopic()),
    ]
    if reply_only := any(destination.place.reply_only for destination in match.destinations):
        # Only a player who has installed the app has its commands there.
        extras.append(Button(words("button-match-menu"), MatchMenu(match.id)))
    if match.computer_to_play:
        return [extras]
    if match.level:
        extras.insert(0, Button(words("button-hint"), Hint(match.id)))
    elif draw_offered_by(match):
        extras.append(_accept_draw(words, match))
    rows = unit_buttons(words, match.game, match_ref(match.id), match.version)
    # A message has five rows. Past that, the match's own buttons come first.
    rows = [*rows, *button_rows([*extras, *extra.buttons])][: _ROWS + 1]
    if reply_only and len(rows) < _ROWS:
        rows.append([Button(words("button-notify-turns.on"), SetNotices("turns", wanted=True))])
    return rows
