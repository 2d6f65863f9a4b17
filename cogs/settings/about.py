"""`/about` and `/forget`: what the bot is, and erasing what it keeps about a user."""

from importlib.metadata import PackageNotFoundError, version

from arena.accounts.model import ExpireSanctions
from client.cog import Cog, command, component, job
from client.context import Context
from cogs.settings.routes import Forget
from ui.message import DANGER, Button, Message
from ui.routes import Cancel


class About(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        await self.services.servers.expire_sanctions()

    @job
    async def expire_sanctions(self, job: ExpireSanctions) -> None:
        await self.services.servers.expire_sanctions()

    @command
    async def about(self, ctx: Context) -> None:
        await ctx.reply_private(
            ctx.words("about", version=installed_version(), link=self.bot.invite_link)
        )

    @command
    async def forget(self, ctx: Context) -> None:
        buttons = [
            Button(ctx.words("button-forget"), Forget(), DANGER),
            Button(ctx.words("button-cancel"), Cancel()),
        ]
        await ctx.reply_private(Message(ctx.words("ask-forget"), rows=[buttons]))

    @component
    async def confirm_forget(self, ctx: Context, route: Forget) -> None:
        await self.services.players.forget(ctx.player.id)
        await ctx.replace_private(ctx.words("forgotten"))


def installed_version() -> str:
    try:
        return version("blightwood")
    except PackageNotFoundError:
        return "?"
