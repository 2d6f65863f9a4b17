"""The army editor's screens."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Final

from arena.armies.code import encode_army
from arena.armies.edits import same_army
from cogs.armies.names import own_army
from cogs.armies.routes import (
    AskDelete,
    AskName,
    AskWhere,
    ClearArmy,
    DeleteArmy,
    MirrorArmy,
    OpenArmy,
    PutHero,
    RemoveHero,
    ReplaceArmy,
    ShowEditor,
)
from engine import TILES, Refusal, Roster, new_game, tile_name
from engine.army import ARMY_SLOTS, HOME_RANKS, check_army
from engine.board import Tile, coordinates
from engine.maps import WHOLE_BOARD, Map
from engine.presets import preset_names
from engine.roster import Army, Hero
from render.scene import Banner, Scene
from ui.i18n import Translator
from ui.message import DANGER, GO, Attachment, Button, Menu, Message, Row, paged
from ui.routes import Route
from ui.text import CHOICES, lines, plain, quoted, span

_RANK_MENUS: Final = ((4, 5), (3, 3), (1, 2))
"""The home ranks in groups that fit a menu's 25 options."""


def fingerprint(army: Army) -> str:
    """The end of its code, which is its checksum."""
    return encode_army(army)[-7:]


@dataclass(frozen=True)
class Draft:
    """The army in a user's editor."""

    source: str
    """What it was opened or last saved as: a preset's id, a reference to a saved army, or ""."""
    name: str
    """That saved army's name, or "". The army may have been deleted since."""
    army: Army


class ArmyEditor:
    def __init__(
        self, roster: Roster, words: Translator, saved: Mapping[str, Army], draft: Draft
    ) -> None:
        self.saved = saved
        self.draft = draft
        self.shown = fingerprint(draft.army)
        self._roster = roster
        self._words = words
        self._heroes = roster.heroes

    @property
    def unsaved(self) -> bool:
        """Whether the draft is the only copy of its army."""
        kept = [(), *self._roster.armies.values(), *self.saved.values()]
        return not any(same_army(self.draft.army, army) for army in kept)

    def overview(self, note: str = "", page: int = 0) -> Message:
        words, army = self._words, self.draft.army
        try:
            check_army(self._roster, army)
            status = words("editor-code", code=encode_army(army))
            if self._map() != WHOLE_BOARD:
                status = words("editor-other-map")
        except Refusal as problem:
            status = f"⚠️ {words.refusal(problem, quoted)}"

        def more(page: int) -> Button:
            return Button(words("menu-more"), ShowEditor(page))

        def start(choice: tuple[str, str]) -> Button:
            text, label = choice
            return Button(label, OpenArmy("", text))

        starts = [(preset, words.army(preset)) for preset in preset_names(self._roster)]
        starts += [(own_army(name), own_army(plain(name))) for name in self.saved]
        recruits = [hero for hero in self._heroes.values() if not hero.summoned]
        placed = [self._placed(kind, at) for kind, at in sorted(set(army))]
        rows: list[Row] = [
            paged(words("menu-start"), starts, start, page, more),
            paged(words("menu-add"), recruits, self._recruit, page, more),
            Menu(words("menu-change"), placed[:CHOICES]),
            self._buttons(),
        ]
        return Message(lines(self._heading(), note, status), [self._picture()], rows)

    def tiles(self, start: Tile | None, kind: str) -> Message:
        """Where to put a new hero, or, if it stands on `start`, where to move it."""
        words, taken = self._words, {at for _, at in self.draft.army}
        free = [t for t in TILES.values() if coordinates(t)[1] < HOME_RANKS and t not in taken]
        rows: list[Row] = []
        for nearest, farthest in _RANK_MENUS:
            options = [
                Button(tile_name(tile), PutHero(start, tile, kind, self.shown))
                for tile in free
                if nearest <= coordinates(tile)[1] + 1 <= farthest
            ]
            rows.append(Menu(words("menu-ranks", ranks=span(nearest, farthest)), options))
        buttons = [self._back()]
        if start is not None:
            remove = RemoveHero(start, kind, self.shown)
            buttons.insert(0, Button(words("button-remove"), remove, DANGER))
        text = lines(
            self._heading(), words("editor-where", name=_label(words, self._roster, kind, start))
        )
        return Message(text, [self._picture(start, free)], [*rows, buttons])

    def ask_discard(self, question: str, confirm: Route) -> Message:
        words = self._words
        buttons = [
            Button(words("button-save"), AskName(self.shown), GO),
            Button(words("button-discard"), confirm, DANGER),
            self._back(),
        ]
        return Message(question, [self._picture()], [buttons])

    def ask_replace(self, old_name: str, new_name: str) -> Message:
        words, old = self._words, self.saved[old_name]
        confirm = ReplaceArmy(self.shown, fingerprint(old), new_name)
        buttons = [
            Button(words("button-other-name"), AskName(self.shown), GO),
            Button(words("button-replace"), confirm, DANGER),
            self._back(),
        ]
        question = words("editor-ask-replace", name=quoted(old_name))
        return Message(question, [self._board(old_name, old)], [buttons])

    def ask_delete(self, name: str) -> Message:
        words, army = self._words, self.saved[name]
        delete = Button(words("button-delete"), DeleteArmy(fingerprint(army), True, name), DANGER)
        question = words("editor-ask-delete", name=quoted(name))
        return Message(question, [self._board(name, army)], [[delete, self._back()]])

    def _buttons(self) -> list[Button]:
        words = self._words
        buttons = [
            Button(words("button-save"), AskName(self.shown), GO),
            Button(words("button-mirror"), MirrorArmy(self.shown)),
            Button(words("button-clear"), ClearArmy(self.shown)),
        ]
        if (name := self.draft.name) in self.saved:
            unchanged = same_army(self.saved[name], self.draft.army)
            delete = DeleteArmy(self.shown, False, name) if unchanged else AskDelete(name)
            buttons.append(Button(words("button-delete"), delete, DANGER))
        return buttons

    def _back(self) -> Button:
        return Button(self._words("button-back"), ShowEditor())

    def _recruit(self, hero: Hero) -> Button:
        words = self._words
        count = sum(kind == hero.id for kind, _ in self.draft.army)
        figures = [words("state-hp", hp=hero.hp)]
        if hero.attack:
            figures.append(words(f"effect.{hero.attack.effect}"))
        figures.append(words("editor-recruit", count=count, most=hero.max, slots=hero.slots))
        route, emoji = AskWhere(None, hero.id, self.shown), words.emoji(hero, "south")
        return Button(words.hero(hero), route, detail=" · ".join(figures), emoji=emoji)

    def _placed(self, kind: str, at: Tile) -> Button:
        emoji = self._words.emoji(self._heroes[kind], "south") if kind in self._heroes else ""
        label = _label(self._words, self._roster, kind, at)
        return Button(label, AskWhere(at, kind, self.shown), emoji=emoji)

    def _preset(self) -> str | None:
        """The preset that the draft was opened from, while it is unchanged."""
        army = self._roster.armies.get(self.draft.source)
        return self.draft.source if army and same_army(army, self.draft.army) else None

    def _map(self) -> Map:
        return self._roster.map_of(self._preset())

    def _title(self) -> str:
        if preset := self._preset():
            return self._words.army(preset)
        return self.draft.name or self._words("editor-unnamed")

    def _heading(self) -> str:
        parts = [f"**{quoted(self._title())}**", self._slots_left(self.draft.army)]
        name, army = self.draft.name, self.draft.army
        if self.unsaved or (name and not same_army(self.saved.get(name, ()), army)):
            parts.append(self._words("editor-unsaved"))
        return " · ".join(parts)

    def _slots_left(self, army: Army) -> str:
        used = sum(self._heroes[kind].slots for kind, _ in army if kind in self._heroes)
        return self._words("editor-slots", left=max(0, ARMY_SLOTS - used), slots=ARMY_SLOTS)

    def _picture(self, chosen: Tile | None = None, free: Sequence[Tile] = ()) -> Attachment:
        # A changed army is for the whole board, so that is where a hero's new tile is chosen.
        army, tiles = self.draft.army, WHOLE_BOARD if free else self._map()
        title, slots = self._title(), self._slots_left(army)
        return army_picture(self._words, self._roster, army, title, slots, chosen, free, tiles)

    def _board(self, title: str, army: Army) -> Attachment:
        return army_picture(self._words, self._roster, army, title, self._slots_left(army))


def army_picture(
    words: Translator,
    roster: Roster,
    army: Army,
    title: str,
    detail: str,
    chosen: Tile | None = None,
    free: Sequence[Tile] = (),
    tiles: Map = WHOLE_BOARD,
) -> Attachment:
    known = tuple(placed for placed in army if placed.kind in roster.heroes)
    game = new_game(roster, known, (), "north", tiles)
    banner = Banner(title, words("editor-army"), detail)
    scene = Scene(game, {"south": banner}, chosen=chosen, reach=free, ranks=HOME_RANKS)
    heroes = ", ".join(_label(words, roster, kind, at) for kind, at in sorted(army))
    return Attachment("board.png", scene, f"{plain(title)}: {heroes or '—'}.")


def _label(words: Translator, roster: Roster, kind: str, at: Tile | None) -> str:
    hero = roster.hero(kind)
    name = words.hero(hero) if hero else plain(kind)
    return name if at is None else f"{name} {tile_name(at)}"
