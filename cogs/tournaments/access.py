"""Which tournament an interaction means, and whether its user may see it or run it."""

from collections.abc import Callable

import discord

from arena.tournaments import refusals
from arena.tournaments.model import Heading, State, Tournament
from arena.tournaments.service import TournamentService
from client.context import Context
from ui.parsing.choices import Suggestion, containing
from ui.text import plain


def check_organiser(ctx: Context) -> None:
    if not _is_organiser(ctx):
        raise refusals.OrganisersOnly


def check_moderator(ctx: Context) -> None:
    """An organiser passes too."""
    if not ctx.has_permission("manage_messages", "moderate_members"):
        check_organiser(ctx)


class TournamentFinder:
    """A tournament exists only for those who can see its channel."""

    def __init__(self, tournaments: TournamentService) -> None:
        self._tournaments = tournaments

    async def by_id(self, ctx: Context, tournament_id: int) -> Tournament:
        tournament = await self._tournaments.get(tournament_id)
        if not _can_see(ctx, tournament):
            raise refusals.NoTournament
        return tournament

    async def to_read(self, ctx: Context, name: str | None) -> Tournament:
        """With no name, the one that the user is playing in or looking at."""
        found = await self._candidates(ctx, name)
        entered = await self._tournaments.entered_by(ctx.player.id)
        # Of those that have finished in a channel, only the last is still being looked at.
        last = {each.place.channel: each for each in found[::-1] if each.state == "finished"}
        found = [each for each in found if each.state != "finished" or each in last.values()]

        def relevance(each: Heading) -> tuple[bool, ...]:
            own, here, running = each.id in entered, _is_here(ctx, each), each.state == "running"
            own, started = own and each.state != "cancelled", each.round > 0
            return own and running, here and running, own, here and started, started, here

        return await self._tournaments.get(max(found, key=relevance).id)

    async def to_run(self, ctx: Context, name: str | None, *states: State) -> Tournament:
        """For an organiser's act that needs one of these states. It asks rather than guess."""
        check_organiser(ctx)
        found = await self._candidates(ctx, name)
        return await self._only(ctx, _narrow(found, lambda each: each.state in states))

    async def to_correct(self, ctx: Context, name: str | None) -> Tournament:
        """The same for an act on a line of the standings."""
        found = await self._candidates(ctx, name)
        return await self._only(ctx, _narrow(found, lambda t: t.state in ("running", "finished")))

    async def with_player(
        self, ctx: Context, name: str | None, user: int, *, started: bool
    ) -> tuple[Tournament, int]:
        """The same for an act on one player, with their entrant number."""
        found = await self._candidates(ctx, name)
        entered = await self._tournaments.entered_by(user)
        found = _narrow(found, lambda each: each.id in entered and each.state != "cancelled")
        found = _narrow(found, lambda each: each.state != "open" or not started)
        tournament = await self._only(ctx, _narrow(found, lambda each: each.state == "running"))
        return tournament, await self._tournaments.entrant_number(tournament, user)

    async def suggestions(self, ctx: Context, typed: str) -> list[Suggestion]:
        recent = _visible(ctx, await self._tournaments.latest(ctx.place.server))
        return [pair for pair in map(_suggestion, recent) if containing(typed, [("", pair[1])])]

    async def _candidates(self, ctx: Context, name: str | None) -> list[Heading]:
        """Newest first: those with the name, or the one whose thread this is, or else all."""
        recent = _visible(ctx, await self._tournaments.latest(ctx.place.server))
        if name:
            found = _visible(ctx, await self._tournaments.latest(ctx.place.server, name))
            # A suggestion sends its value, which is an id. A phone may send its label instead.
            found = found or [each for each in recent if name.strip() in _suggestion(each)]
            if not found:
                raise refusals.UnknownTournament(name)
            return found
        if not recent:
            raise refusals.NoTournament
        own = await self._tournaments.played_in(ctx.place)
        return _narrow(recent, lambda each: each.id in own)

    async def _only(self, ctx: Context, found: list[Heading]) -> Tournament:
        """The one that is meant. Of the finished ones, only the newest is considered."""
        found = _narrow(found, lambda each: _is_here(ctx, each))
        found = [t for t in found if not t.over] + [t for t in found if t.over][:1]
        if len(found) > 1:
            raise refusals.WhichTournament(", ".join(each.name for each in found))
        return await self._tournaments.get(found[0].id)


def _narrow(found: list[Heading], fits: Callable[[Heading], bool]) -> list[Heading]:
    return list(filter(fits, found)) or found


def _suggestion(tournament: Heading) -> Suggestion:
    """The date tells apart the tournaments that share a name."""
    made = discord.utils.snowflake_time(tournament.id)
    return str(tournament.id), f"{plain(tournament.name)} · {made:%Y-%m-%d}"


def _is_here(ctx: Context, tournament: Heading) -> bool:
    return tournament.place.channel in (ctx.place.channel, ctx.place.parent)


def _is_organiser(ctx: Context) -> bool:
    return ctx.has_permission("manage_guild", "manage_events")


def _can_see(ctx: Context, tournament: Heading) -> bool:
    guild, place = ctx.interaction.guild, tournament.place
    if guild and guild.id == place.server and guild.get_channel(place.channel) is None:
        # Its channel was deleted, and somebody must still be able to export or cancel it.
        return _is_organiser(ctx)
    return _is_here(ctx, tournament) or ctx.can_see(place, playing=False)


def _visible(ctx: Context, tournaments: list[Heading]) -> list[Heading]:
    return [each for each in tournaments if _can_see(ctx, each)]
