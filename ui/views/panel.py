"""What every step of a turn by buttons shares: its position, its routes and its message."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Final

from msgspec.structs import replace

from arena.matches.model import Match, MatchId, Version
from engine import Attack, Game, Move, Unit, legal_actions
from engine.board import DIRECTIONS, Direction, Tile
from engine.forecast import Activation
from engine.rules import commanded
from render.layout import Layout
from render.marks import marked_tiles
from render.scene import Scene
from ui.i18n import Translator
from ui.message import (
    GO,
    MAIN,
    PLAIN,
    ROW,
    Attachment,
    Button,
    Menu,
    Message,
    Row,
    T,
    button_rows,
    paged,
)
from ui.parsing.directions import arrow, on_screen
from ui.routes import Route
from ui.routes.turns import (
    AnswerPractice,
    Finish,
    GameRef,
    OpenPanel,
    PlayActivation,
    Practice,
    Preview,
    activation_code,
    match_ref,
    read_ref,
)
from ui.text import CONTENT_LIMIT, countdown, first_fit, lines
from ui.views.goals import goal_line
from ui.views.narration import tell
from ui.views.scenes import match_scene

_UNIT_BUTTONS: Final = 4 * ROW
_USUAL_REACH: Final = 30
"""A move times a range. No shipped hero has more."""
_BEST_FACING: Final = "🛡️"


@dataclass(frozen=True)
class Stage:
    """Where a panel plays: a match, or a practice position.

    Practice is a test of the player, so its panel ranks, marks and recommends nothing.
    """

    scene: Scene
    ref: GameRef
    version: Version = Version(0)  # noqa: RUF009
    heading: str = ""
    deadline: float | None = None

    @property
    def game(self) -> Game:
        return self.scene.game

    @property
    def match_id(self) -> MatchId | None:
        """None in practice."""
        where = read_ref(self.ref)
        return None if isinstance(where, Practice) else where


def match_stage(words: Translator, match: Match, note: str = "", *, flipped: bool = False) -> Stage:
    heading = lines(
        note, tell(words, match.turn_start, match.this_turn), goal_line(words, match.game)
    )
    scene = match_scene(words, match, flipped=flipped)
    return Stage(scene, match_ref(match.id), match.version, heading, match.deadline)


def in_button_order(game: Game) -> list[Unit]:
    """The order is the same in every language, so the first button is the same unit for all."""
    return sorted(game.usable(), key=lambda unit: (unit.hero.name, unit.at))


def unit_buttons(
    words: Translator, game: Game, ref: GameRef, version: Version, *, danger: bool = False
) -> list[Row]:
    buttons = [
        Button(
            words.unit(unit),
            OpenPanel(ref, version, unit.at, danger=danger),
            MAIN,
            emoji=words.emoji(unit.hero, unit.side),
        )
        for unit in in_button_order(game)[:_UNIT_BUTTONS]
    ]
    return button_rows(buttons)


class Panel:
    """One unit on a stage. Every route is made here, so none can lose a switch.

    `page` is the first letter of a menu's name and a number, such as `m1`. The other menus show
    their first pages, so the menus of one message need different first letters.
    """

    def __init__(
        self,
        words: Translator,
        stage: Stage,
        at: Tile,
        page: str = "",
        *,
        danger: bool = False,
        whole: bool = False,
    ) -> None:
        self.words = words
        self.stage = stage
        self.game = stage.game
        self.unit = commanded(stage.game, at)
        self.flipped = stage.scene.flipped
        self.page = page
        self.danger = danger
        self.whole = whole
        # What the controls mean is said in each player's first turn.
        self.explains = stage.game.number <= 2

    @property
    def is_slow(self) -> bool:
        """With an edited hero that reaches most of the board, it can take over half a second."""
        heroes = (unit.hero for unit in self.game.units.values())
        return any(h.attack and h.move * h.attack.range[1] > _USUAL_REACH for h in heroes)

    def to_choices(self, page: str = "") -> OpenPanel:
        return OpenPanel(
            self.stage.ref, self.stage.version, self.unit.at, page, self.danger, self.whole
        )

    def to_preview(self, activation: Activation, page: str = "") -> Preview:
        stage = self.stage
        return Preview(
            stage.ref,
            stage.version,
            self.unit.at,
            activation_code(activation),
            page,
            self.danger,
            self.whole,
        )

    def to_play(self, activation: Activation, finish: Finish) -> Route:
        stage, at, code = self.stage, self.unit.at, activation_code(activation)
        if stage.match_id is None:
            return AnswerPractice(stage.ref, stage.version, at, code, finish)
        return PlayActivation(stage.match_id, stage.version, at, code, finish, self.danger)

    def threats_switch(self, here: OpenPanel | Preview) -> Button:
        label = self.words("button-threats.hide" if self.danger else "button-threats")
        return Button(label, replace(here, danger=not self.danger))

    def arrows(
        self,
        activation: Activation,
        best: Collection[Direction] = (),
        advised: Direction | None = None,
    ) -> list[Button]:
        """Buttons that play it and take a facing. A hint's facing, or the best, is green."""
        if self.unit.facing is None:
            return []
        green = [advised] if advised else best or DIRECTIONS
        return [
            Button(
                f"{arrow(way, flipped=self.flipped)} {self.words(f'direction-{way}.letter')}",
                self.to_play(activation, way),
                GO if way in green else PLAIN,
                emoji=_BEST_FACING if way in best else "",
            )
            for way in (on_screen(way, flipped=self.flipped) for way in DIRECTIONS)
        ]

    def menu(
        self,
        name: str,
        items: Sequence[T],
        option: Callable[[T], Button],
        here: OpenPanel | Preview,
    ) -> Menu:
        def more(number: int) -> Button:
            return Button(self.words("menu-more"), replace(here, page=f"{name[0]}{number}"))

        number = int(self.page[1:]) if self.page[:1] == name[0] else 0
        return paged(self.words(f"menu-{name}"), items, option, number, more)

    def close_up(
        self, scene: Scene, here: OpenPanel | Preview, targets: Collection[Tile] = ()
    ) -> tuple[Scene, list[Button]]:
        """The scene cut to the unit's reach and its marks, and the switch to the whole board.

        If that would leave the tiles about as small, the scene is whole and there is no switch.
        """
        steps = legal_actions(self.game, self.unit.at)
        window = marked_tiles(scene) | {self.unit.at, *targets}
        window |= {step.to for step in steps if isinstance(step, Move)}
        window |= {step.aim for step in steps if isinstance(step, Attack) and step.aim is not None}
        if len(Layout(self.game.map, window, False).files) > len(self.game.map.files) - 2:
            return scene, []
        label = self.words("button-zoom.in" if self.whole else "button-zoom")
        switch = Button(label, replace(here, whole=not self.whole))
        return scene if self.whole else replace(scene, window=window), [switch]

    def message(
        self, text: Callable[[Translator], list[str]], scene: Scene, alt: str, rows: list[Row]
    ) -> Message:
        """`text` is asked again without emojis, if they leave it no room."""
        stage, clock = self.stage, ""
        if stage.deadline:
            clock = "-# " + self.words("panel-clock", deadline=countdown(stage.deadline))
        wordings = (
            lines(stage.heading, *text(words), clock)
            for words in (self.words.with_emojis(), self.words)
        )
        picture = Attachment("panel.png", scene, alt)
        return Message(first_fit(CONTENT_LIMIT, wordings), [picture], rows)
