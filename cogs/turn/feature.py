"""What playing a match adds to the bot."""

from client.bot import Blightwood
from client.feature import Feature
from cogs.turn.buttons import TurnButtons
from cogs.turn.commands import TurnCommands
from cogs.turn.doors import WATCH, waiting_turns
from cogs.turn.endings import Endings
from cogs.turn.extras import BoardExtras
from cogs.turn.hooks import TurnHooks
from cogs.turn.jobs import MatchJobs
from cogs.turn.poster import BoardPoster
from cogs.turn.private import PrivateMatches
from cogs.turn.spectating import Spectating
from cogs.turn.tidier import Tidier


def build(bot: Blightwood) -> Feature:
    poster = BoardPoster(bot.services, bot.jobs, bot.sender, Tidier(bot))
    bot.dispatcher.hooks = TurnHooks(bot)
    return Feature(
        [TurnCommands, TurnButtons, Endings, Spectating, MatchJobs],
        [poster, PrivateMatches(bot), BoardExtras()],
        doors=[WATCH],
        waiting=waiting_turns,
        help=["commands-turn.play", "commands-turn.watch", "commands-turn.admins"],
    )
