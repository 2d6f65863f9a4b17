"""The panel of a player's DMs, and the DMs themselves."""

from datetime import date

from arena.matches.model import Destination, Match
from arena.notices.model import SendNotice, Subscription, Switch
from arena.puzzles.model import end_of
from cogs.notices.routes import RetryNotices, SetNotices, ShowNotices
from cogs.puzzles.routes import DailyPuzzle
from cogs.turn.views.match_list import link_to
from engine.board import ENEMY
from ui.i18n import Translator
from ui.message import GO, PLAIN, Button, Message
from ui.text import countdown, lines
from ui.views.scenes import said_names


def panel(words: Translator, subscription: Subscription) -> Message:
    states = {True: "on", False: "off"}
    text = words("notices", turns=states[subscription.turns], seeks=states[subscription.seeks])
    buttons = [_switch(words, "turns", wanted=not subscription.turns)]
    buttons.append(_switch(words, "seeks", wanted=not subscription.seeks))
    text = lines(text, words("notices.puzzle", puzzle=states[subscription.puzzle]))
    buttons.append(_switch(words, "puzzle", wanted=not subscription.puzzle))
    if subscription.closed:
        text = lines(text, words("notices-closed"))
        buttons.append(Button(words("button-try-again"), RetryNotices()))
    return Message(text, rows=[buttons])


def notice(words: Translator, job: SendNotice, match: Match, home: Destination) -> Message:
    facts = {
        "match": str(match.id),
        "name": said_names(words, match)[ENEMY[job.side]],
        "link": link_to(home.place, home.message),
    }
    if job.topic == "seeks":
        text = words("notice-seek", **facts)
    elif match.deadline is None:
        text = words("notice-turn.waiting", **facts)
    else:
        text = words("notice-turn", deadline=countdown(match.deadline), **facts)
    return Message(text, rows=[[Button(words("button-notify"), ShowNotices())]])


def reminder(words: Translator, day: date, streak: int, *, last: bool) -> Message:
    text = lines(
        words("notice-puzzle", deadline=countdown(end_of(day))),
        words("notice-puzzle.streak", days=streak) if streak else None,
        words("notice-puzzle.last") if last else None,
    )
    solve = Button(words("button-daily-puzzle"), DailyPuzzle(), GO)
    return Message(text, rows=[[solve, Button(words("button-notify"), ShowNotices())]])


def _switch(words: Translator, topic: Switch, *, wanted: bool) -> Button:
    label = words(f"button-notify-{topic}.{'on' if wanted else 'off'}")
    return Button(label, SetNotices(topic, wanted), GO if wanted else PLAIN)
