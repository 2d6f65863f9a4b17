"""Whether a server's seeks may meet players of other servers."""

from client.cog import Cog, component
from client.context import Context
from client.feature import Setting
from client.settings_panel import change_settings
from cogs.seeks.routes import AllowSeeks
from ui.message import Button


class SeekScope(Cog):
    @component
    async def allow_seeks(self, ctx: Context, route: AllowSeeks) -> None:
        await change_settings(self.bot, ctx, seeks_everywhere=route.everywhere)


def scope_setting(ctx: Context) -> Setting:
    on = ctx.settings.seeks_everywhere
    button = Button(ctx.words("button-seeks.off" if on else "button-seeks.on"), AllowSeeks(not on))
    return Setting(ctx.words("setting-seeks", seeks="on" if on else "off"), [button])
