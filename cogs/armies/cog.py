"""`/army`: building an army by taps. The draft is in the store, so it outlives a restart."""

from collections.abc import Callable
from typing import Final

from discord import app_commands
from msgspec.structs import replace

from arena.armies.code import encode_army
from arena.armies.edits import mirrored, moved, namesake, same_army, with_hero, without
from arena.armies.presets import mixable_or_default
from arena.armies.refusals import UnsavedArmy
from arena.armies.service import NAME_LENGTH, ArmyService, clean_name
from client.autocomplete import autocomplete
from client.cog import Cog, command, component
from client.context import Context
from cogs.armies.lookup import army_names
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
    SaveArmy,
    ShowEditor,
)
from cogs.armies.views import ArmyEditor, Draft, fingerprint
from engine.army import check_army
from engine.presets import preset_names
from engine.roster import Army, Placement
from ui.message import Form
from ui.parsing.choices import Suggestion
from ui.text import quoted

_CUSTOM_ID_LIMIT: Final = 100


class Armies(Cog):
    @autocomplete
    async def _armies(self, ctx: Context, typed: str) -> list[Suggestion]:
        return (await army_names(ctx)).suggestions(ctx.words, typed)

    @app_commands.autocomplete(army=_armies)
    @command
    async def army(self, ctx: Context, army: str | None = None) -> None:
        if army and army.strip():
            await self.open(ctx, OpenArmy("", army))
        else:
            await self._show(ctx)

    @component
    async def overview(self, ctx: Context, route: ShowEditor) -> None:
        await self._show(ctx, page=route.page)

    @component
    async def open(self, ctx: Context, route: OpenArmy) -> None:
        source, army = (await army_names(ctx)).read(route.text)
        editor, words = await self._editor(ctx), ctx.words
        if not editor.unsaved or route.shown == editor.shown or same_army(army, editor.draft.army):
            await self._keep(ctx, editor, source, army)
            return
        confirm = OpenArmy(editor.shown, source or encode_army(army))
        # Only a code that spells out a host's own heroes is too long for a button.
        if len(confirm.id) > _CUSTOM_ID_LIMIT:
            raise UnsavedArmy
        name = words.army(source) if source in preset_names(ctx.roster) else source
        question = words(
            "editor-ask-discard" if name else "editor-ask-discard.code", name=quoted(name)
        )
        await ctx.replace_private(editor.ask_discard(question, confirm))

    @component
    async def ask_where(self, ctx: Context, route: AskWhere) -> None:
        editor = await self._editor_showing(ctx, route.shown)
        if editor is None:
            return
        if route.start is None:
            # Say now, and not after a tile has been chosen, that there is no room.
            with_hero(ctx.roster, editor.draft.army, route.kind)
        await ctx.replace_private(editor.tiles(route.start, route.kind))

    @component
    async def put(self, ctx: Context, route: PutHero) -> None:
        def change(army: Army) -> Army:
            if route.start is None:
                return with_hero(ctx.roster, army, route.kind, route.to)
            return moved(army, Placement(route.kind, route.start), route.to)

        await self._edit(ctx, route.shown, change)

    @component
    async def remove(self, ctx: Context, route: RemoveHero) -> None:
        hero = Placement(route.kind, route.at)
        await self._edit(ctx, route.shown, lambda army: without(army, hero))

    @component
    async def mirror(self, ctx: Context, route: MirrorArmy) -> None:
        await self._edit(ctx, route.shown, mirrored)

    @component
    async def clear(self, ctx: Context, route: ClearArmy) -> None:
        editor = await self._editor_showing(ctx, route.shown)
        if editor and editor.unsaved and not route.confirmed:
            question = ctx.words("editor-ask-discard.clear")
            await ctx.replace_private(editor.ask_discard(question, replace(route, confirmed=True)))
        elif editor:
            await self._keep(ctx, editor, "", ())

    @component
    async def ask_name(self, ctx: Context, route: AskName) -> None:
        if editor := await self._editor_showing(ctx, route.shown):
            check_army(ctx.roster, editor.draft.army)
            title, label = ctx.words("editor-save"), ctx.words("editor-save.name")
            default = editor.draft.name or None
            await ctx.open_form(Form(title, SaveArmy(route.shown), label, default, NAME_LENGTH))

    @component
    async def save(self, ctx: Context, route: SaveArmy) -> None:
        if editor := await self._editor_showing(ctx, route.shown):
            await self._save(ctx, editor, ctx.form_text)

    @component
    async def save_over(self, ctx: Context, route: ReplaceArmy) -> None:
        if editor := await self._editor_showing(ctx, route.shown):
            await self._save(ctx, editor, route.name, route.replaced)

    @component
    async def ask_delete(self, ctx: Context, route: AskDelete) -> None:
        editor = await self._editor(ctx)
        if name := namesake(editor.saved, route.name):
            await ctx.replace_private(editor.ask_delete(name))
        else:
            await self._show(ctx, ctx.words("editor-deleted.already", name=quoted(route.name)))

    @component
    async def delete(self, ctx: Context, route: DeleteArmy) -> None:
        """Ask first, unless the editor holds the army: then Save can undo the deletion."""
        editor = await self._editor(ctx)
        army, held = editor.saved.get(route.name), route.shown == editor.shown
        if army is None or fingerprint(army) != route.shown or not (held or route.confirmed):
            await self.ask_delete(ctx, AskDelete(route.name))
            return
        await self.services[ArmyService].delete(ctx.player.id, route.name)
        key = "editor-deleted" if held else "editor-deleted.for-good"
        await self._show(ctx, ctx.words(key, name=quoted(route.name), code=encode_army(army)))

    async def _save(self, ctx: Context, editor: ArmyEditor, text: str, replaced: str = "") -> None:
        """Ask before overwriting any saved army but the one that was opened."""
        name, draft = clean_name(text), editor.draft
        (await army_names(ctx)).check_free(name)
        old: Army = ()
        if old_name := namesake(editor.saved, name):
            old = editor.saved[old_name]
            if old_name != draft.name and fingerprint(old) not in (replaced, editor.shown):
                await ctx.replace_private(editor.ask_replace(old_name, name))
                return
        armies, user = self.services[ArmyService], ctx.player.id
        await armies.save(ctx.roster, user, name, draft.army, replacing=old)
        await armies.change_draft(user, draft.army, own_army(name), draft.army)
        reference = (await army_names(ctx)).reference(name)
        await self._show(ctx, ctx.words("editor-saved", name=quoted(reference)))

    async def _edit(self, ctx: Context, shown: str, change: Callable[[Army], Army]) -> None:
        if editor := await self._editor_showing(ctx, shown):
            await self._keep(ctx, editor, editor.draft.source, change(editor.draft.army))

    async def _keep(self, ctx: Context, editor: ArmyEditor, source: str, army: Army) -> None:
        if await self.services[ArmyService].change_draft(
            ctx.player.id, editor.draft.army, source, army
        ):
            await self._show(ctx)
        else:
            await self._show_outdated(ctx)

    async def _editor(self, ctx: Context) -> ArmyEditor:
        names, preset = await army_names(ctx), mixable_or_default(ctx.roster)
        stored = await self.services[ArmyService].draft(ctx.player.id)
        source, army = stored or (preset, ctx.roster.armies[preset])
        draft = Draft(source, names.own_name(source), army)
        return ArmyEditor(ctx.roster, ctx.words, names.saved, draft)

    async def _editor_showing(self, ctx: Context, shown: str) -> ArmyEditor | None:
        """The editor, if it holds the army that the panel showed. If not, show what it holds."""
        editor = await self._editor(ctx)
        if editor.shown == shown:
            return editor
        await self._show_outdated(ctx)
        return None

    async def _show(self, ctx: Context, note: str = "", page: int = 0) -> None:
        await ctx.replace_private((await self._editor(ctx)).overview(note, page))

    async def _show_outdated(self, ctx: Context) -> None:
        await self._show(ctx, ctx.words("editor-outdated"))
