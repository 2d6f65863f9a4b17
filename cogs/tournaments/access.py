"""Which tournament an interaction means, and whether its user may see it or run it."""

import discord

from arena.tournaments import refusals
from arena.tournaments.model import Heading, Tournament
from arena.tournaments.service import TournamentService
from client.context import Context
from ui.parsing.choices import Suggestion, containing
from ui.text import plain


def check_organiser(ctx: Context) -> None:
    if not _is_organiser(ctx):
        raise refusals.OrganisersOnly


class TournamentFinder:
    """A tournament exists only for those who can see its channel."""

    def __init__(self, tournaments: TournamentService) -> None:
        self._tournaments = tournaments

    async def by_id(self, ctx: Context, tournament_id: int) -> Tournament:
        tournament = await self._tournaments.get(tournament_id)
        if not _can_see(ctx, tournament):
            raise refusals.NoTournament
        return tournament

    async def named(self, ctx: Context, name: str | None) -> Tournament:
        """The newest with this name, or the server's newest."""
        found = _visible(ctx, await self._tournaments.latest(ctx.place.server, name))
        if name and not found:
            # A suggestion sends its value, which is an id. A phone may send its label instead.
            recent = _visible(ctx, await self._tournaments.latest(ctx.place.server))
            found = [each for each in recent if name.strip() in _suggestion(each)]
        if not found:
            raise refusals.UnknownTournament(name) if name else refusals.NoTournament
        return await self._tournaments.get(found[0].id)

    async def to_run(self, ctx: Context, name: str | None) -> Tournament:
        """For an organiser's act, which must not fall on a tournament that they did not mean."""
        check_organiser(ctx)
        unfinished = _visible(ctx, await self._tournaments.unfinished(ctx.place.server))
        if name or not unfinished:
            return await self.named(ctx, name)
        found = [each for each in unfinished if _is_here(ctx, each)] or unfinished
        if len(found) > 1:
            raise refusals.WhichTournament(", ".join(each.name for each in found))
        return await self._tournaments.get(found[0].id)

    async def suggestions(self, ctx: Context, typed: str) -> list[Suggestion]:
        recent = _visible(ctx, await self._tournaments.latest(ctx.place.server))
        return [pair for pair in map(_suggestion, recent) if containing(typed, [("", pair[1])])]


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
