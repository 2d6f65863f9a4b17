"""The buttons of a tournament."""

from arena.armies.code import encode_army
from arena.armies.edits import check_fit
from arena.tournaments import entries, rounds
from arena.tournaments.jobs import Notice
from arena.tournaments.model import Tournament
from client.cog import component
from client.context import Context
from cogs.armies.lookup import army_names, army_to_bring
from cogs.tournaments.access import check_organiser
from cogs.tournaments.base import TournamentCog
from cogs.tournaments.routes import (
    CancelTournament,
    ForfeitRound,
    JoinTournament,
    LeaveTournament,
    PauseEntry,
    ShowMatches,
    ShowStandings,
    SkipWeek,
    StartTournament,
    StopRepeating,
)
from cogs.tournaments.views import pages as view
from ui.message import DANGER, Button, Menu, Message
from ui.text import CHOICES, lines, quoted


class TournamentButtons(TournamentCog):
    @component
    async def join(self, ctx: Context, route: JoinTournament) -> None:
        tournament, code = await self._finder.by_id(ctx, route.tournament), ""
        tournament = await self._tournaments.as_seen_by(tournament, ctx.player.id)
        entries.check_entry(tournament, ctx.player.id)
        if entries.needs_army(tournament, ctx.player.id):
            if not route.army:
                await self._ask_army(ctx, tournament)
                return
            roster = await self._tournaments.roster_of(tournament)
            name, army = await army_to_bring(ctx, roster, route.army)
            check_fit(roster, name, army)
            code = encode_army(army)
        update = await self._tournaments.join(tournament, ctx.player, code)
        self._poster.follow(update)
        key = "tournament-joined" if update.tournament.state == "open" else "tournament-joined.late"
        if update.tournament.is_arena and update.tournament.state == "running":
            key = "tournament-joined.arena"
        if update.tournament.undecided_for(ctx.player.id):
            key = "tournament-joined.back"
        note = ctx.words("tournament-joined.army") if code else None
        await ctx.replace_private(lines(ctx.words(key, name=quoted(tournament.name)), note))

    @component
    async def leave(self, ctx: Context, route: LeaveTournament) -> None:
        words, user = ctx.words, ctx.player.id
        before = await self._finder.by_id(ctx, route.tournament)
        tournament = await self._poster.update(before.id, lambda t: entries.leave(t, user))
        key = "tournament-left" if tournament.state == "open" else "tournament-left.running"
        text, buttons = words(key, name=quoted(tournament.name)), []
        if pairing := tournament.undecided_for(user):
            text = lines(text, words("tournament-left.playing", channel=f"<#{pairing.channel}>"))
            forfeit = ForfeitRound(tournament.id, pairing.round)
            buttons.append(Button(words("tournament-button.forfeit"), forfeit, DANGER))
        await ctx.replace_private(Message(text, rows=[buttons]))

    @component
    async def pause(self, ctx: Context, route: PauseEntry) -> None:
        words, user = ctx.words, ctx.player.id
        before = await self._finder.by_id(ctx, route.tournament)
        arena = await self._poster.update(before.id, lambda t: entries.pause(t, user))
        text = words("tournament-on-break", name=quoted(arena.name))
        if pairing := arena.undecided_for(user):
            text = lines(
                text, words("tournament-on-break.playing", channel=f"<#{pairing.channel}>")
            )
        await ctx.replace_private(Message(text, rows=[view.join_buttons(words, arena)]))

    @component
    async def forfeit(self, ctx: Context, route: ForfeitRound) -> None:
        tournament, user = await self._finder.by_id(ctx, route.tournament), ctx.player.id
        await self._poster.update(tournament.id, lambda t: entries.concede(t, user, route.round))
        await ctx.replace_private(ctx.words("tournament-left.forfeited"))

    @component
    async def start(self, ctx: Context, route: StartTournament) -> None:
        check_organiser(ctx)
        tournament = await self._finder.by_id(ctx, route.tournament)
        await self._poster.report(ctx, await self._tournaments.start(tournament.id, ctx.player.id))

    @component
    async def cancel(self, ctx: Context, route: CancelTournament) -> None:
        check_organiser(ctx)
        tournament = await self._finder.by_id(ctx, route.tournament)
        await self._poster.act(ctx, tournament, rounds.cancel, Notice("cancelled", ctx.player.id))

    @component
    async def skip(self, ctx: Context, route: SkipWeek) -> None:
        check_organiser(ctx)
        tournament = await self._finder.by_id(ctx, route.tournament)
        await self._poster.act(ctx, tournament, rounds.skip, Notice("skipped", ctx.player.id))

    @component
    async def stop_repeating(self, ctx: Context, route: StopRepeating) -> None:
        check_organiser(ctx)
        tournament = await self._finder.by_id(ctx, route.tournament)
        notice = Notice("stopped-repeating", ctx.player.id)
        await self._poster.act(ctx, tournament, rounds.stop_repeating, notice)

    @component
    async def standings(self, ctx: Context, route: ShowStandings) -> None:
        tournament = await self._finder.by_id(ctx, route.tournament)
        await ctx.replace_private(view.private(ctx.words, tournament, ctx.player.id, route.page))

    @component
    async def matches(self, ctx: Context, route: ShowMatches) -> None:
        tournament = await self._finder.by_id(ctx, route.tournament)
        await ctx.replace_private(view.matches(ctx.words, tournament, ctx.player.id, route.page))

    async def _ask_army(self, ctx: Context, tournament: Tournament) -> None:
        found = (await army_names(ctx)).to_bring(ctx.words)
        options = [Button(label, JoinTournament(tournament.id, army)) for army, label in found]
        menu = Menu(ctx.words("menu-armies"), options[:CHOICES])
        text = ctx.words("tournament-ask-army", name=quoted(tournament.name))
        await ctx.reply_private(Message(text, rows=[menu]))
