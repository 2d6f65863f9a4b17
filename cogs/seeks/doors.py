"""What `/play` shows of seeks."""

from typing import Final

from arena.seeks.service import SeekService
from client.context import Context
from client.feature import Door, Waiting
from cogs.seeks.routes import FindOpponent, WithdrawSeek
from cogs.turn.views.match_list import link_to
from ui.message import Button
from ui.text import countdown, quoted

SEEK: Final = Door("button-door-seek", FindOpponent(), 30)


async def waiting_seeks(ctx: Context) -> list[Waiting]:
    """The user's own seeks, and those here that they could accept."""
    words, user, seeks = ctx.words, ctx.player.id, ctx.services[SeekService]
    found = []
    for seek in await seeks.queue.of_user(user):
        kind = "daily" if seek.daily else "live"
        line = words(f"play-seek.{kind}", lapses=countdown(seek.expires))
        withdraw = Button(words(f"button-door-withdraw.{kind}"), WithdrawSeek(seek.id))
        found.append(Waiting(line, withdraw))
    for seek in await seeks.queue.on(ctx.place.server) if ctx.place.server else ():
        place = seek.home.place
        is_open = seek.card and seek.scope == "server" and seek.player.id != user
        if is_open and ctx.can_see(place, playing=False):
            name, link = quoted(seek.player.name), link_to(place, seek.card)
            found.append(Waiting(words("play-seek.other", name=name, link=link)))
    return found
