"""What makes a private match a try of the daily battle."""

from msgspec.structs import replace

from arena.daily.model import KIND, TryTag
from arena.daily.tries import TryService
from arena.matches.model import Match, Seated
from arena.puzzles.model import end_of
from client.context import Context
from cogs.daily.standing import standing_of
from cogs.daily.views import tries
from cogs.daily.views.standing import light_of
from cogs.turn.private_mode import PrivateMode
from render.scene import Scene
from ui.i18n import Translator
from ui.message import Message


class DailyMode(PrivateMode):
    kind = KIND
    hints = False

    def __init__(self, service: TryService) -> None:
        self._tries = service

    def title(self, words: Translator, match: Seated) -> str:
        return tries.title(words, TryTag.of(match))

    def scene(self, words: Translator, match: Match, scene: Scene) -> Scene:
        return replace(scene, light=light_of(TryTag.of(match).day))

    async def briefing(self, ctx: Context, match: Match) -> str:
        return tries.stakes(ctx.words, TryTag.of(match), over=_is_over(ctx, match))

    async def board(self, ctx: Context, match: Match, usual: Message) -> Message:
        buttons = tries.board_buttons(ctx.words, match, over=_is_over(ctx, match))
        return replace(usual, rows=[*usual.rows, buttons])

    async def ending(self, ctx: Context, match: Match, story: str) -> Message:
        return tries.ending(ctx.words, match, await standing_of(ctx, TryTag.of(match).day), story)

    async def ended(self, match: Match) -> None:
        await self._tries.score(match)


def _is_over(ctx: Context, match: Match) -> bool:
    return ctx.services.now() >= end_of(TryTag.of(match).day)
