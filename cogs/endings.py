"""Ending a match before the board does: surrender, an agreed draw, a moderator's abort."""

from arena.matches import check_player
from client.cog import Cog, command, control
from client.context import Visit
from client.dispatcher import Number
from engine.board import ENEMY
from ui import refusals
from ui.message import DANGER, GO, Message, Tap, route
from ui.views.scenes import said_name


class Endings(Cog):
    @command
    async def surrender(self, visit: Visit) -> None:
        match, words = await visit.running_match(), visit.words
        check_player(match, visit.player.id)
        taps = [
            Tap(words("button-surrender"), route("surrender", match.id), DANGER),
            Tap(words("button-play-on"), route("cancel")),
        ]
        await visit.tell(Message(words("ask-surrender"), rows=[taps]))

    @control("surrender")
    async def confirm_surrender(self, visit: Visit, match_id: Number) -> None:
        match = await visit.match_here(match_id)
        match = await self.parts.arena.surrender(match.id, visit.player.id, visit.id)
        await self.courier.deliver(match, visit)

    @command
    async def draw(self, visit: Visit) -> None:
        match, words = await visit.running_match(), visit.public_words
        side = check_player(match, visit.player.id)
        match = await self.parts.arena.draw(match.id, visit.player.id, visit.id, may_offer=True)
        if not match.running:
            await self.courier.deliver(match, visit)
            return
        other = match.players[ENEMY[side]].id
        text = words("draw-offered", name=said_name(words, visit.player), other=f"<@{other}>")
        accept = Tap(words("button-accept-draw"), route("draw", match.id), GO)
        offer = Message(text, rows=[[accept]], ping=[other])
        await self.courier.say(visit.place.channel, offer, visit)

    @control("draw")
    async def accept_draw(self, visit: Visit, match_id: Number) -> None:
        match = await visit.match_here(match_id)
        match = await self.parts.arena.draw(match.id, visit.player.id, visit.id, may_offer=False)
        await self.courier.deliver(match, visit)

    @command
    async def abort(self, visit: Visit) -> None:
        may = visit.interaction.permissions
        if not (
            may.manage_messages or may.manage_guild or may.moderate_members or may.administrator
        ):
            raise refusals.ModeratorsOnly
        match = await visit.running_match()
        await self.courier.deliver(
            await self.parts.arena.close(match.id, "aborted", visit.id), visit
        )
