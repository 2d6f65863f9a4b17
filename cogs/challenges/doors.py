"""What `/play` shows of challenges."""

from typing import Final

from arena.armies.model import ArmySettings
from arena.armies.presets import main_presets, preset_or_default, shortest_preset, usual_length
from arena.challenges.service import Lobby
from client.context import Context
from client.feature import Door, Waiting
from cogs.armies.length import length_text
from cogs.challenges.routes import ChallengeFriend, ChooseFriend
from cogs.play.routes import OpenPlay
from cogs.turn.views.match_list import link_to
from ui.message import MAIN, PLAIN, Button, Message, UserMenu
from ui.text import countdown, quoted

FRIEND: Final = Door(
    "button-door-friend", ChooseFriend(), 20, lambda place: not place.is_dm, follows_a_match=True
)


def friend_panel(ctx: Context, preset: str) -> Message:
    """It starts with the server's own choice of army, or else with the shortest match."""
    words, roster, pace = ctx.words, ctx.roster, ctx.settings.pace
    usual = ctx.settings.of(ArmySettings).army
    preset = preset_or_default(roster, preset or usual or shortest_preset(roster))
    armies = [
        Button(words.army(name), ChooseFriend(name), MAIN if name == preset else PLAIN)
        for name in main_presets(roster, usual, preset)
    ]
    text = words(
        "friend-panel",
        army=quoted(words.army(preset)),
        pace=words(f"pace-{pace}.term"),
        length=length_text(words, usual_length(roster, preset), pace),
    )
    anyone = Button(words("button-anyone"), ChallengeFriend(named=False, preset=preset))
    menu = UserMenu(words("menu-friend"), ChallengeFriend(named=True, preset=preset))
    return Message(text, rows=[armies, menu, [anyone, Button(words("button-back"), OpenPlay())]])


async def waiting_challenges(ctx: Context) -> list[Waiting]:
    """Anyone can be challenged in any channel, so only those that the user is known to see."""
    return [
        Waiting(
            ctx.words(
                "play-challenge",
                name=quoted(each.challenger.name),
                link=link_to(each.place, each.message),
                lapses=countdown(each.expires),
            )
        )
        for each in await ctx.services[Lobby].open_to(ctx.player.id)
        if ctx.can_see(each.place, playing=False)
    ]
