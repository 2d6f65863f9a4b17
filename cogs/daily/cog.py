"""The daily battle's card, its tries, and its tables."""

from functools import partial

from arena.daily.battles import BattleService
from arena.daily.model import ONE_DAY, PrepareBattle, TryTag
from arena.daily.tables import TableService
from arena.daily.tries import TryService
from arena.jobs.model import Due
from arena.matches.model import NO_SERVER
from client.bot import Blightwood
from client.cog import Cog, component, job
from client.context import Context
from client.sharing import check_may_write, released_on_failure
from cogs.daily.routes import OpenBattle, ShareBattle, ShowTables, StartBattle
from cogs.daily.standing import standing_of
from cogs.daily.views import tables
from cogs.daily.views.card import card
from cogs.turn.private import PrivateMatches
from ui.refusals import ShareFailed


class DailyBattles(Cog):
    def __init__(self, bot: Blightwood) -> None:
        super().__init__(bot)
        self._battles = self.services[BattleService]
        self._tries = self.services[TryService]
        self._tables = self.services[TableService]

    @component
    async def open(self, ctx: Context, route: OpenBattle) -> None:
        await self._show_card(ctx)

    @component
    async def start(self, ctx: Context, route: StartBattle) -> None:
        today, matches = self._battles.today, self.services[PrivateMatches]
        battle = await self._battles.stored(today) if route.day == today else None
        match = battle and await self._tries.start(
            battle, matches.players(ctx, battle.level), ctx.roster, ctx.origin, scored=route.scored
        )
        if match:
            await matches.show(ctx, match)
        else:
            await self._show_card(ctx, ctx.words("daily-outdated"))

    @component
    async def share(self, ctx: Context, route: ShareBattle) -> None:
        """The claim is stored first, so that no second press or restart posts it again."""
        check_may_write(ctx)
        result = await self._tables.claim_share(ctx.player, route.day, ctx.place)
        release = partial(self._tables.release_share, ctx.player.id, route.day, ctx.place)
        async with released_on_failure(release):
            table = await self._tables.of_day(ctx.place.server, route.day)
            post = tables.shared(ctx.public_words, ctx.player, route.day, result, table)
            if not await self.bot.sender.try_deliver(ctx.place, post, f"share {ctx.id}", ctx):
                raise ShareFailed

    @component
    async def show_tables(self, ctx: Context, route: ShowTables) -> None:
        day, server = self._battles.today - route.yesterday * ONE_DAY, ctx.place.server
        if server == NO_SERVER:
            await self._show_card(ctx)
            return
        past = await self._battles.stored(day) if route.yesterday else None
        found, standing = await self._tables.tables(server, day), await standing_of(ctx, day)
        dice = past.dice if past else None
        await ctx.replace_private(tables.page(ctx.words, found, standing, dice))

    @job
    async def prepare(self, job: PrepareBattle) -> Due:
        return await self._battles.prepare()

    async def _show_card(self, ctx: Context, note: str = "") -> None:
        ctx.unhurried = True
        # A loop, since the day may end while its battle is being made.
        while not (battle := await self._battles.stored(self._battles.today)):
            await ctx.defer()
            await self._battles.of_day(self._battles.today)
        running = await self._tries.running(ctx.player.id)
        waiting = next((each.id for each in running if TryTag.of(each).day == battle.day), None)
        standing = await standing_of(ctx, battle.day)
        await ctx.replace_private(card(ctx.words, battle, ctx.roster, standing, waiting, note))
