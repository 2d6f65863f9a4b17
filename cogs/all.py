"""Every cog of the bot."""

from typing import Final

from cogs.armies.cog import Armies
from cogs.avoiding.cog import Avoiding
from cogs.challenges.cog import Challenges
from cogs.help.cog import Help
from cogs.ladder.cog import Ladder
from cogs.ladder.profiles import Profiles
from cogs.notices.cog import Notices
from cogs.puzzles.cog import Puzzles
from cogs.puzzles.posts import PuzzlePosts
from cogs.replays.cog import Replays
from cogs.reviews.cog import Reviews
from cogs.seeks.cog import Seeks
from cogs.settings.about import About
from cogs.settings.cog import Settings
from cogs.system.emojis import Emojis
from cogs.system.gateway_events import GatewayEvents
from cogs.system.heartbeat import Heartbeat
from cogs.system.scheduler import Scheduler
from cogs.tournaments.buttons import TournamentButtons
from cogs.tournaments.commands import Tournaments
from cogs.tournaments.jobs import TournamentJobs
from cogs.turn.buttons import TurnButtons
from cogs.turn.commands import TurnCommands
from cogs.turn.endings import Endings
from cogs.turn.jobs import MatchJobs
from cogs.turn.spectating import Spectating
from cogs.tutorial.cog import Tutorial

COGS: Final = (
    About,
    Armies,
    Avoiding,
    Challenges,
    Emojis,
    Endings,
    GatewayEvents,
    Heartbeat,
    Help,
    Ladder,
    MatchJobs,
    Notices,
    Profiles,
    PuzzlePosts,
    Puzzles,
    Replays,
    Reviews,
    Seeks,
    Settings,
    Spectating,
    TournamentButtons,
    TournamentJobs,
    Tournaments,
    TurnButtons,
    TurnCommands,
    Tutorial,
    Scheduler,
)
