"""`/army`: building an army by taps. The draft is in the store, so it outlives a restart."""

from typing import Any

from discord import app_commands

from arena.armies import NAME_LENGTH, mirrored, moved, with_hero
from client.autocomplete import autocomplete
from client.cog import Cog, command, component
from client.context import Context
from engine.army import check_army
from engine.roster import Army, Placement
from ui.message import Form
from ui.parsing.choices import Suggestion
from ui.routes.armies import (
    AskName,
    AskWhere,
    ClearArmy,
    DeleteArmy,
    MirrorArmy,
    OpenArmy,
    PutHero,
    RemoveHero,
    SaveArmy,
    ShowEditor,
)
from ui.text import quoted
from ui.views.army_editor import ArmyEditor, fingerprint


class Armies(Cog):
    @autocomplete
    async def _armies(self, ctx: Context, typed: str) -> list[Suggestion]:
        return await ctx.army_suggestions(typed)

    @app_commands.autocomplete(army=_armies)
    @command
    async def army(self, ctx: Context, army: str | None = None) -> None:
        await (self.open(ctx, OpenArmy(army)) if army else self.overview(ctx, ShowEditor()))

    @component
    async def overview(self, ctx: Context, route: ShowEditor) -> None:
        await self._show(ctx, *await self._draft(ctx), page=route.page)

    @component
    async def open(self, ctx: Context, route: OpenArmy) -> None:
        await self._keep(ctx, *await ctx.army_named(route.text))

    @component
    async def ask_where(self, ctx: Context, route: AskWhere) -> None:
        name, army = await self._draft(ctx)
        if route.start is None:
            # Say now, and not after a tile has been chosen, that there is no room.
            with_hero(self.services.roster, army, route.kind)
        await ctx.replace_private(
            ArmyEditor(self.services.roster, ctx.words, name, army).tiles(route.start, route.kind)
        )

    @component
    async def put(self, ctx: Context, route: PutHero) -> None:
        name, army = await self._draft(ctx)
        if route.start is None:
            army = with_hero(self.services.roster, army, route.kind, route.to)
        elif (route.kind, route.start) in army:
            army = moved(army, Placement(route.kind, route.start), route.to)
        await self._keep(ctx, name, army)

    @component
    async def remove(self, ctx: Context, route: RemoveHero) -> None:
        name, army = await self._draft(ctx)
        await self._keep(
            ctx, name, tuple(placed for placed in army if placed != (route.kind, route.at))
        )

    @component
    async def mirror(self, ctx: Context, route: MirrorArmy) -> None:
        name, army = await self._draft(ctx)
        await self._keep(ctx, name, mirrored(army))

    @component
    async def clear(self, ctx: Context, route: ClearArmy) -> None:
        await self._keep(ctx, "", ())

    @component
    async def ask_name(self, ctx: Context, route: AskName) -> None:
        name, army = await self._draft(ctx)
        if route.shown != fingerprint(army):
            await self._show(ctx, name, army, note=ctx.words("editor-outdated"))
            return
        check_army(self.services.roster, army)
        title, label = ctx.words("editor-save"), ctx.words("editor-save.name")
        default = None if name in self.services.roster.armies else name or None
        await ctx.open_form(Form(title, SaveArmy(route.shown), label, default, NAME_LENGTH))

    @component
    async def save(self, ctx: Context, route: SaveArmy) -> None:
        name, army = await self._draft(ctx)
        if route.shown != fingerprint(army):
            await self._show(ctx, name, army, note=ctx.words("editor-outdated"))
            return
        name = await self.services.armies.save(ctx.player.id, _typed(ctx.interaction.data), army)
        await self._keep(ctx, name, army, ctx.words("editor-saved", name=quoted(name)))

    @component
    async def delete(self, ctx: Context, route: DeleteArmy) -> None:
        """The army stays in the editor, so that saving it again undoes a slip."""
        name = route.name
        name, army = await ctx.army_named(name)
        await self.services.armies.delete(ctx.player.id, name)
        await self._keep(ctx, name, army, ctx.words("editor-deleted", name=quoted(name)))

    async def _draft(self, ctx: Context) -> tuple[str, Army]:
        preset = self.services.lobby.default_army
        draft = await self.services.armies.draft(ctx.player.id)
        return draft or (preset, self.services.roster.armies[preset])

    async def _keep(self, ctx: Context, name: str, army: Army, note: str = "") -> None:
        await self.services.armies.keep_draft(ctx.player.id, name, army)
        await self._show(ctx, name, army, note=note)

    async def _show(
        self, ctx: Context, name: str, army: Army, page: int = 0, note: str = ""
    ) -> None:
        saved = list(await self.services.armies.saved(ctx.player.id))
        editor = ArmyEditor(self.services.roster, ctx.words, name, tuple(sorted(army)))
        await ctx.replace_private(editor.overview(saved, page, note))


def _typed(data: Any) -> str:
    """The text of a form's one field, however Discord has nested it."""
    while isinstance(data, dict) and "value" not in data:
        data = data.get("component") or next(iter(data.get("components", ())), None)
    return str(data["value"]) if data else ""
