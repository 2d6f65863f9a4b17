"""The card of the day's battle. It says whether the next try is scored before it is started."""

from msgspec.structs import replace

from arena.daily.model import setup_of
from arena.matches.model import MatchId
from arena.puzzles.model import end_of
from cogs.daily.routes import StartBattle
from cogs.daily.views.standing import Standing, light_of, result_text
from cogs.turn.routes.private import Continue
from engine import Roster
from missions import DailyBattle
from ui.i18n import Translator
from ui.message import GO, MAIN, Button, Message
from ui.roster_notes import own_figures_note
from ui.text import countdown, lines, quoted
from ui.views.goals import goal_line
from ui.views.scenes import picture, practice_names, scene_of


def card(
    words: Translator,
    battle: DailyBattle,
    here: Roster,
    standing: Standing,
    waiting: MatchId | None,
    note: str,
) -> Message:
    """`waiting` is the reader's running try of this battle, scored or not."""
    setup, roster = setup_of(battle, here)
    game, day, first = setup.start(roster), battle.day, standing.first
    text = lines(
        note,
        words("daily-heading", day=str(day)),
        goal_line(words, game),
        _state(words, standing),
        _leader(words, standing),
        standing.sharing_line(words),
        "-# " + words("daily-rules", par=battle.par),
        own_figures_note(words, game, here),
    )
    share = standing.share_buttons(words)
    if waiting:
        play = Button(words("button-continue"), Continue(waiting), MAIN if share else GO)
    elif first.used:
        play = Button(words("button-daily-practice"), StartBattle(day, False), MAIN)
    else:
        play = Button(words("button-daily-start"), StartBattle(day, True), GO)
    scene = replace(scene_of(words, practice_names(words), game), light=light_of(day))
    return Message(text, [picture(words, scene)], [[*share, play, *standing.table_buttons(words)]])


def _state(words: Translator, standing: Standing) -> str:
    first, deadline = standing.first, countdown(end_of(standing.day))
    if first.result:
        return words("daily-state.scored", result=result_text(words, first.result), next=deadline)
    if first.running:
        return words("daily-state.running", deadline=deadline)
    if first.used:
        return words("daily-state.used", next=deadline)
    return words("daily-state.fresh", deadline=deadline)


def _leader(words: Translator, standing: Standing) -> str:
    if not (standing.table and (best := standing.table[0]).total.points):
        return ""
    return words("daily-leader", name=quoted(best.name), result=result_text(words, best.total))
