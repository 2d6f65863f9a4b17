"""`/army`: building an army by taps. The draft is in the store, so it outlives a restart."""

import contextlib
from typing import Any

from discord import app_commands, ui

from arena.armies import NAME_LENGTH, mirrored, moved, with_hero
from client.autocomplete import Suggestion, suggests
from client.cog import Cog, command, control
from client.context import SEND_FAILURES, Visit
from client.dispatcher import Number
from engine.army import check_army
from engine.roster import Army, Placement
from ui.message import route
from ui.parsing.armies import army_suggestions, read_army
from ui.routes import TileCode
from ui.text import quoted
from ui.views.army_editor import Editor, fingerprint


class Armies(Cog):
    @suggests
    async def _armies(self, visit: Visit, typed: str) -> list[Suggestion]:
        return await army_suggestions(self.parts, visit, typed)

    @app_commands.autocomplete(army=_armies)
    @command
    async def army(self, visit: Visit, army: str | None = None) -> None:
        await (self.open(visit, army) if army else self.overview(visit, 0))

    @control("army")
    async def overview(self, visit: Visit, page: Number) -> None:
        await self._show(visit, *await self._draft(visit), page=page)

    @control("army-open")
    async def open(self, visit: Visit, text: str) -> None:
        await self._keep(visit, *await read_army(self.parts, visit, text))

    @control("army-where")
    async def ask_where(self, visit: Visit, start: TileCode, kind: str) -> None:
        """Tile 0 does not exist, so it stands for a hero that is not yet in the army."""
        name, army = await self._draft(visit)
        if not start:
            # Say now, and not after a tile has been chosen, that there is no room.
            with_hero(self.parts.roster, army, kind)
        await visit.show(await Editor(self.parts, visit.words, name, army).tiles(start, kind))

    @control("army-put")
    async def put(self, visit: Visit, start: TileCode, to: TileCode, kind: str) -> None:
        name, army = await self._draft(visit)
        if not start:
            army = with_hero(self.parts.roster, army, kind, to)
        elif (kind, start) in army:
            army = moved(army, Placement(kind, start), to)
        await self._keep(visit, name, army)

    @control("army-remove")
    async def remove(self, visit: Visit, at: TileCode, kind: str) -> None:
        name, army = await self._draft(visit)
        await self._keep(visit, name, tuple(placed for placed in army if placed != (kind, at)))

    @control("army-mirror")
    async def mirror(self, visit: Visit) -> None:
        name, army = await self._draft(visit)
        await self._keep(visit, name, mirrored(army))

    @control("army-clear")
    async def clear(self, visit: Visit) -> None:
        await self._keep(visit, "", ())

    @control("army-name")
    async def ask_name(self, visit: Visit, shown: str) -> None:
        name, army = await self._draft(visit)
        if shown != fingerprint(army):
            await self._show(visit, name, army, note=visit.words("editor-outdated"))
            return
        check_army(self.parts.roster, army)
        form = ui.Modal(title=visit.words("editor-save"), custom_id=route("army-save", shown))
        field: ui.TextInput[ui.Modal] = ui.TextInput(
            label=visit.words("editor-save.name"),
            custom_id="name",
            default=None if name in self.parts.roster.armies else name or None,
            max_length=NAME_LENGTH,
        )
        form.add_item(field)
        form.stop()
        visit.answered = True
        with contextlib.suppress(*SEND_FAILURES):
            await visit.interaction.response.send_modal(form)

    @control("army-save")
    async def save(self, visit: Visit, shown: str) -> None:
        name, army = await self._draft(visit)
        if shown != fingerprint(army):
            await self._show(visit, name, army, note=visit.words("editor-outdated"))
            return
        name = await self.parts.armoury.save(visit.player.id, _typed(visit.interaction.data), army)
        await self._keep(visit, name, army, visit.words("editor-saved", name=quoted(name)))

    @control("army-delete")
    async def delete(self, visit: Visit, name: str) -> None:
        """The army stays in the editor, so that saving it again undoes a slip."""
        name, army = await read_army(self.parts, visit, name)
        await self.store.armies.remove(visit.player.id, name)
        await self._keep(visit, name, army, visit.words("editor-deleted", name=quoted(name)))

    async def _draft(self, visit: Visit) -> tuple[str, Army]:
        preset = self.parts.lobby.default_army
        draft = await self.store.armies.draft(visit.player.id)
        return draft or (preset, self.parts.roster.armies[preset])

    async def _keep(self, visit: Visit, name: str, army: Army, note: str = "") -> None:
        await self.store.armies.keep_draft(visit.player.id, name, army)
        await self._show(visit, name, army, note=note)

    async def _show(
        self, visit: Visit, name: str, army: Army, page: int = 0, note: str = ""
    ) -> None:
        saved = list(await self.store.armies.saved(visit.player.id))
        editor = Editor(self.parts, visit.words, name, tuple(sorted(army)))
        await visit.show(await editor.overview(saved, page, note))


def _typed(data: Any) -> str:
    """The text of a form's one field, however Discord has nested it."""
    while isinstance(data, dict) and "value" not in data:
        data = data.get("component") or next(iter(data.get("components", ())), None)
    return str(data["value"]) if data else ""
