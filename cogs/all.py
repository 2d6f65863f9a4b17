"""Every cog of the bot."""

from typing import Final

from cogs.about import About
from cogs.armies import Armies
from cogs.avoiding import Avoiding
from cogs.challenges import Challenges
from cogs.emojis import Emojis
from cogs.endings import Endings
from cogs.gateway_events import GatewayEvents
from cogs.heartbeat import Heartbeat
from cogs.help import Help
from cogs.ladder import Ladder
from cogs.match_jobs import MatchJobs
from cogs.notices import Notices
from cogs.profile import Profiles
from cogs.puzzle_posts import PuzzlePosts
from cogs.puzzles import Puzzles
from cogs.replays import Replays
from cogs.reviews import Reviews
from cogs.scheduler import Scheduler
from cogs.seeks import Seeks
from cogs.settings import Settings
from cogs.spectating import Spectating
from cogs.tournament_buttons import TournamentButtons
from cogs.tournament_jobs import TournamentJobs
from cogs.tournaments import Tournaments
from cogs.turn_buttons import TurnButtons
from cogs.turn_commands import TurnCommands
from cogs.tutorial import Tutorial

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
