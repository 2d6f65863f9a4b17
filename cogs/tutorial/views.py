"""The tutorial: one-turn lessons on the real engine, played with the real panel."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

from ai.plan import Step
from arena.matches.history import PlayedTurn
from arena.matches.model import Version
from arena.reviews.model import play_turn
from cogs.play.routes import QuickMatch
from engine import TILES, Game, Roster, Unit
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
class Lesson:
    """`judge` gives `right` or a mistake's name. The lesson's message has that attribute."""

    name: str
    pieces: tuple[Piece, ...]
    judge: Callable[[PlayedTurn], str]


def _saw(turn: PlayedTurn, kind: type[ev.Event], at: str | None = None) -> bool:
    events = (event for event in turn.events if isinstance(event, kind))
    return any(at is None or getattr(event, "at", None) == TILES[at] for event in events)


def _actor(turn: PlayedTurn) -> Unit:
    """The unit that acted, as the turn left it."""
    [*_, last] = (e for e in turn.events if isinstance(e, ev.Attacked | ev.Moved))
    return turn.after.units[last.at if isinstance(last, ev.Attacked) else last.path[-1]]


def _moving(turn: PlayedTurn) -> str:
    return "right" if _saw(turn, ev.Hurt, "f8") else "no-hit"


def _facing(turn: PlayedTurn) -> str:
    if _saw(turn, ev.Blocked):
        return "blocked"
    if not _saw(turn, ev.Hurt):
        return "missed" if _saw(turn, ev.Attacked) else "no-attack"
    return "right" if _actor(turn).facing == "S" else "back-turned"


def _rest(turn: PlayedTurn) -> str:
    if not _saw(turn, ev.Died, "f7"):
        return "no-kill"
    return "too-dear" if _actor(turn).rest > 1 else "right"


def _magic(turn: PlayedTurn) -> str:
    if _saw(turn, ev.Blocked, "f11"):
        return "blocked"
    if not _saw(turn, ev.Died, "f11"):
        return "no-kill"
    if _saw(turn, ev.Hurt, "f10"):
        return "ally-hit"
    return "self-hit" if _actor(turn).hp < _actor(turn).hero.hp else "right"


def _barrier(turn: PlayedTurn) -> str:
    if _saw(turn, ev.FocusBroken):
        return "right"
    return "immune" if _saw(turn, ev.Unaffected) else "no-hit"


def _paralysis(turn: PlayedTurn) -> str:
    if turn.after.outcome and turn.after.outcome.winner == "south":
        return "right"
    return "poison" if turn.after.has(TILES["f8"], "poison") else "no-win"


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


def play(before: Game, actions: Sequence[Step]) -> PlayedTurn:
    """Every block succeeds, so that luck never passes for the right answer."""
    return play_turn(before, actions, lambda tile, chance: max(1, chance // 2))


class LessonView:
    def __init__(self, roster: Roster, words: Translator, number: int) -> None:
        if not 1 <= number <= len(LESSONS):
            raise refusals.UnknownControl
        self._words, self._lesson = words, LESSONS[number - 1]
        self._key = f"lesson-{self._lesson.name}"
        self._game = Position("south", self._lesson.pieces).to_game(roster)
        self._ref = lesson_ref(number)
        self._next = PickUnit(lesson_ref(number + 1)) if number < len(LESSONS) else None
        title = words(f"{self._key}.title")
        self._title = words("tutorial-title", number=number, count=len(LESSONS), title=title)

    def stage(self) -> Stage:
        scene = scene_of(self._words, practice_names(self._words), self._game)
        return Stage(scene, self._ref, heading=lines(self._title, self._words(f"{self._key}.task")))

    def question(self) -> Message:
        words = self._words
        text = lines(self._title, words(self._key), words(f"{self._key}.task"))
        rows = unit_buttons(words, self._game, self._ref, Version(0))
        if self._next:
            rows.append([Button(words("button-skip"), self._next)])
        return Message(text, [picture(words, self.stage().scene)], rows)

    def answer(self, actions: Sequence[Step]) -> Message:
        words, turn = self._words, play(self._game, actions)
        verdict = self._lesson.judge(turn)
        said = f"{'✅' if verdict == 'right' else '❌'} {words(f'{self._key}.{verdict}')}"
        text = lines(self._title, tell(words, self._game, turn.events), said)
        if verdict != "right":
            button = Button(words("button-again"), PickUnit(self._ref), MAIN)
        elif self._next:
            button = Button(words("button-next-lesson"), self._next, GO)
        else:
            text = lines(text, words("tutorial-done"))
            button = Button(words("button-quick"), QuickMatch(), GO)
        scene = turn_scene(words, practice_names(words), self._game, turn)
        return Message(text, [picture(words, scene)], [[button]])
