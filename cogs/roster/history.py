"""A server's published rosters: listing them, restoring one, and posting what one changed."""

from functools import partial

from arena.rosters import refusals
from arena.rosters.model import VERSIONS_KEPT, RosterVersion, fingerprint
from arena.rosters.publishing import Publisher
from client.cog import component
from client.context import Context
from client.sharing import check_may_write, released_on_failure
from cogs.roster.base import RosterCog
from cogs.roster.drafts import check_manager
from cogs.roster.routes import PostChanges, RestoreVersion, ShowVersion
from cogs.roster.views import history as view
from cogs.roster.views.changes import announcement
from engine import Roster
from ui.message import Message


class RosterHistory(RosterCog):
    @component
    async def show(self, ctx: Context, route: ShowVersion) -> None:
        check_manager(ctx)
        await self._show(ctx, route.version)

    @component
    async def restore(self, ctx: Context, route: RestoreVersion) -> None:
        check_manager(ctx)
        server, old = ctx.place.server, ctx.roster
        _, new = await _kept(ctx, route.version)
        try:
            if fingerprint(old, new) != route.shown:
                raise refusals.RosterOutdated
            version = await self._publisher.replace(server, old, new)
        except refusals.RosterOutdated:
            if new == await self._rosters.of(server):
                await ctx.reply_private(ctx.words("roster-version.in-use"))
            else:
                await self._show(ctx, route.version, ctx.words("roster-notice.outdated-version"))
            return
        self.bot.dispatch("settings_change", server)
        await ctx.replace_private(view.published(ctx.words, version, old, new))

    @component
    async def post(self, ctx: Context, route: PostChanges) -> None:
        check_manager(ctx)
        check_may_write(ctx)
        versions = await self._rosters.history(ctx.place.server)
        # The post says that these are the heroes of new matches.
        if not versions or versions[0].id != route.version:
            raise refusals.RosterOutdated
        newest, *earlier = versions
        _, new = await _kept(ctx, newest.id)
        _, old = await _kept(ctx, earlier[0].id if earlier else None)
        if not await self._publisher.claim_announcement(newest.id):
            raise refusals.ChangesAlreadyPosted
        async with released_on_failure(partial(self._publisher.release_announcement, newest.id)):
            post = announcement(ctx.public_words, old, new)
            if not await self.bot.sender.try_deliver(ctx.place, post, f"roster:{newest.id}", ctx):
                raise refusals.ChangesNotPosted

    async def _show(self, ctx: Context, version: int | None, notice: str | None = None) -> None:
        (chosen, new), old = await _kept(ctx, version), await self._rosters.of(ctx.place.server)
        menu = view.version_menu(ctx.words, await _entries(ctx))
        await ctx.replace_private(view.version(ctx.words, chosen, old, new, menu, notice))


async def history_page(ctx: Context) -> Message:
    draft = await ctx.services[Publisher].draft(ctx.place.server, ctx.player.id)
    return view.history(ctx.words, await _entries(ctx), ctx.roster, has_draft=draft is not None)


async def _entries(ctx: Context) -> list[view.Entry]:
    rosters = ctx.services.rosters
    entries: list[view.Entry] = []
    for version in reversed(await rosters.history(ctx.place.server)):
        first = rosters.host if version.number == 1 else None
        if roster := await rosters.version(version.id):
            entries.append(view.Entry(version, roster, entries[-1].roster if entries else first))
    return entries[::-1]


async def _kept(ctx: Context, version: int | None) -> tuple[RosterVersion | None, Roster]:
    """One of this server's own versions, or with no id the host's roster."""
    rosters = ctx.services.rosters
    own = {each.id: each for each in await rosters.history(ctx.place.server)}
    roster = await rosters.version(version) if version is None or version in own else None
    if roster is None:
        raise refusals.NoRosterVersion(VERSIONS_KEPT)
    return own.get(version or 0), roster
