"""The `/tournament` commands."""

import functools
from typing import Literal

import discord
from discord import app_commands
from msgspec.structs import replace

from arena.armies.model import ArmySettings
from arena.armies.presets import preset_or_default, shortest_preset, usual_length
from arena.armies.refusals import BadArmyCode, SeveralArmyCodes, UnknownArmy
from arena.matches.pace import Pace
from arena.tournaments import entries, refusals, rounds
from arena.tournaments.arenas import DEFAULT_MINUTES
from arena.tournaments.jobs import Call, Notice, ShowTournament
from arena.tournaments.model import Format, Tournament
from arena.tournaments.results import Ruling
from arena.tournaments.timetable import weekly_from
from client import channels
from client.autocomplete import autocomplete
from client.cog import component, subcommand
from client.context import Context
from cogs.armies.length import usual_minutes
from cogs.armies.names import ArmyNames
from cogs.tournaments.access import check_moderator, check_organiser
from cogs.tournaments.base import TournamentCog
from cogs.tournaments.roles import check_role
from cogs.tournaments.routes import CancelTournament, ChangeFormerPlayer, SkipWeek, StopRepeating
from cogs.tournaments.times import StartTime, read_start, suggest_starts
from cogs.tournaments.views import pages as view
from cogs.tournaments.views.export import table_csv
from cogs.tournaments.views.former_players import ask_former_player
from engine.presets import preset_names
from ui.message import DANGER, Attachment, Button, Message
from ui.parsing.choices import Suggestion, containing
from ui.routes import Cancel
from ui.text import lines, quoted


class Tournaments(TournamentCog):
    group = app_commands.Group(
        name="tournament",
        description="…",
        allowed_contexts=app_commands.AppCommandContext(guild=True),
        allowed_installs=app_commands.AppInstallationType(guild=True),
    )

    @autocomplete
    async def _names(self, ctx: Context, typed: str) -> list[Suggestion]:
        return await self._finder.suggestions(ctx, typed)

    @autocomplete
    async def _armies(self, ctx: Context, typed: str) -> list[Suggestion]:
        own = containing(typed, [("own", ctx.words("tournament-own-armies.choice"))])
        return [*own, *self._presets(ctx).suggestions(ctx.words, typed)]

    @autocomplete
    async def _times(self, ctx: Context, typed: str) -> list[Suggestion]:
        return suggest_starts(typed, self.services.now(), self.services.languages, ctx.words)

    @app_commands.autocomplete(army=_armies, starts=_times)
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
        minutes: int | None = None,
        repeat: Literal["weekly"] | None = None,
        role: discord.Role | None = None,
    ) -> None:
        check_organiser(ctx)
        if not channels.can_have_threads(ctx):
            raise refusals.TournamentChannel
        usual = preset_or_default(ctx.roster, ctx.settings.of(ArmySettings).army)
        if format == "arena":
            pace, usual = pace or "classic", shortest_preset(ctx.roster)
            minutes = DEFAULT_MINUTES if minutes is None else minutes
        pace = pace or ctx.settings.pace
        if role:
            check_role(ctx, role)
        await channels.check_channel(ctx, pace, for_thread=True, also=["send_messages"])
        start = read_start(starts, self.services.now(), self.services.languages) if starts else None
        preset = self._preset(ctx, army) if army else usual
        draft = Tournament(
            ctx.id,
            ctx.place,
            name,
            format=format,
            pace=pace,
            preset=preset,
            length=usual_length(ctx.roster, preset),
            rounds=rounds,
            next_round_at=start.at if start else None,
            minutes=minutes,
            role=role.id if role else None,
            organiser=ctx.player.id if role else None,
        )
        if repeat:
            weekly = weekly_from(draft.next_round_at, start.zone if start else None)
            draft = replace(draft, weekly=replace(weekly, rounds=rounds))
        show = ShowTournament((await self._tournaments.create(draft)).id)
        await self.bot.jobs.run_now(show.key, functools.partial(self._poster.show, show, ctx))
        if role:
            self.bot.jobs.start_soon(Call(draft.id, "opened", 0).key)
        if note := _advice(ctx, draft, start):
            await ctx.reply_private(note)

    @app_commands.autocomplete(name=_names)
    @subcommand(group)
    async def standings(self, ctx: Context, name: str | None = None) -> None:
        tournament = await self._finder.to_read(ctx, name)
        await ctx.reply_private(view.private(ctx.words, tournament, ctx.player.id))

    @app_commands.autocomplete(name=_names)
    @subcommand(group)
    async def export(self, ctx: Context, name: str | None = None) -> None:
        found = await self._finder.to_read(ctx, name)
        tournament = await self._tournaments.get(found.id, whole=True)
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
        check_organiser(ctx)
        tournament, entrant = await self._finder.with_player(ctx, name, player.id, started=True)
        update = await self._tournaments.rule(tournament.id, entrant, outcome, round, ctx.player.id)
        await self._poster.report(ctx, update)

    @app_commands.autocomplete(name=_names)
    @subcommand(group)
    async def remove(
        self, ctx: Context, player: discord.User | None = None, name: str | None = None
    ) -> None:
        await self._find_and_change(ctx, name, player, remove=True)

    @app_commands.autocomplete(name=_names)
    @subcommand(group)
    async def restore(
        self, ctx: Context, player: discord.User | None = None, name: str | None = None
    ) -> None:
        await self._find_and_change(ctx, name, player, remove=False)

    @app_commands.autocomplete(name=_names)
    @subcommand(group)
    async def pause(self, ctx: Context, name: str | None = None) -> None:
        tournament = await self._finder.to_run(ctx, name, "running")
        await self._poster.act(ctx, tournament, rounds.pause, Notice("paused", ctx.player.id))

    @app_commands.autocomplete(name=_names)
    @subcommand(group)
    async def resume(self, ctx: Context, name: str | None = None) -> None:
        tournament = await self._finder.to_run(ctx, name, "running")
        await self._poster.act(ctx, tournament, rounds.resume, Notice("resumed", ctx.player.id))

    @app_commands.autocomplete(name=_names)
    @subcommand(group)
    async def cancel(self, ctx: Context, name: str | None = None) -> None:
        tournament, words = await self._finder.to_run(ctx, name, "open", "running"), ctx.words
        if tournament.over:
            raise refusals.TournamentOver
        buttons = [
            Button(words("tournament-button.confirm"), CancelTournament(tournament.id), DANGER),
            Button(words("tournament-button.keep"), Cancel()),
        ]
        question = words("tournament-ask-cancel", name=quoted(tournament.name))
        weekly = []
        if tournament.weekly:
            question = lines(question, words("tournament-ask-cancel.weekly"))
            weekly.append(Button(words("tournament-button.last"), StopRepeating(tournament.id)))
        if tournament.weekly and tournament.weekly.first is not None:
            weekly.append(Button(words("tournament-button.skip"), SkipWeek(tournament.id)))
        await ctx.reply_private(Message(question, rows=[buttons, weekly]))

    @component
    async def change_former_player(self, ctx: Context, route: ChangeFormerPlayer) -> None:
        check_moderator(ctx)
        tournament = await self._finder.by_id(ctx, route.tournament)
        if route.entrant not in tournament.entrants:
            raise refusals.NotAnEntrant
        await self._change_entrant(ctx, tournament, route.entrant, remove=route.remove)

    async def _find_and_change(
        self, ctx: Context, name: str | None, player: discord.User | None, *, remove: bool
    ) -> None:
        """With no player it offers those who have used `/forget`, as they cannot be named."""
        check_moderator(ctx)
        if player:
            found = await self._finder.with_player(ctx, name, player.id, started=False)
            await self._change_entrant(ctx, *found, remove=remove)
        else:
            tournament = await self._finder.to_correct(ctx, name)
            await ctx.reply_private(ask_former_player(ctx.words, tournament, remove=remove))

    async def _change_entrant(
        self, ctx: Context, tournament: Tournament, entrant: int, *, remove: bool
    ) -> None:
        """A moderator, who can void a cheat's matches, can also do this once it has finished."""
        if not tournament.over:
            check_organiser(ctx)
        change = entries.remove if remove else entries.restore
        notice = Notice("removed" if remove else "restored", ctx.player.id, entrant)
        await self._poster.act(ctx, tournament, lambda t: change(t, entrant), notice)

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
        raise refusals.TournamentArmy(text, ", ".join(preset_names(ctx.roster)))


def _advice(ctx: Context, draft: Tournament, start: StartTime | None) -> str:
    repeats, minutes, length = draft.weekly, draft.minutes, draft.length
    too_short = minutes and length and minutes < usual_minutes(length)
    return lines(
        ctx.words("tournament-too-short") if too_short else None,
        ctx.words("tournament-time-utc") if start and start.zone_assumed else None,
        ctx.words("tournament-time-utc.weekly") if repeats and not (start and start.zone) else None,
    )
