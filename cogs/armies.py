"""`/army`: building an army by taps. The draft is in the store, so it outlives a restart."""

import contextlib
from typing import Any

from discord import app_commands, ui

from arena.armies import NAME_LENGTH, mirrored, moved, with_hero
from client.autocomplete import Suggestion, autocomplete
from client.cog import Cog, command, component
from client.context import SEND_FAILURES, Context
from client.dispatcher import Number
from engine.army import check_army
from engine.roster import Army, Placement
from ui.message import route
from ui.parsing.armies import army_suggestions, read_army
from ui.routes import TileCode
from ui.text import quoted
from ui.views.army_editor import ArmyEditor, fingerprint


class Armies(Cog):
    @autocomplete
    async def _armies(self, ctx: Context, typed: str) -> list[Suggestion]:
        return await army_suggestions(self.services, ctx, typed)

    @app_commands.autocomplete(army=_armies)
    @command
    async def army(self, ctx: Context, army: str | None = None) -> None:
        await (self.open(ctx, army) if army else self.overview(ctx, 0))

    @component("army")
    async def overview(self, ctx: Context, page: Number) -> None:
        await self._show(ctx, *await self._draft(ctx), page=page)

    @component("army-open")
    async def open(self, ctx: Context, text: str) -> None:
        await self._keep(ctx, *await read_army(self.services, ctx, text))

    @component("army-where")
    async def ask_where(self, ctx: Context, start: TileCode, kind: str) -> None:
        """Tile 0 does not exist, so it stands for a hero that is not yet in the army."""
        name, army = await self._draft(ctx)
        if not start:
            # Say now, and not after a tile has been chosen, that there is no room.
            with_hero(self.services.roster, army, kind)
        await ctx.replace_private(
            await ArmyEditor(self.services, ctx.words, name, army).tiles(start, kind)
        )

    @component("army-put")
    async def put(self, ctx: Context, start: TileCode, to: TileCode, kind: str) -> None:
        name, army = await self._draft(ctx)
        if not start:
            army = with_hero(self.services.roster, army, kind, to)
        elif (kind, start) in army:
            army = moved(army, Placement(kind, start), to)
        await self._keep(ctx, name, army)

    @component("army-remove")
    async def remove(self, ctx: Context, at: TileCode, kind: str) -> None:
        name, army = await self._draft(ctx)
        await self._keep(ctx, name, tuple(placed for placed in army if placed != (kind, at)))

    @component("army-mirror")
    async def mirror(self, ctx: Context) -> None:
        name, army = await self._draft(ctx)
        await self._keep(ctx, name, mirrored(army))

    @component("army-clear")
    async def clear(self, ctx: Context) -> None:
        await self._keep(ctx, "", ())

    @component("army-name")
    async def ask_name(self, ctx: Context, shown: str) -> None:
        name, army = await self._draft(ctx)
        if shown != fingerprint(army):
            await self._show(ctx, name, army, note=ctx.words("editor-outdated"))
            return
        check_army(self.services.roster, army)
        form = ui.Modal(title=ctx.words("editor-save"), custom_id=route("army-save", shown))
        field: ui.TextInput[ui.Modal] = ui.TextInput(
            label=ctx.words("editor-save.name"),
            custom_id="name",
            default=None if name in self.services.roster.armies else name or None,
            max_length=NAME_LENGTH,
        )
        form.add_item(field)
        form.stop()
        ctx.answered = True
        with contextlib.suppress(*SEND_FAILURES):
            await ctx.interaction.response.send_modal(form)

    @component("army-save")
    async def save(self, ctx: Context, shown: str) -> None:
        name, army = await self._draft(ctx)
        if shown != fingerprint(army):
            await self._show(ctx, name, army, note=ctx.words("editor-outdated"))
            return
        name = await self.services.armies.save(ctx.player.id, _typed(ctx.interaction.data), army)
        await self._keep(ctx, name, army, ctx.words("editor-saved", name=quoted(name)))

    @component("army-delete")
    async def delete(self, ctx: Context, name: str) -> None:
        """The army stays in the editor, so that saving it again undoes a slip."""
        name, army = await read_army(self.services, ctx, name)
        await self.store.armies.remove(ctx.player.id, name)
        await self._keep(ctx, name, army, ctx.words("editor-deleted", name=quoted(name)))

    async def _draft(self, ctx: Context) -> tuple[str, Army]:
        preset = self.services.lobby.default_army
        draft = await self.store.armies.draft(ctx.player.id)
        return draft or (preset, self.services.roster.armies[preset])

    async def _keep(self, ctx: Context, name: str, army: Army, note: str = "") -> None:
        await self.store.armies.keep_draft(ctx.player.id, name, army)
        await self._show(ctx, name, army, note=note)

    async def _show(
        self, ctx: Context, name: str, army: Army, page: int = 0, note: str = ""
    ) -> None:
        saved = list(await self.store.armies.saved(ctx.player.id))
        editor = ArmyEditor(self.services, ctx.words, name, tuple(sorted(army)))
        await ctx.replace_private(await editor.overview(saved, page, note))


def _typed(data: Any) -> str:
    """The text of a form's one field, however Discord has nested it."""
    while isinstance(data, dict) and "value" not in data:
        data = data.get("component") or next(iter(data.get("components", ())), None)
    return str(data["value"]) if data else ""
