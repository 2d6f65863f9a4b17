"""The army editor's screens."""

from collections.abc import Sequence

from arena.army_code import encode_army
from engine import TILES, Refusal, Roster, new_game, tile_name
from engine.army import ARMY_SLOTS, HOME_RANKS, check_army
from engine.board import Tile, coordinates
from engine.roster import Army, Hero
from render.scene import Banner, Scene
from ui.i18n import Translator
from ui.message import DANGER, GO, Button, Menu, Message, Row, paged
from ui.routes.armies import (
    AskName,
    AskWhere,
    ClearArmy,
    DeleteArmy,
    MirrorArmy,
    OpenArmy,
    PutHero,
    RemoveHero,
    ShowEditor,
)
from ui.text import CHOICES, lines, plain, quoted, span
from ui.views.scenes import picture


def fingerprint(army: Army) -> str:
    """The end of its code, which is its checksum: an old panel must not save an unseen army."""
    return encode_army(army)[-7:]


class ArmyEditor:
    def __init__(self, roster: Roster, words: Translator, name: str, army: Army) -> None:
        self._roster = roster
        self._words = words
        self._name = name
        self._army = army
        self._heroes = roster.heroes

    def overview(self, saved: Sequence[str], page: int = 0, note: str = "") -> Message:
        words, army = self._words, self._army
        try:
            check_army(self._roster, army)
            status = words("editor-code", code=encode_army(army))
        except Refusal as problem:
            status = f"⚠️ {words.refusal(problem, quoted)}"

        def more(page: int) -> Button:
            return Button(words("menu-more"), ShowEditor(page))

        def start(name: str) -> Button:
            label = f"★ {plain(name)}" if name in saved else words.army(name)
            return Button(label, OpenArmy(name))

        def recruit(hero: Hero) -> Button:
            count = sum(kind == hero.id for kind, _ in army)
            detail = words("editor-recruit", count=count, most=hero.max, slots=hero.slots)
            figures = [words("state-hp", hp=hero.hp), detail]
            if hero.attack:
                figures.insert(1, words(f"effect.{hero.attack.effect}"))
            return Button(words.hero(hero), AskWhere(None, hero.id), detail=" · ".join(figures))

        starts = list(dict.fromkeys([*self._roster.armies, *saved]))
        recruits = [hero for hero in self._heroes.values() if not hero.summoned]
        placed = [Button(self._label(kind, at), AskWhere(at, kind)) for kind, at in army]
        buttons = [
            Button(words("button-save"), AskName(fingerprint(army)), GO),
            Button(words("button-mirror"), MirrorArmy()),
            Button(words("button-clear"), ClearArmy()),
        ]
        if self._name in saved:
            buttons.append(Button(words("button-delete"), DeleteArmy(self._name), DANGER))
        rows: list[Row] = [
            paged(words("menu-start"), starts, start, page, more),
            paged(words("menu-add"), recruits, recruit, page, more),
            Menu(words("menu-change"), placed[:CHOICES]),
            buttons,
        ]
        return self._message(lines(note, status), rows)

    def tiles(self, start: Tile | None, kind: str) -> Message:
        """Where to put a new hero, or, if it stands on `start`, where to move it."""
        words, taken = self._words, {at for _, at in self._army}
        home = [t for t in TILES.values() if coordinates(t)[1] < HOME_RANKS and t not in taken]
        rows: list[Row] = []
        for nearest, farthest in ((4, 5), (3, 3), (1, 2)):
            options = [
                Button(tile_name(tile), PutHero(start, tile, kind))
                for tile in home
                if nearest <= coordinates(tile)[1] + 1 <= farthest
            ]
            rows.append(Menu(words("menu-ranks", ranks=span(nearest, farthest)), options))
        buttons = [Button(words("button-back"), ShowEditor())]
        if start is not None:
            buttons.insert(0, Button(words("button-remove"), RemoveHero(start, kind), DANGER))
        rows.append(buttons)
        text = words("editor-where", name=self._label(kind, start))
        return self._message(text, rows, start, home)

    def _label(self, kind: str, at: Tile | None) -> str:
        name = self._words.hero(self._heroes[kind]) if kind in self._heroes else plain(kind)
        return f"{name} {tile_name(at)}" if at else name

    def _message(
        self, text: str, rows: Sequence[Row], chosen: Tile | None = None, free: Sequence[Tile] = ()
    ) -> Message:
        words = self._words
        known = tuple(placed for placed in self._army if placed.kind in self._heroes)
        used = sum(self._heroes[kind].slots for kind, _ in known)
        slots = words("editor-slots", left=max(0, ARMY_SLOTS - used), slots=ARMY_SLOTS)
        preset = self._roster.armies.get(self._name)
        name = words.army(self._name) if preset else self._name
        if not name or (preset and sorted(preset) != sorted(self._army)):
            name = words("editor-unnamed")
        scene = Scene(
            new_game(self._roster, known, (), "north"),
            {"south": Banner(name, words("editor-unnamed"), slots)},
            chosen=chosen,
            reach=free,
            ranks=HOME_RANKS,
        )
        board = picture(words, scene)
        return Message(lines(f"**{quoted(name)}** · {slots}", text), [board], rows)
