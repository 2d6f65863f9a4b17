"""The panel of `/settings`, which is put together from every feature's own settings."""

from arena.matches.model import NO_SERVER
from client.bot import Blightwood
from client.context import Context
from ui.message import Button, ChannelMenu, Menu, Message, button_rows
from ui.refusals import ManagersOnly
from ui.text import lines


def check_manager(ctx: Context) -> None:
    """Checked at each press: a server can open the command to anyone, and roles change."""
    if ctx.place.server == NO_SERVER or not ctx.has_permission("manage_guild"):
        raise ManagersOnly


async def change_settings(bot: Blightwood, ctx: Context, **changes: object) -> None:
    """Store the changes, if there are any, and show the panel."""
    check_manager(ctx)
    if changes:
        ctx.use_settings(await ctx.services.servers.change(ctx.place.server, **changes))
        bot.dispatch("settings_change", ctx.place.server)
    settings = [show(ctx) for feature in bot.features for show in feature.settings]
    settings.sort(key=lambda each: (Menu, Button, ChannelMenu).index(type(each.controls[0])))
    controls = [control for setting in settings for control in setting.controls]
    menus = [control for control in controls if not isinstance(control, Button)]
    buttons = [control for control in controls if isinstance(control, Button)]
    text = lines(ctx.words("settings"), *(setting.line for setting in settings))
    await ctx.replace_private(Message(text, rows=[*menus, *button_rows(buttons)]))
