"""What the campaign adds to the bot."""

from arena.campaign.service import CampaignService
from arena.campaign.store import CampaignStore
from client.bot import Blightwood
from client.context import Context
from client.feature import Door, Feature
from cogs.campaign.cog import Campaign
from cogs.campaign.mode import MissionMode
from cogs.campaign.routes import OpenCampaign, OpenTutorial
from cogs.campaign.views.text import trophy_lines
from cogs.turn.private import PrivateMatches
from missions import load_missions


def build(bot: Blightwood) -> Feature:
    services = bot.services
    store = CampaignStore(services.database)
    campaign = CampaignService(store, load_missions())
    services[PrivateMatches].register(MissionMode(campaign))

    async def trophies(ctx: Context, user: int) -> list[str]:
        return trophy_lines(ctx.words, await campaign.progress(user))

    return Feature(
        [Campaign],
        [campaign],
        forget_user=store.erase_user,
        doors=[
            Door("button-campaign", OpenCampaign(), 10, follows_a_match=True),
            Door("button-tutorial", OpenTutorial(), 60),
        ],
        trophies=trophies,
        help=["commands-campaign.learn"],
    )
