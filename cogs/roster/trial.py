"""**Try it**: a private match against the computer, with a draft's heroes."""

from random import Random
from typing import Final

from msgspec.structs import replace

from arena.matches.model import Match, Private, Seated
from arena.rosters.armies import army_with, map_for, recruits
from client.cog import component
from client.context import Context
from cogs.roster.base import RosterCog
from cogs.roster.drafts import check_manager
from cogs.roster.model import heroes_to_try
from cogs.roster.routes import ShowDraft, TryDraft
from cogs.turn.private import PrivateMatches
from cogs.turn.private_mode import PrivateMode
from engine.setups import Setup, new_game
from ui.i18n import Translator
from ui.message import MAIN, Button, Message
from ui.text import lines

_SOME: Final = "some"
"""The tag of a trial that has no room for all the changed heroes."""


class TrialMode(PrivateMode):
    kind = "trial"

    def title(self, words: Translator, match: Seated) -> str:
        return words("roster-trial")

    async def board(self, ctx: Context, match: Match, usual: Message) -> Message:
        if match.private and match.private.tag == _SOME and match.game.number == 1:
            return replace(usual, text=lines(usual.text, ctx.words("roster-trial.some")))
        return usual

    def next_steps(self, words: Translator, match: Match) -> list[Button]:
        return [Button(words("button-show-draft"), ShowDraft(), MAIN)]


class Trials(RosterCog):
    @component
    async def try_draft(self, ctx: Context, route: TryDraft) -> None:
        """Both sides have the changed heroes. If one army cannot hold them, north has the rest."""
        check_manager(ctx)
        if (proposal := await self._proposal(ctx)) is None:
            return
        roster, seed = proposal.new, ctx.id
        kinds = recruits(roster, heroes_to_try(proposal.old, roster))
        Random(seed).shuffle(kinds)
        tiles = map_for(roster, kinds)
        south = north = army_with(roster, kinds, seed, tiles)
        if rest := [kind for kind in kinds if kind not in dict(south)]:
            north = army_with(roster, rest, seed, tiles)
        private = Private(TrialMode.kind, _SOME if set(rest) - dict(north).keys() else "")
        units = new_game(roster, south, north, "south", tiles).units
        setup = Setup(tuple(units.values()), "south", tiles)
        await self.services[PrivateMatches].start(
            ctx, private, setup, level="normal", roster=roster, replace=True
        )
