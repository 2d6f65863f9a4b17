"""What playing a match adds to the bot."""

from client.bot import Blightwood
from client.feature import Feature
from cogs.turn.buttons import TurnButtons
from cogs.turn.commands import TurnCommands
from cogs.turn.endings import Endings
from cogs.turn.flow import what_just_happened
from cogs.turn.jobs import MatchJobs
from cogs.turn.poster import BoardPoster
from cogs.turn.spectating import Spectating
from cogs.turn.tidier import Tidier


def build(bot: Blightwood) -> Feature:
    tidier = Tidier(bot.sender, bot.is_crowded)
    poster = BoardPoster(bot.services, bot.jobs, bot.sender, tidier)
    bot.task_sets.append(tidier.pending_tasks)
    bot.dispatcher.after_handler.append(poster.deliver_pending)
    bot.dispatcher.latest_news.append(what_just_happened)
    return Feature(
        [TurnCommands, TurnButtons, Endings, Spectating, MatchJobs],
        [poster],
        help=["commands-turn.play", "commands-turn.watch", "commands-turn.admins"],
    )
