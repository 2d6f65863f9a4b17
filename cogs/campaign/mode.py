"""What makes a private match a mission: its story, its light, its stars and its ending."""

from msgspec.structs import replace

from arena.campaign.service import KIND, CampaignService
from arena.matches.model import Match, Seated
from client.context import Context
from cogs.campaign.routes import OpenCampaign
from cogs.campaign.views import mission as views
from cogs.campaign.views.text import light_of, mission_title
from cogs.turn.private_mode import PrivateMode
from render.scene import Scene
from ui.i18n import Translator
from ui.message import Button, Message


class MissionMode(PrivateMode):
    """A match whose mission has been taken away is played out as a plain one."""

    kind = KIND
    hints = False
    shows_dice = False

    def __init__(self, campaign: CampaignService) -> None:
        self._campaign = campaign

    def title(self, words: Translator, match: Seated) -> str:
        if mission := self._campaign.mission_of(match):
            roster = match.game.roster if isinstance(match, Match) else mission.roster
            return mission_title(words, mission, roster)
        return super().title(words, match)

    def scene(self, words: Translator, match: Match, scene: Scene) -> Scene:
        mission = self._campaign.mission_of(match)
        return replace(scene, light=light_of(mission.chapter)) if mission else scene

    async def briefing(self, ctx: Context, match: Match) -> str:
        view = await self._view(ctx, match)
        return view.briefing() if view else ""

    async def board(self, ctx: Context, match: Match, usual: Message) -> Message:
        view = None if match.computer_to_play else await self._view(ctx, match)
        return view.board(usual, ctx.roster) if view else usual

    def next_steps(self, words: Translator, match: Match) -> list[Button]:
        return [Button(words("button-campaign"), OpenCampaign())]

    async def ending(self, ctx: Context, match: Match, story: str) -> Message:
        view = await self._view(ctx, match)
        return view.ending(story) if view else await super().ending(ctx, match, story)

    async def ended(self, match: Match) -> None:
        await self._campaign.enter(match)

    async def _view(self, ctx: Context, match: Match) -> views.MissionView | None:
        mission = self._campaign.mission_of(match)
        if mission is None:
            return None
        progress = await self._campaign.progress(match.players["south"].id)
        return views.MissionView(ctx.words, match, mission, progress)
