"""What the daily battle adds to the bot."""

from datetime import date

from arena.accounts.store.sanctions import SanctionStore
from arena.daily.battles import BattleService
from arena.daily.model import ONE_DAY
from arena.daily.store import DailyStore
from arena.daily.tables import TableService
from arena.daily.tries import TryService
from arena.jobs.store import JobStore
from client.bot import Blightwood
from client.context import Context
from client.feature import Door, Feature, PostPart, Waiting
from cogs.daily.cog import DailyBattles
from cogs.daily.maker import make_battle
from cogs.daily.mode import DailyMode
from cogs.daily.routes import OpenBattle
from cogs.daily.views.standing import battle_button
from cogs.daily.views.tables import announcement
from cogs.turn.private import PrivateMatches
from ui.i18n import Translator


def build(bot: Blightwood) -> Feature:
    services = bot.services
    db, now = services.database, services.now
    store = DailyStore(db)
    battles, tables = BattleService(store, JobStore(db), make_battle, now), TableService(store)
    tries = TryService(store, SanctionStore(db), services.private, services.matches, now)
    services[PrivateMatches].register(DailyMode(tries))

    async def waiting(ctx: Context) -> list[Waiting]:
        """Only if there is a score here to beat."""
        table = await tables.of_day(ctx.place.server, battles.today)
        if not table or (await tries.first_try(ctx.player.id, battles.today)).used:
            return []
        return [Waiting(ctx.words("play-daily", count=len(table)))]

    async def daily_post(words: Translator, server: int, day: date) -> PostPart:
        await battles.prepare_soon()
        yesterday = await tables.tables(server, day - ONE_DAY)
        return PostPart(announcement(words, yesterday), battle_button(words))

    return Feature(
        [DailyBattles],
        [battles, tries, tables],
        forget_user=tries.forget,
        erase_server=store.erase_server,
        doors=[Door("button-daily-battle", OpenBattle(), 35, follows_a_match=True)],
        waiting=waiting,
        daily_post=daily_post,
    )
