"""What the roster's cogs share."""

from collections.abc import Callable

from arena.rosters.model import RosterDraft
from arena.rosters.publishing import Publisher
from client.bot import Blightwood
from client.cog import Cog
from client.context import Context
from cogs.roster.drafts import Drafts
from cogs.roster.model import Proposal
from cogs.roster.views import draft as view
from sheets import BadTable


class RosterCog(Cog):
    def __init__(self, bot: Blightwood) -> None:
        super().__init__(bot)
        self._rosters = self.services.rosters
        self._publisher = self.services[Publisher]
        self._drafts = self.services[Drafts]

    async def _proposal(self, ctx: Context) -> Proposal | None:
        """The user's draft. If it cannot be applied, they are shown why, and this is None."""
        try:
            return await self._drafts.apply(ctx.place.server, await self._drafts.stored(ctx))
        except BadTable as error:
            if error.mistakes:
                await self._show_mistakes(ctx, error, stored=True)
            else:
                await ctx.replace_private(view.question(ctx.words, error.questions))
        return None

    async def _change_draft(
        self, ctx: Context, change: Callable[[RosterDraft], RosterDraft]
    ) -> bool:
        """A change that leads to a mistake is not stored: the user is shown every mistake."""
        server, user = ctx.place.server, ctx.player.id
        draft = await self._publisher.draft(server, user) or RosterDraft()
        try:
            await self._drafts.apply(server, change(draft))
        except BadTable as error:
            if error.mistakes:
                await self._show_mistakes(ctx, error)
                return False
        await self._publisher.change_draft(server, user, change)
        return True

    async def _show_draft(self, ctx: Context, notice: str | None = None) -> None:
        if proposal := await self._proposal(ctx):
            await ctx.replace_private(view.draft(ctx.words, proposal, notice))

    async def _show_mistakes(self, ctx: Context, error: BadTable, *, stored: bool = False) -> None:
        for message in view.mistakes(ctx.words, error, stored=stored):
            await ctx.reply_private(message)
