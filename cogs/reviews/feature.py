"""What reviews add to the bot."""

from arena.jobs.store import JobStore
from arena.matches.store.listings import ListingStore
from arena.reviews.fair_play import FairPlay
from arena.reviews.service import ReviewService
from arena.reviews.store import ReviewStore
from client.bot import Blightwood
from client.feature import Feature
from cogs.reviews.cog import Reviews


def build(bot: Blightwood) -> Feature:
    services = bot.services
    db, now = services.database, services.now
    reviews = ReviewService(ReviewStore(db), JobStore(db), services.matches, services.computer, now)
    fair_play = FairPlay(ListingStore(db), services.matches)
    return Feature([Reviews], [reviews, fair_play], help=["commands-reviews.learn"])
