"""The tutorial: one-turn lessons on the real engine, played with the real panel."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

from arena.matches.history import PlayedTurn
from arena.matches.model import Version
from cogs.challenges.routes import PlayComputer
from engine import TILES, Action, EndTurn, Game, Refusal, Roster, Unit, apply
from engine import events as ev
from engine.position import Piece, Position
from ui import refusals
from ui.i18n import Translator
from ui.message import GO, MAIN, Button, Message
from ui.routes.turns import PickUnit, lesson_ref
from ui.text import lines
from ui.views.narration import tell
from ui.views.panel import Stage, unit_buttons
from ui.views.scenes import picture, practice_names, scene_of, turn_scene


@dataclass(frozen=True)
class Attempt:
    """A lesson's turn as the player made it."""

    before: Game
    events: tuple[ev.Event, ...]
    after: Game

    @property
    def unit(self) -> Unit:
        """The unit that attacked, as the turn left it."""
        [*_, last] = (e for e in self.events if isinstance(e, ev.Attacked | ev.Moved))
        return self.after.units[last.at if isinstance(last, ev.Attacked) else last.path[-1]]

    def saw(self, kind: type[ev.Event], at: str | None = None) -> bool:
        return any(
            isinstance(event, kind) and (at is None or getattr(event, "at", None) == TILES[at])
            for event in self.events
        )


@dataclass(frozen=True)
class Lesson:
    """`judge` names the attribute of the lesson's message that answers: `right`, or a mistake."""

    name: str
    pieces: tuple[Piece, ...]
    judge: Callable[[Attempt], str]


def _moving(attempt: Attempt) -> str:
    return "right" if attempt.saw(ev.Hurt, "f8") else "no-hit"


def _facing(attempt: Attempt) -> str:
    if attempt.saw(ev.Blocked):
        return "blocked"
    if not attempt.saw(ev.Hurt):
        return "missed" if attempt.saw(ev.Attacked) else "no-attack"
    return "right" if attempt.unit.facing == "S" else "back-turned"


def _rest(attempt: Attempt) -> str:
    if not attempt.saw(ev.Died, "f7"):
        return "no-kill"
    return "too-dear" if attempt.unit.rest > 1 else "right"


def _magic(attempt: Attempt) -> str:
    if attempt.saw(ev.Blocked, "f11"):
        return "blocked"
    if not attempt.saw(ev.Died, "f11"):
        return "no-kill"
    if attempt.saw(ev.Hurt, "f10"):
        return "ally-hit"
    return "self-hit" if attempt.unit.hp < attempt.unit.hero.hp else "right"


def _barrier(attempt: Attempt) -> str:
    if attempt.saw(ev.FocusBroken):
        return "right"
    return "immune" if attempt.saw(ev.Unaffected) else "no-hit"


def _paralysis(attempt: Attempt) -> str:
    if attempt.after.outcome and attempt.after.outcome.winner == "south":
        return "right"
    return "poison" if attempt.after.has(TILES["f8"], "poison") else "no-win"


LESSONS: Final = (
    Lesson(
        "moving",
        (Piece("knight", "south", "f4"), Piece("priest", "north", "f8")),
        _moving,
    ),
    Lesson(
        "facing",
        (Piece("knight", "south", "e5"), Piece("knight", "north", "f6")),
        _facing,
    ),
    Lesson(
        "rest",
        (
            Piece("knight", "south", "f4"),
            Piece("mage", "south", "h5"),
            Piece("golem", "south", "d6", rest=2),
            Piece("priest", "north", "f7", hp=10),
            Piece("hurler", "north", "c10"),
        ),
        _rest,
    ),
    Lesson(
        "magic",
        (
            Piece("knight", "south", "f10"),
            Piece("mage", "south", "h8"),
            Piece("knight", "north", "f11", hp=11),
            Piece("priest", "north", "b8"),
        ),
        _magic,
    ),
    Lesson(
        "barrier",
        (
            Piece("knight", "south", "f6"),
            Piece("mage", "north", "f7"),
            Piece("crystal", "north", "h7", rest=1, focus=("f7",)),
        ),
        _barrier,
    ),
    Lesson(
        "paralysis",
        (
            Piece("countess", "south", "e4"),
            Piece("spider", "south", "h4"),
            Piece("golem", "north", "f8", hp=3),
        ),
        _paralysis,
    ),
)


def stage(roster: Roster, words: Translator, number: int) -> Stage:
    lesson, game = _lesson(roster, number)
    heading = lines(_title(words, number, lesson), words(f"lesson-{lesson.name}.task"))
    return Stage(scene_of(words, practice_names(words), game), lesson_ref(number), heading=heading)


def question(roster: Roster, words: Translator, number: int) -> Message:
    lesson, game = _lesson(roster, number)
    key = f"lesson-{lesson.name}"
    text = lines(_title(words, number, lesson), words(key), words(f"{key}.task"))
    board = picture(words, scene_of(words, practice_names(words), game))
    rows = unit_buttons(words, game, lesson_ref(number), Version(0))
    if number < len(LESSONS):
        rows.append([Button(words("button-skip"), PickUnit(lesson_ref(number + 1)))])
    return Message(text, [board], rows)


def play(before: Game, actions: Sequence[Action]) -> Attempt:
    """One whole turn. Every block succeeds, so that luck never passes for the right answer."""
    game = before
    events: list[ev.Event] = []
    for action in (*actions, EndTurn()):
        if game.outcome or game.number != before.number:
            break
        try:
            game, happened = apply(game, action, lambda tile, chance: max(1, chance // 2))
        except Refusal:
            # A step that was planned for after a kill is shut if the victim blocks.
            if not any(isinstance(event, ev.Blocked) for event in events):
                raise
        else:
            events += happened
    return Attempt(before, tuple(events), game)


def answer(roster: Roster, words: Translator, number: int, actions: Sequence[Action]) -> Message:
    lesson, before = _lesson(roster, number)
    attempt = play(before, actions)
    verdict = lesson.judge(attempt)
    text = lines(
        _title(words, number, lesson),
        tell(words, before, attempt.events),
        f"{'✅' if verdict == 'right' else '❌'} {words(f'lesson-{lesson.name}.{verdict}')}",
    )
    if verdict != "right":
        button = Button(words("button-again"), PickUnit(lesson_ref(number)), MAIN)
    elif number < len(LESSONS):
        button = Button(words("button-next-lesson"), PickUnit(lesson_ref(number + 1)), GO)
    else:
        text = lines(text, words("tutorial-done"))
        button = Button(words("button-solo"), PlayComputer(), GO)
    turn = PlayedTurn(before, attempt.events, attempt.after)
    scene = turn_scene(words, practice_names(words), before, turn)
    return Message(text, [picture(words, scene)], [[button]])


def _lesson(roster: Roster, number: int) -> tuple[Lesson, Game]:
    if not 1 <= number <= len(LESSONS):
        raise refusals.UnknownControl
    lesson = LESSONS[number - 1]
    return lesson, Position("south", lesson.pieces).to_game(roster)


def _title(words: Translator, number: int, lesson: Lesson) -> str:
    title = words(f"lesson-{lesson.name}.title")
    return words("tutorial-title", number=number, count=len(LESSONS), title=title)
