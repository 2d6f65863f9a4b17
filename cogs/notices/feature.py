"""What notices add to the bot."""

from arena.jobs.store import JobStore
from arena.matches.store.destinations import DestinationStore
from arena.notices.service import NoticeService
from arena.notices.store import NoticeStore
from client.bot import Blightwood
from client.feature import Feature
from cogs.notices.cog import Notices


def build(bot: Blightwood) -> Feature:
    services = bot.services
    db, now = services.database, services.now
    notices = NoticeService(NoticeStore(db), DestinationStore(db), JobStore(db), now)
    return Feature(
        [Notices], [notices], forget_user=notices.forget, help=["commands-notices.yours"]
    )
