"""Every cog of the bot."""

from typing import Final

from cogs.armies import Armies
from cogs.challenges import Challenges
from cogs.endings import Endings
from cogs.gateway_events import Caretaker
from cogs.help import Learning
from cogs.ladder import Ladder
from cogs.replays import Replays
from cogs.scheduler import Clock
from cogs.settings import Admin
from cogs.spectating import Watching
from cogs.turn_buttons import Taps
from cogs.turn_commands import Play

COGS: Final = (
    *(Challenges, Play, Taps, Endings, Watching, Learning),
    *(Armies, Ladder, Replays, Admin, Caretaker, Clock),
)
