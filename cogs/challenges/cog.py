"""Challenges: making, accepting and declining one, and asking for a rematch."""

import contextlib
from typing import Any

import discord
from discord import app_commands
from msgspec.structs import replace

from ai import LEVELS, Level
from arena.armies.code import encode_army
from arena.armies.edits import check_fit
from arena.armies.model import ArmySettings, LineUp
from arena.armies.presets import (
    is_random,
    mixable_or_default,
)
from arena.challenges.armies import rematch_line_up
from arena.challenges.model import (
    ArchiveThread,
    Challenge,
    CloseInvitation,
    LapseChallenge,
    PostChallenge,
    invitation_key,
)
from arena.challenges.refusals import ArmyNeedsComputer, NobodyElseHere
from arena.challenges.service import Lobby, check_acceptor
from arena.matches import refusals as arena_refusals
from arena.matches.model import FORGOTTEN, Destination, Terms
from arena.matches.pace import Pace
from arena.seeks.service import SeekService
from client import channels
from client.autocomplete import autocomplete
from client.bot import Blightwood
from client.cog import Cog, command, component, job
from client.context import Context
from client.errors import SEND_FAILURES
from cogs.armies.lookup import army_names, army_to_bring, line_up
from cogs.armies.views import fingerprint
from cogs.challenges.doors import friend_panel
from cogs.challenges.flow import ChallengeFlow
from cogs.challenges.private_offers import PrivateOffers
from cogs.challenges.routes import (
    Accept,
    ChallengeFriend,
    ChooseFriend,
    Decline,
    MoveToThread,
    Rematch,
    ViewArmy,
    WithdrawAll,
)
from cogs.challenges.views import army_choice, closed
from engine import Roster
from engine.board import ENEMY
from engine.roster import Army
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

    @app_commands.autocomplete(army=_armies, computer_army=_armies)
    @command
    async def challenge(
        self,
        ctx: Context,
        opponent: discord.User | None = None,
        army: str | None = None,
        pace: Pace | None = None,
        level: Level | None = None,
        friendly: bool = False,
        computer_army: str | None = None,
    ) -> None:
        computer, alone = self._flow.computer.id, level or computer_army or ctx.place.is_dm
        rival = opponent.id if opponent else computer if alone else None
        if rival == ctx.player.id:
            raise refusals.SelfChallenge
        if opponent and opponent.bot and rival != computer:
            raise refusals.BotChallenge
        if ctx.place.is_dm and rival != computer:
            raise NobodyElseHere
        if level and rival != computer:
            raise refusals.LevelNeedsComputer
        if computer_army and rival != computer:
            raise ArmyNeedsComputer
        chosen = await line_up(ctx, army, computer_army)
        if rival == computer:
            await self._challenge_computer(ctx, chosen, pace or "relaxed", level or LEVELS[0])
            return
        if chosen.from_code:
            # Discord can show everyone the options of a command that has a public reply.
            await ctx.reply_private(ctx.words("army-code-hidden"))
        terms = Terms(pace or ctx.settings.pace, chosen.preset, friendly=friendly)
        await self._flow.issue(ctx, _offer(ctx, rival, terms, chosen.south, None))

    @component
    async def choose_friend(self, ctx: Context, route: ChooseFriend) -> None:
        await ctx.replace_private(friend_panel(ctx, route.preset))

    @component
    async def challenge_friend(self, ctx: Context, route: ChallengeFriend) -> None:
        data: dict[str, Any] = dict(ctx.interaction.data or {})
        friend: dict[str, Any] = next(iter(data.get("resolved", {}).get("users", {}).values()), {})
        rival = int(friend["id"]) if friend else None
        if ctx.place.is_dm:
            raise NobodyElseHere
        if rival == ctx.player.id:
            raise refusals.SelfChallenge
        chosen = await line_up(ctx, route.preset)
        if rival == self._flow.computer.id:
            await self._challenge_computer(ctx, chosen, "relaxed", ctx.preferences.level)
        elif friend.get("bot"):
            raise refusals.BotChallenge
        else:
            terms = Terms(ctx.settings.pace, chosen.preset)
            await self._flow.issue(ctx, _offer(ctx, rival, terms, chosen.south, None))

    @component
    async def rematch(self, ctx: Context, route: Rematch) -> None:
        match = await ctx.match_here(route.match_id)
        side = match.side_of(ctx.player.id)
        if match.private or match.terms.arena:
            raise refusals.UnknownControl  # Their results do not have this button.
        if side is None:
            raise arena_refusals.NotPlaying
        if match.running:
            raise refusals.StillRunning
        apart, level = match.has_own_place(side), match.level
        terms = replace(match.terms, first=None, no_show="void" if apart else None)
        if route.harder and level:
            level = LEVELS[min(LEVELS.index(level) + 1, len(LEVELS) - 1)]
        opening = (await self.services.matches.history(match)).opening
        roster = await self.services.rosters.of(match.server) if apart else ctx.roster
        chosen, rival = (
            rematch_line_up(roster, terms.preset, opening, side),
            match.players[ENEMY[side]].id,
        )
        check_fit(roster, chosen.preset or ctx.player.name, chosen.south)
        terms = replace(terms, preset=chosen.preset)
        offer = replace(_offer(ctx, None, terms, chosen.south, level, roster), rematch_of=match.id)
        if rival != FORGOTTEN:
            theirs = None if chosen.preset else encode_army(chosen.north)
            offer = replace(offer, opponent=rival, opponent_army=theirs)
        if apart:
            await self._flow.issue_elsewhere(ctx, offer, match, side)
        else:
            await self._flow.issue(ctx, offer)

    @component
    async def move_to_thread(self, ctx: Context, route: MoveToThread) -> None:
        channel, user = ctx.place.channel, ctx.player.id
        challenge = await self._lobby.find(route.challenge_id, channel)
        await channels.check_channel(ctx, challenge.terms.pace, for_thread=True)
        moved = await self._lobby.move_to_thread(challenge.id, channel, user)
        if moved.id == challenge.id:
            await self._flow.publish(ctx, moved)
        else:
            await self._flow.accept(ctx, moved, None, Accept(moved.id, in_thread=True))
        await ctx.dismiss_source()

    @component
    async def view_army(self, ctx: Context, route: ViewArmy) -> None:
        await self._show_army(ctx, route)

    @component
    async def accept(self, ctx: Context, route: Accept) -> None:
        challenge, army = await self._open_to(ctx, route.challenge_id), None
        if route.shown:
            roster = await self.services.rosters.of(challenge.server)
            name, army = await army_to_bring(ctx, roster, route.chosen)
            if fingerprint(army) != route.shown:
                changed = ViewArmy(challenge.id, army=route.chosen)
                await self._show_army(ctx, changed, ctx.words("ask-army.changed"))
                return
            check_fit(roster, name, army)
        elif challenge.needs_army:
            await self._show_army(ctx, ViewArmy(challenge.id))
            return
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
        await self._lobby.withdraw(ctx.player.id)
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
        await self.services[PrivateOffers].close(job.challenge, "challenge-closed.erased")
        if job.message:
            words = await self.services.words_at(Destination(job.place, language=job.language))
            kept = await self._lobby.get(job.challenge)
            note = closed(words, job.how, kept.challenger.name, job.thread) if kept else None
            await self.bot.sender.edit(job.place, job.message, note or closed(words, "erased", ""))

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

    @Cog.listener()
    async def on_settings_change(self, server: int) -> None:
        await self._lobby.close_stale(server)

    async def _challenge_computer(
        self, ctx: Context, chosen: LineUp, pace: Pace, level: Level
    ) -> None:
        offer = _offer(ctx, self._flow.computer.id, Terms(pace, chosen.preset), chosen.south, level)
        theirs = None if chosen.preset else encode_army(chosen.north)
        await self._flow.issue(ctx, replace(offer, opponent_army=theirs))

    async def _open_to(self, ctx: Context, challenge_id: int) -> Challenge:
        if ctx.place.reply_only and await self._lobby.get(challenge_id) is None:
            # Here a message can be edited only in answer to a tap, so this one is still open.
            with contextlib.suppress(*SEND_FAILURES):
                await ctx.edit_source(closed(ctx.public_words, "erased", ""))
        challenge = await self._lobby.find(challenge_id, ctx.place.channel)
        check_acceptor(challenge, ctx.player.id)
        return challenge

    async def _show_army(self, ctx: Context, route: ViewArmy, note: str = "") -> None:
        challenge = await self._open_to(ctx, route.challenge_id)
        await self._lobby.check_not_stale(challenge.id)
        roster = await self.services.rosters.of(challenge.server)
        if not route.army:
            route = replace(route, army=mixable_or_default(roster, challenge.default_army))
        names = await army_names(ctx)
        _, army = await army_to_bring(ctx, roster, route.army)
        choice = army_choice(ctx.words, roster, names.saved, route, army, note)
        await self.services[PrivateOffers].show(ctx, challenge.id, choice)


def _offer(
    ctx: Context,
    rival: int | None,
    terms: Terms,
    army: Army,
    level: Level | None,
    roster: Roster | None = None,
) -> Challenge:
    code = "" if is_random(roster or ctx.roster, terms.preset) else encode_army(army)
    return Challenge(
        *(ctx.id, ctx.place, ctx.player, rival, terms, code, False),
        language=ctx.place_language,
        default_army=ctx.settings.of(ArmySettings).army,
        level=level,
        allowed=ctx.settings.channels,
    )
