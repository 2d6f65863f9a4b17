"""What reviews add to the bot."""

from arena.jobs.store import JobStore
from arena.matches.store.listings import ListingStore
from arena.reviews.service import ReviewService
from arena.reviews.store import ReviewStore
from client.bot import Blightwood
from client.feature import Feature
from cogs.reviews.cog import Reviews


def build(bot: Blightwood) -> Feature:
    services = bot.services
    db, now = services.database, services.now
    reviews = ReviewService(
        ReviewStore(db), JobStore(db), ListingStore(db), services.matches, services.computer, now
    )
    return Feature([Reviews], [reviews], help=["commands-reviews.learn"])
