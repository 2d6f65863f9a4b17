"""A turn by taps: a unit's panel, then a preview. Nothing is final before the last tap."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

from msgspec.structs import replace

from arena.match import MatchId, Version
from engine import Attack, Game, Move, legal_actions, tile_name
from engine.board import DIRECTIONS, ENEMY, Direction, Tile, distance, offset
from engine.events import Faced, after
from engine.forecast import Deed, Forecast, forecast, strikes, threats
from engine.rules import commanded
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
from ui.routes import Route
from ui.routes.turns import (
    AnswerLesson,
    Finish,
    OpenPanel,
    PickUnit,
    PlayDeed,
    Preview,
    Table,
    deed_code,
)
from ui.text import countdown, lines
from ui.views import preview_text
from ui.views.position import alt_text, unit_state

_UNIT_BUTTONS: Final = 4 * ROW
_ARROWS: Final = dict(zip(DIRECTIONS, "↑→↓←", strict=True))


@dataclass(frozen=True)
class Stage:
    """Where a panel plays: a match, or a lesson, which has no clock and takes whole turns only."""

    scene: Scene
    table: Table
    version: Version = Version(0)  # noqa: RUF009
    heading: str = ""
    deadline: float | None = None

    @property
    def game(self) -> Game:
        return self.scene.game

    @property
    def is_lesson(self) -> bool:
        return self.table < 0


def unit_buttons(words: Translator, game: Game, table: Table, version: Version) -> list[Row]:
    units = sorted(game.usable(), key=lambda unit: (words.hero(unit.hero), unit.at))
    buttons = [
        Button(
            words.unit(unit),
            OpenPanel(table, version, unit.at),
            MAIN,
            emoji=words.emoji(unit.hero, unit.side),
        )
        for unit in units
    ]
    return button_rows(buttons[:_UNIT_BUTTONS])


class Panel:
    """Listing a unit's strikes can take tens of ms, so call its methods off the event loop."""

    def __init__(self, words: Translator, stage: Stage, at: Tile) -> None:
        self._words = words
        self._stage = stage
        self._game = stage.game
        self._unit = commanded(stage.game, at)

    def choices(self, page: str = "", *, danger: bool = False) -> Message:
        """The unit's reach and targets, and a menu for each thing that it can still do."""
        words, game, unit = self._words, self._game, self._unit
        # What only backfires or is wasted is left to the menu of aims.
        found = [
            way
            for way in strikes(game, unit.at)
            if way.summoned or any(map(way.suits, way.impacts))
        ]
        moves = [action for action in legal_actions(game, unit.at) if isinstance(action, Move)]

        def here(page: str) -> Route:
            return self._open(page, danger)

        best = [self._pick(same) for same in _by_result(found)]
        aims = self._aims(game, ())
        rows: list[Row] = [
            self._menu("deeds", best, self._option, page, here),
            self._menu("moves", moves, self._move_option, page, here),
            self._menu("aims", aims, self._aim_option, page, here),
        ]
        others = [self._danger_switch(danger, self._open(page, not danger))]
        if game.actor is None:
            others.append(Button(words("button-stay"), self._preview((), "", danger)))
            others.append(Button(words("button-back"), PickUnit(self._stage.table)))
            guide = words("panel-choose" if best else "panel-choose.no-target")
        else:
            rows.append(
                [*self._arrows(()), Button(words("button-end"), self._finish((), "end"), GO)]
            )
            left = "move" if moves else "attack" if aims else "face"
            guide = words(f"panel-left.{left}")
        targets = {impact.unit.at for way in found for impact in filter(way.suits, way.impacts)}
        scene = replace(
            self._stage.scene, chosen=unit.at, reach={move.to for move in moves}, targets=targets
        )
        if game.actor is None:
            scene = replace(scene, before=None)
        state = f"**{words.unit(unit)}** · {' · '.join(unit_state(words, game, unit))}"
        return self._message([state, guide], scene, [*rows, others], danger)

    def preview(
        self, deed: Deed, page: str = "", *, danger: bool = False, advised: Direction | None = None
    ) -> Message:
        """The deed's path, area and numbers, and the buttons that make it.

        A hint's `advised` facing is drawn, and only its arrow is green.
        """
        words = self._words
        back = [
            self._danger_switch(danger, self._preview(deed, page, not danger)),
            Button(words("button-back"), self._open("", danger)),
        ]
        if not deed:
            scene = replace(self._stage.scene, before=None, chosen=self._unit.at)
            passing = Button(words("button-pass"), self._finish((), "end"))
            return self._message(
                [words("panel-stay")], scene, [self._arrows((), advised), [passing, *back]], danger
            )

        seen = forecast(self._game, deed)

        def here(page: str) -> Route:
            return self._preview(deed, page, danger)

        if seen.attack:
            rows: list[Row] = [
                self._menu("places", self._other_places(seen), self._option, page, here)
            ]
        else:
            rows = [self._menu("then", self._aims(seen.after, deed), self._aim_option, page, here)]
        if seen.after.outcome or seen.after.actor is None:
            rows.append([Button(words("button-do"), self._finish(deed, "open"), GO), *back])
            guide = words("panel-confirm.final")
        else:
            keep_open = [Button(words("button-keep-open"), self._finish(deed, "open"))]
            rows += [self._arrows(deed, advised), keep_open * (not self._stage.is_lesson) + back]
            guide = words("panel-confirm")
        shown = after(seen.after, [Faced(seen.end, advised)]) if advised else seen.after
        scene = replace(self._stage.scene, game=shown, before=self._game, events=seen.events)
        return self._message([*preview_text.in_full(words, seen), guide], scene, rows, danger)

    def _message(self, text: list[str], scene: Scene, rows: list[Row], danger: bool) -> Message:
        words, stage = self._words, self._stage
        if danger:
            scene = replace(scene, threats=threats(scene.game, ENEMY[self._unit.side]))
            text = [*text, words("threats-key")]
        clock = stage.deadline and "-# " + words("panel-clock", deadline=countdown(stage.deadline))
        board = Attachment("panel.png", scene, alt_text(words, scene.game))
        return Message(lines(stage.heading, *text, clock or None), [board], rows)

    def _open(self, page: str, danger: bool) -> Route:
        return OpenPanel(self._stage.table, self._stage.version, self._unit.at, page, danger)

    def _preview(self, deed: Deed, page: str, danger: bool) -> Route:
        table, version = self._stage.table, self._stage.version
        return Preview(table, version, self._unit.at, deed_code(deed), page, danger)

    def _finish(self, deed: Deed, finish: Finish) -> Route:
        stage, at, code = self._stage, self._unit.at, deed_code(deed)
        if stage.is_lesson:
            return AnswerLesson(stage.table, stage.version, at, code, finish)
        return PlayDeed(MatchId(stage.table), stage.version, at, code, finish)

    def _arrows(self, deed: Deed, advised: Direction | None = None) -> list[Button]:
        if self._unit.facing is None:
            return []
        return [
            Button(
                f"{arrow} {self._words(f'direction-{way}.letter')}",
                self._finish(deed, way),
                GO if advised in (None, way) else PLAIN,
            )
            for way, arrow in _ARROWS.items()
        ]

    def _danger_switch(self, danger: bool, target: Route) -> Button:
        return Button(self._words("button-threats.hide" if danger else "button-threats"), target)

    def _menu(
        self,
        name: str,
        items: Sequence[T],
        option: Callable[[T], Button],
        page: str,
        here: Callable[[str], Route],
    ) -> Menu:
        """`page` is a menu's initial and a number, so only one menu is ever off its first page."""

        def more(number: int) -> Button:
            return Button(self._words("menu-more"), here(f"{name[0]}{number}"))

        number = int(page[1:]) if page[:1] == name[0] else 0
        return paged(self._words(f"menu-{name}"), items, option, number, more)

    def _plan(self, label: str, deed: Deed, detail: str = "") -> Button:
        return Button(label, self._preview(deed, "", False), detail=detail)

    def _option(self, strike: Forecast) -> Button:
        label, detail = preview_text.as_option(self._words, strike)
        return self._plan(label, strike.deed, detail)

    def _pick(self, same: list[Forecast]) -> Forecast:
        """Of several ways to one result, the cheapest in rest and then the shortest."""
        return min(same, key=lambda way: (way.rest, distance(self._unit.at, way.end)))

    def _other_places(self, seen: Forecast) -> list[Forecast]:
        result = _result(seen)
        ways = strikes(self._game, self._unit.at)
        return [way for way in ways if way.end != seen.end and _result(way) == result]

    def _aim_option(self, way: Forecast) -> Button:
        return self._plan(preview_text.as_choice(self._words, way, way.aim), way.deed)

    def _move_option(self, move: Move) -> Button:
        east, north = offset(move.unit, move.to)
        steps = [(north, "↑"), (-north, "↓"), (east, "→"), (-east, "←")]
        way = " ".join(f"{arrow}{count}" for count, arrow in steps if count > 0)
        return self._plan(f"{tile_name(move.to)} · {way}", (move,))

    def _aims(self, game: Game, before: Deed) -> list[Forecast]:
        """Every legal aim from where the unit then stands, empty tiles too."""
        at = self._unit.at if game.actor is None else game.actor
        attacks = [action for action in legal_actions(game, at) if isinstance(action, Attack)]
        seen = [forecast(self._game, (*before, attack)) for attack in attacks]
        return sorted(seen, key=lambda way: (-way.worth, not way.impacts))


def _result(strike: Forecast) -> object:
    """What the other units would feel. The attacker's own place is no part of it."""
    felt = frozenset(
        replace(impact, unit=strike.unit) if impact.unit.at == strike.end else impact
        for impact in strike.impacts
    )
    return felt, strike.summoned


def _by_result(found: list[Forecast]) -> list[list[Forecast]]:
    groups: dict[object, list[Forecast]] = {}
    for strike in found:
        groups.setdefault(_result(strike), []).append(strike)
    return list(groups.values())
