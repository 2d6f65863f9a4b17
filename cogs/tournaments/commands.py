"""The `/tournament` commands."""

import functools
from collections.abc import Callable
from typing import Final

import discord
from discord import app_commands

from arena.armies.refusals import BadArmyCode, SeveralArmyCodes, UnknownArmy
from arena.matches.pace import Pace
from arena.tournaments import entries, refusals, rounds
from arena.tournaments.director import default_army
from arena.tournaments.jobs import Announcement, Notice, ShowTournament
from arena.tournaments.model import Format, Tournament
from arena.tournaments.results import Ruling
from arena.tournaments.service import TournamentService
from client import channels
from client.autocomplete import autocomplete
from client.bot import Blightwood
from client.cog import Cog, subcommand
from client.context import Context
from cogs.armies.names import ArmyNames
from cogs.tournaments.access import TournamentFinder, check_organiser
from cogs.tournaments.poster import TournamentPoster
from cogs.tournaments.routes import CancelTournament
from cogs.tournaments.times import read_start
from cogs.tournaments.views import pages as view
from cogs.tournaments.views.export import table_csv
from ui.message import DANGER, Attachment, Button, Message
from ui.parsing.choices import Suggestion, containing
from ui.routes import Cancel
from ui.text import quoted

_PERMISSIONS: Final = (
    *("view_channel", "send_messages", "attach_files", "embed_links"),
    *("create_public_threads", "send_messages_in_threads"),
)


class Tournaments(Cog):
    group = app_commands.Group(
        name="tournament",
        description="…",
        allowed_contexts=app_commands.AppCommandContext(guild=True),
        allowed_installs=app_commands.AppInstallationType(guild=True),
    )

    def __init__(self, bot: Blightwood) -> None:
        super().__init__(bot)
        self._tournaments = bot.services[TournamentService]
        self._finder = TournamentFinder(self._tournaments)
        self._poster = TournamentPoster(bot)

    @autocomplete
    async def _names(self, ctx: Context, typed: str) -> list[Suggestion]:
        return await self._finder.suggestions(ctx, typed)

    @autocomplete
    async def _armies(self, ctx: Context, typed: str) -> list[Suggestion]:
        own = containing(typed, [("own", ctx.words("tournament-own-armies.choice"))])
        return [*own, *self._presets(ctx).suggestions(ctx.words, typed)]

    @app_commands.autocomplete(army=_armies)
    @subcommand(group)
    async def create(
        self,
        ctx: Context,
        name: str,
        format: Format = "swiss",
        pace: Pace | None = None,
        army: str | None = None,
        rounds: int | None = None,
        starts: str | None = None,
    ) -> None:
        check_organiser(ctx)
        if not channels.is_allowed(ctx):
            allowed = ", ".join(f"<#{channel}>" for channel in channels.allowed_channels(ctx))
            await ctx.reply_private(ctx.words("wrong-channel", channels=allowed))
            return
        _check_channel(ctx)
        start = read_start(starts, self.services.now(), self.services.languages) if starts else None
        draft = Tournament(
            ctx.id,
            ctx.place,
            name,
            format=format,
            pace=pace or ctx.settings.pace,
            preset=self._preset(ctx, army) if army else default_army(ctx.roster),
            rounds=rounds,
            next_round_at=start.at if start else None,
        )
        show = ShowTournament((await self._tournaments.create(draft)).id)
        await self.bot.jobs.run_now(show.key, functools.partial(self._poster.show, show, ctx))
        if start and start.zone_assumed:
            await ctx.reply_private(ctx.words("tournament-time-utc"))

    @app_commands.autocomplete(name=_names)
    @subcommand(group)
    async def standings(self, ctx: Context, name: str | None = None) -> None:
        tournament = await self._finder.named(ctx, name)
        await ctx.reply_private(view.private(ctx.words, tournament, ctx.player.id))

    @app_commands.autocomplete(name=_names)
    @subcommand(group)
    async def export(self, ctx: Context, name: str | None = None) -> None:
        tournament = await self._finder.named(ctx, name)
        file = Attachment("tournament.csv", table_csv(ctx.words, tournament))
        text = ctx.words("tournament-export", name=quoted(tournament.name))
        await ctx.reply_private(Message(text, [file]))

    @app_commands.autocomplete(name=_names)
    @subcommand(group)
    async def result(
        self,
        ctx: Context,
        player: discord.User,
        outcome: Ruling,
        round: int | None = None,
        name: str | None = None,
    ) -> None:
        tournament = await self._finder.to_run(ctx, name)
        update = await self._tournaments.rule(
            tournament.id, player.id, outcome, round, ctx.player.id
        )
        await self._poster.report(ctx, update)

    @app_commands.autocomplete(name=_names)
    @subcommand(group)
    async def remove(self, ctx: Context, player: discord.User, name: str | None = None) -> None:
        await self._act(ctx, name, "removed", lambda t: entries.remove(t, player.id), player)

    @app_commands.autocomplete(name=_names)
    @subcommand(group)
    async def restore(self, ctx: Context, player: discord.User, name: str | None = None) -> None:
        await self._act(ctx, name, "restored", lambda t: entries.restore(t, player.id), player)

    @app_commands.autocomplete(name=_names)
    @subcommand(group)
    async def pause(self, ctx: Context, name: str | None = None) -> None:
        await self._act(ctx, name, "paused", rounds.pause)

    @app_commands.autocomplete(name=_names)
    @subcommand(group)
    async def resume(self, ctx: Context, name: str | None = None) -> None:
        await self._act(ctx, name, "resumed", rounds.resume)

    @app_commands.autocomplete(name=_names)
    @subcommand(group)
    async def cancel(self, ctx: Context, name: str | None = None) -> None:
        tournament, words = await self._finder.to_run(ctx, name), ctx.words
        if tournament.over:
            raise refusals.TournamentOver
        buttons = [
            Button(words("tournament-button.confirm"), CancelTournament(tournament.id), DANGER),
            Button(words("tournament-button.keep"), Cancel()),
        ]
        question = words("tournament-ask-cancel", name=quoted(tournament.name))
        await ctx.reply_private(Message(question, rows=[buttons]))

    async def _act(
        self,
        ctx: Context,
        name: str | None,
        topic: Announcement,
        change: Callable[[Tournament], Tournament],
        player: discord.User | None = None,
    ) -> None:
        tournament = await self._finder.to_run(ctx, name)
        entrant = entries.find_entrant(tournament, player.id).number if player else None
        notice = Notice(topic, ctx.player.id, entrant)
        await self._poster.report(
            ctx, await self._tournaments.update(tournament.id, change, notice)
        )

    def _presets(self, ctx: Context) -> ArmyNames:
        return ArmyNames(self.services.languages, ctx.roster, {})

    def _preset(self, ctx: Context, text: str) -> str | None:
        """None for own armies."""
        try:
            preset, _ = self._presets(ctx).read(text)
        except (UnknownArmy, BadArmyCode, SeveralArmyCodes):
            preset = ""
        if preset:
            return preset
        for words in self.services.languages.values():
            own = [words("tournament-own-armies"), words("tournament-own-armies.choice")]
            own += words("tournament-own-armies.typed").split()
            if text.strip().casefold() in map(str.casefold, own):
                return None
        raise refusals.TournamentArmy(text, ", ".join(ctx.roster.armies))


def _check_channel(ctx: Context) -> None:
    """Everything that a round will need is asked for now."""
    if not channels.can_have_threads(ctx):
        raise refusals.TournamentChannel
    granted = ctx.interaction.app_permissions
    lacking = [name for name in _PERMISSIONS if not getattr(granted, name)]
    if lacking and not granted.administrator:
        names = (ctx.words(f"permission.{name.replace('_', '-')}") for name in lacking)
        raise refusals.TournamentPermissions(", ".join(names))
