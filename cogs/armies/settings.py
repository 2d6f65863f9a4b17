"""A server's default army."""

from arena.armies.model import ArmySettings
from arena.armies.presets import preset_or_default
from client.cog import Cog, component
from client.context import Context
from client.feature import Setting
from client.settings_panel import change_settings
from cogs.armies.routes import SetArmy
from engine.presets import preset_names
from ui import refusals
from ui.message import Button, Menu


class DefaultArmy(Cog):
    @component
    async def set_army(self, ctx: Context, route: SetArmy) -> None:
        if route.preset not in preset_names(ctx.roster):
            raise refusals.UnknownControl
        await change_settings(self.bot, ctx, army=route.preset)


def army_setting(ctx: Context) -> Setting:
    words, army = ctx.words, preset_or_default(ctx.roster, ctx.settings.of(ArmySettings).army)
    choices = [Button(words.army(preset), SetArmy(preset)) for preset in preset_names(ctx.roster)]
    line = words("setting-army", army=words.army(army))
    return Setting(line, [Menu(words("menu-default-army"), choices)])
