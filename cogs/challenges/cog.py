"""Challenges: making, accepting and declining one, and asking for a rematch."""

import contextlib

import discord
from discord import app_commands
from msgspec.structs import replace

from ai import LEVELS, Level
from arena.armies.edits import check_fit
from arena.armies.model import ArmySettings
from arena.armies.service import ArmyService
from arena.challenges.model import (
    ArchiveThread,
    Challenge,
    CloseInvitation,
    LapseChallenge,
    PostChallenge,
    invitation_key,
)
from arena.challenges.refusals import NobodyElseHere
from arena.challenges.service import Lobby, check_acceptor
from arena.matches import refusals as arena_refusals
from arena.matches.history import army_of
from arena.matches.model import FORGOTTEN, Destination, Terms
from arena.matches.pace import Pace
from arena.rosters.service import preset_or_default
from arena.seeks.service import SeekService
from client import channels
from client.autocomplete import autocomplete
from client.bot import Blightwood
from client.cog import Cog, command, component, job
from client.context import Context
from client.errors import SEND_FAILURES
from cogs.armies.lookup import army_names
from cogs.armies.names import own_army
from cogs.armies.views import fingerprint
from cogs.challenges.flow import ChallengeFlow
from cogs.challenges.routes import (
    Accept,
    AcceptWithArmy,
    BringArmy,
    Decline,
    MoveToThread,
    PlayComputer,
    PlayLevel,
    Rematch,
    ViewArmy,
    WithdrawAll,
)
from cogs.challenges.views import army_choice, closed
from engine.board import ENEMY
from ui import refusals
from ui.parsing.choices import Suggestion


class Challenges(Cog):
    def __init__(self, bot: Blightwood) -> None:
        super().__init__(bot)
        self._lobby = bot.services[Lobby]
        self._flow = ChallengeFlow(bot)

    @autocomplete
    async def _armies(self, ctx: Context, typed: str) -> list[Suggestion]:
        return (await army_names(ctx)).suggestions(ctx.words, typed)

    @app_commands.autocomplete(army=_armies)
    @command
    async def challenge(
        self,
        ctx: Context,
        opponent: discord.User | None = None,
        army: str | None = None,
        pace: Pace | None = None,
        level: Level | None = None,
        friendly: bool = False,
    ) -> None:
        computer = self._flow.computer.id
        rival = opponent.id if opponent else computer if level or ctx.place.is_dm else None
        if rival == ctx.player.id:
            raise refusals.SelfChallenge
        if opponent and opponent.bot and rival != computer:
            raise refusals.BotChallenge
        if ctx.place.is_dm and rival != computer:
            raise NobodyElseHere
        if level and rival != computer:
            raise refusals.LevelNeedsComputer
        name, chosen = (await army_names(ctx)).read(
            army or preset_or_default(ctx.roster, ctx.settings.of(ArmySettings).army)
        )
        check_fit(ctx.roster, name, chosen)
        preset = name if ctx.roster.armies.get(name) is chosen else None
        if rival == computer:
            terms, level = Terms(pace or "relaxed", preset), level or LEVELS[0]
        else:
            terms = Terms(pace or ctx.settings.pace, preset, friendly=friendly)
        if not name and rival != computer:
            # Discord can show everyone the options of a command that has a public reply.
            await ctx.reply_private(ctx.words("army-code-hidden"))
        await self._flow.issue(ctx, rival, terms, chosen, level=level)

    @component
    async def play_the_computer(self, ctx: Context, route: PlayComputer) -> None:
        await self.play_a_level(ctx, PlayLevel(LEVELS[0]))

    @component
    async def play_a_level(self, ctx: Context, route: PlayLevel) -> None:
        preset = preset_or_default(ctx.roster, "skirmish")
        terms, army = Terms("relaxed", preset), ctx.roster.armies[preset]
        await self._flow.issue(ctx, self._flow.computer.id, terms, army, level=route.level)

    @component
    async def rematch(self, ctx: Context, route: Rematch) -> None:
        match = await ctx.match_here(route.match_id)
        side = match.side_of(ctx.player.id)
        if side is None:
            raise arena_refusals.NotPlaying
        if match.running:
            raise refusals.StillRunning
        terms = replace(match.terms, first=None, no_show=None)
        if match.has_own_place(side):
            terms = replace(terms, no_show="void")
        level = match.level
        if route.harder and level:
            level = LEVELS[min(LEVELS.index(level) + 1, len(LEVELS) - 1)]
        army = army_of((await self.services.matches.history(match)).opening, side)
        check_fit(ctx.roster, terms.preset or ctx.player.name, army)
        rival = match.players[ENEMY[side]].id
        if match.has_own_place(side):
            await self._flow.issue_elsewhere(ctx, match, side, terms, army)
        else:
            await self._flow.issue(
                ctx, None if rival == FORGOTTEN else rival, terms, army, match.id, level
            )

    @component
    async def move_to_thread(self, ctx: Context, route: MoveToThread) -> None:
        channel, user = ctx.place.channel, ctx.player.id
        challenge = await self._lobby.find(route.challenge_id, channel)
        await channels.check_channel(ctx, challenge.terms.pace, for_thread=True)
        await self._flow.publish(ctx, await self._lobby.move_to_thread(challenge.id, channel, user))
        await ctx.dismiss_source()

    @component
    async def choose_army(self, ctx: Context, route: BringArmy) -> None:
        await self._show_army(ctx, ViewArmy(route.challenge_id))

    @component
    async def view_army(self, ctx: Context, route: ViewArmy) -> None:
        await self._show_army(ctx, route)

    @component
    async def accept(self, ctx: Context, route: Accept) -> None:
        challenge, army = await self._open_to(ctx, route.challenge_id), None
        if route.army:
            name, army = (await army_names(ctx)).read(own_army(route.army))
            check_fit(ctx.roster, name, army)
        await self._flow.accept(ctx, challenge, army, route)

    @component
    async def accept_with_army(self, ctx: Context, route: AcceptWithArmy) -> None:
        challenge = await self._open_to(ctx, route.challenge_id)
        name, army = (await army_names(ctx)).read(route.army)
        if fingerprint(army) != route.shown:
            changed = ViewArmy(challenge.id, army=route.army)
            await self._show_army(ctx, changed, ctx.words("ask-army.changed"))
            return
        check_fit(ctx.roster, name, army)
        await self._flow.accept(ctx, challenge, army, route)

    @component
    async def decline(self, ctx: Context, route: Decline) -> None:
        challenge = await self._lobby.decline(route.challenge_id, ctx.place.channel, ctx.player)
        assert challenge.closed
        note = closed(ctx.public_words, challenge.closed, challenge.challenger.name)
        # The same edit is also a job, so it is made even if this reply fails.
        with contextlib.suppress(*SEND_FAILURES):
            await ctx.edit_source(note)

    @component
    async def withdraw_all(self, ctx: Context, route: WithdrawAll) -> None:
        await self._lobby.withdraw_all(ctx.player.id)
        await ctx.replace_private(ctx.words("challenges-withdrawn"))

    @job
    async def post_challenge(self, job: PostChallenge) -> None:
        await self._flow.post(job, None)

    @job
    async def lapse(self, job: LapseChallenge) -> None:
        await self._lobby.lapse(job)
        self.bot.jobs.start_soon(invitation_key(job.challenge))

    @job
    async def close_invitation(self, job: CloseInvitation) -> None:
        words = await self.services.words_at(Destination(job.place, language=job.language))
        note = closed(words, job.how, job.challenger, job.thread)
        await self.bot.sender.edit_at(job.place, job.message, note)

    @job
    async def archive_thread(self, job: ArchiveThread) -> None:
        """Open threads count against a server's cap. Only the bot's own idle ones are archived."""
        if await self.services.matches.is_busy(job.thread):
            return
        thread = await self.bot.fetch_channel(job.thread)
        if not isinstance(thread, discord.Thread) or thread.owner_id != self._flow.computer.id:
            return
        # An offer's buttons need an open thread.
        offers = await self._lobby.open_on(thread.guild.id)
        places = [challenge.place for challenge in offers]
        places += [s.home.place for s in await self.services[SeekService].queue.on(thread.guild.id)]
        if all(place.channel != thread.id for place in places):
            await thread.edit(archived=True)

    async def _open_to(self, ctx: Context, challenge_id: int) -> Challenge:
        challenge = await self._lobby.find(challenge_id, ctx.place.channel)
        check_acceptor(challenge, ctx.player.id)
        return challenge

    async def _show_army(self, ctx: Context, route: ViewArmy, note: str = "") -> None:
        challenge = await self._open_to(ctx, route.challenge_id)
        if not route.army:
            route = replace(route, army=preset_or_default(ctx.roster, challenge.default_army))
        _, army = (await army_names(ctx)).read(route.army)
        roster, saved = ctx.roster, await self.services[ArmyService].saved(ctx.player.id)
        await ctx.replace_private(army_choice(ctx.words, roster, saved, route, army, note))
