"""A draft's buttons: answering, retiring, publishing and discarding."""

from msgspec.structs import replace

from arena.jobs.model import Due
from arena.rosters.model import ExpireDrafts
from arena.rosters.refusals import RosterOutdated
from client.cog import component, job
from client.context import Context
from cogs.roster.base import RosterCog
from cogs.roster.drafts import check_manager
from cogs.roster.routes import (
    AnswerName,
    DiscardDraft,
    PublishDraft,
    RemovePortrait,
    RetireExtras,
    ShowDraft,
)
from cogs.roster.views import draft as view
from cogs.roster.views.history import published
from sheets import BadTable


class DraftButtons(RosterCog):
    @component
    async def show(self, ctx: Context, route: ShowDraft) -> None:
        check_manager(ctx)
        await self._show_draft(ctx)

    @component
    async def answer(self, ctx: Context, route: AnswerName) -> None:
        check_manager(ctx)
        answer: dict[str, str] = {}
        try:
            await self._drafts.apply(ctx.place.server, await self._drafts.stored(ctx))
        except BadTable as error:
            answer = view.answer_given(error.questions, route)
        if await self._change_draft(ctx, lambda now: replace(now, answers=now.answers | answer)):
            await self._show_draft(ctx)

    @component
    async def retire(self, ctx: Context, route: RetireExtras) -> None:
        """It needs no table, so it begins a draft if there is none."""
        check_manager(ctx)
        if await self._change_draft(ctx, lambda now: replace(now, retires_extras=route.retire)):
            await self._show_draft(ctx)

    @component
    async def remove_portrait(self, ctx: Context, route: RemovePortrait) -> None:
        check_manager(ctx)
        await self._publisher.change_draft(
            ctx.place.server,
            ctx.player.id,
            lambda now: replace(now, portraits=now.portraits | {route.kind: None}),
        )
        await self._show_draft(ctx)

    @component
    async def publish(self, ctx: Context, route: PublishDraft) -> None:
        check_manager(ctx)
        server, proposal = ctx.place.server, await self._proposal(ctx)
        if proposal is None:
            return
        try:
            if proposal.fingerprint != route.shown:
                raise RosterOutdated
            version = await self._publisher.publish(
                server, ctx.player.id, proposal.draft, proposal.old, proposal.new
            )
        except RosterOutdated:
            await self._show_draft(ctx, ctx.words("roster-notice.outdated"))
            return
        # Open challenges and seeks that the new roster does not allow are closed.
        self.bot.dispatch("settings_change", server)
        await ctx.replace_private(published(ctx.words, version, proposal.old, proposal.new))

    @component
    async def discard(self, ctx: Context, route: DiscardDraft) -> None:
        check_manager(ctx)
        await self._drafts.stored(ctx)
        await self._publisher.discard(ctx.place.server, ctx.player.id)
        await ctx.replace_private(ctx.words("roster-discarded"))

    @job
    async def expire(self, job: ExpireDrafts) -> Due | None:
        return await self._publisher.expire_drafts(job)
