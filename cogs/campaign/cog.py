"""`/campaign` and `/tutorial`. Each mission is a private match."""

import contextlib

from arena.campaign.model import PROLOGUE, has_begun
from arena.campaign.service import KIND, CampaignService
from arena.matches.model import Match, MatchId, Private
from arena.matches.refusals import NoMatch
from client.bot import Blightwood
from client.cog import Cog, command, component
from client.context import Context
from cogs.campaign.routes import ChooseHero, OpenCampaign, OpenTutorial, RetryMission, StartMission
from cogs.campaign.views.overview import overview
from cogs.play.doors import all_doors
from cogs.turn.private import PrivateMatches
from ui.message import Button


class Campaign(Cog):
    def __init__(self, bot: Blightwood) -> None:
        super().__init__(bot)
        self._campaign = self.services[CampaignService]
        self._matches = self.services[PrivateMatches]

    @command
    async def campaign(self, ctx: Context) -> None:
        await self.open(ctx, OpenCampaign())

    @command
    async def tutorial(self, ctx: Context) -> None:
        await self.open_tutorial(ctx, OpenTutorial())

    @component
    async def open(self, ctx: Context, route: OpenCampaign) -> None:
        ctx.unhurried = True
        progress = await self._campaign.progress(ctx.player.id)
        running = await self.services.private.running(ctx.player.id, KIND)
        # A mission that was only looked at is not worth continuing.
        begun = ((self._campaign.mission_of(each), each) for each in running if each.turn > 2)
        waiting = next(((mission, each.id) for mission, each in begun if mission), None)
        doors = [
            Button(ctx.words(door.label), door.route)
            for door in all_doors(self.bot)
            if door.follows_a_match and not isinstance(door.route, OpenCampaign)
        ]
        await ctx.replace_private(
            overview(ctx.words, progress, ctx.roster, waiting, route.page, doors)
        )

    @component
    async def open_tutorial(self, ctx: Context, route: OpenTutorial) -> None:
        progress = await self._campaign.progress(ctx.player.id)
        await self._play(ctx, (progress.next_lesson or progress.chapter(PROLOGUE)[0]).id)

    @component
    async def start(self, ctx: Context, route: StartMission) -> None:
        await self._play(ctx, route.mission)

    @component
    async def retry(self, ctx: Context, route: RetryMission) -> None:
        await self._play(ctx, route.mission, instead_of=route.match_id)

    @component
    async def choose_hero(self, ctx: Context, route: ChooseHero) -> None:
        mission, _ = await self._campaign.open(ctx.player.id, route.mission)
        if begun := await self._under_way(ctx, mission.id):
            await self._matches.show(ctx, begun, ctx.words("mission-too-late"))
        else:
            await self._campaign.choose(ctx.player.id, mission, route.place, route.hero)
            await self._play(ctx, mission.id)

    async def _play(self, ctx: Context, mission_id: str, instead_of: MatchId | None = None) -> None:
        mission, progress = await self._campaign.open(ctx.player.id, mission_id)
        begun = await self._under_way(ctx, mission.id)
        if begun and begun.id != instead_of:
            await self._matches.show(ctx, begun)
            return
        setup, roster = progress.setup(mission, ctx.roster)
        private = Private(KIND, mission.id)
        await self._matches.start(ctx, private, setup, mission.level, roster=roster, replace=True)

    async def _under_way(self, ctx: Context, mission_id: str) -> Match | None:
        """The user's running try of the mission, if they have moved in it."""
        for each in await self.services.private.running(ctx.player.id, KIND):
            if each.private and each.private.tag == mission_id:
                with contextlib.suppress(NoMatch):
                    match = await self.services.matches.get(each.id)
                    if match.running and has_begun(match):
                        return match
        return None
