"""`/play`: one private card with what waits for the user, and every way to start playing."""

from arena.armies.code import encode_army
from arena.armies.model import ArmySettings
from arena.armies.presets import mixable_or_default, mixable_presets
from arena.matches.model import NO_SERVER, Private
from client.cog import Cog, command, component
from client.context import Context
from client.dispatcher import OPTION_LIMIT
from cogs.armies.lookup import army_names, line_up
from cogs.play import views
from cogs.play.doors import door_buttons
from cogs.play.quick import Choice, QuickMode, chosen_armies
from cogs.play.routes import AskCode, OpenPlay, QuickMatch, SetArmy, SetLevel, ShowArmies, UseCode
from cogs.roster.notes import host_note
from cogs.turn.private import PrivateMatches
from engine.presets import preset_names
from ui.message import Form
from ui.text import lines


class Play(Cog):
    @command
    async def play(self, ctx: Context) -> None:
        await self.open_card(ctx, OpenPlay())

    @component
    async def open_card(self, ctx: Context, route: OpenPlay) -> None:
        words, private = ctx.words, self.services[PrivateMatches]
        running, choice = (
            await self.services.private.running(ctx.player.id),
            await chosen_armies(ctx),
        )
        waiting = [
            each
            for feature in self.bot.features
            if feature.waiting
            for each in await feature.waiting(ctx)
        ]
        news = [each.line for each in waiting] + [
            views.private_line(words, match, private.mode_of(match).title(words, match))
            for match in running[:1]
        ]
        preset = choice.line_up.preset
        army = words.army(preset) if preset else words("quick-army.own")
        off_server = ctx.place.server == NO_SERVER
        note = await host_note(self.services, words, NO_SERVER) if off_server else None
        card = views.card(
            words,
            news,
            lines(_about(ctx, choice), note),
            views.quick_buttons(words, ctx.preferences.level, army, running),
            [*door_buttons(self.bot, words, ctx.place), *(w.button for w in waiting if w.button)],
            private.menu(words, running) if len(running) > 1 else None,
        )
        await ctx.replace_private(card)

    @component
    async def quick_match(self, ctx: Context, route: QuickMatch) -> None:
        if route.level and route.level != ctx.preferences.level:
            await self._remember(ctx, level=route.level)
        choice = await chosen_armies(ctx)
        private = Private(QuickMode.kind, choice.line_up.preset or "")
        await self.services[PrivateMatches].start(
            ctx, private, choice.setup(ctx.roster), ctx.preferences.level
        )

    @component
    async def set_level(self, ctx: Context, route: SetLevel) -> None:
        await self._remember(ctx, level=route.level)
        await self.open_card(ctx, OpenPlay())

    @component
    async def show_armies(self, ctx: Context, route: ShowArmies) -> None:
        choice, names = await chosen_armies(ctx), await army_names(ctx)
        game, preset = choice.setup(ctx.roster).start(ctx.roster), choice.line_up.preset
        await ctx.replace_private(
            views.armies(ctx.words, _about(ctx, choice), game, preset, names.to_bring(ctx.words))
        )

    @component
    async def set_army(self, ctx: Context, route: SetArmy) -> None:
        choice, roster = await chosen_armies(ctx), ctx.roster
        own, computer = choice.own, choice.computer or choice.line_up.preset or ""
        if own in preset_names(roster) and own not in mixable_presets(roster):
            # Such a preset has its own map, or is made anew, so it meets only itself.
            own = computer = ""
        if route.whose == "computer":
            computer = route.army
        else:
            own, computer = route.army, computer if route.whose == "own" else ""
        await line_up(ctx, own, computer)
        await self._remember(ctx, army=own, computer_army=computer)
        await self.show_armies(ctx, ShowArmies())

    @component
    async def ask_code(self, ctx: Context, route: AskCode) -> None:
        title, label = ctx.words("quick-code"), ctx.words("quick-code.label")
        await ctx.open_form(Form(title, UseCode(), label, None, OPTION_LIMIT))

    @component
    async def use_code(self, ctx: Context, route: UseCode) -> None:
        name, army = (await army_names(ctx)).read(ctx.form_text)
        await self.set_army(ctx, SetArmy("computer", name or encode_army(army)))

    async def _remember(self, ctx: Context, **changes: object) -> None:
        ctx.preferences = await self.services.players.change_preferences(ctx.player.id, **changes)


def _about(ctx: Context, choice: Choice) -> str:
    words, roster, preset = ctx.words, ctx.roster, choice.line_up.preset
    usual = mixable_or_default(roster, ctx.settings.of(ArmySettings).army)
    armies = views.armies_text(words, roster, preset, choice.own or usual, choice.computer or usual)
    replaced = words("quick-army.replaced") if choice.replaced else None
    return lines(views.about_quick(words, roster, preset, armies), replaced)
