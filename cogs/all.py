"""Every cog of the bot."""

from typing import Final

from cogs.admin import Admin
from cogs.armies import Armies
from cogs.caretaker import Caretaker
from cogs.challenges import Challenges
from cogs.clock import Clock
from cogs.endings import Endings
from cogs.ladder import Ladder
from cogs.learning import Learning
from cogs.play import Play
from cogs.replays import Replays
from cogs.taps import Taps
from cogs.watching import Watching

COGS: Final = (
    *(Challenges, Play, Taps, Endings, Watching, Learning),
    *(Armies, Ladder, Replays, Admin, Caretaker, Clock),
)
