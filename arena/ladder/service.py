"""The ladders: entering results, reading standings, and what moderators can change."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from msgspec.structs import replace

from arena.ladder import refusals, voiding
from arena.ladder.model import LadderMatch, Season, Standing
from arena.ladder.profile import PlayedMatch
from arena.ladder.rating import DRAW, LOSS, WIN, Aftermath, Meeting, Score, Skill, rate
from arena.ladder.store.results import ResultStore
from arena.ladder.store.standings import StandingStore
from arena.matches.model import NO_SERVER, Match, Player
from arena.store.refusals import StoreFailed
from engine.board import ENEMY, SIDES, Side

log = logging.getLogger(__name__)


@dataclass
class LadderService:
    """Each server has a ladder, and `NO_SERVER` has the global one."""

    _ladder: StandingStore
    _results: ResultStore
    _now: Callable[[], float]
    _void_hooks: list[Callable[[int], Awaitable[None]]] = field(default_factory=list)

    def on_void(self, hook: Callable[[int], Awaitable[None]]) -> None:
        """Have `hook` called with the id of each match that is voided, in the same transaction."""
        self._void_hooks.append(hook)

    async def enter(self, match: Match) -> None:
        """Count a finished match. It runs in the transaction that ends the match."""
        if match.server == NO_SERVER:
            await self._note_nicknames(match)
        outcome = match.game.outcome
        if outcome is None or outcome.void:
            return
        scores = {s: {s: WIN, ENEMY[s]: LOSS, None: DRAW}[outcome.winner] for s in SIDES}
        season, skills = await self.season(match.server), {}
        if match.rated and not await self.has_ban(match):
            skills = await self._rate(match, season, scores)
        await self._results.add(match, season, scores, skills)

    async def has_ban(self, match: Match) -> bool:
        """Whether a ban makes this match unrated, for both of its players."""
        return any([await self.is_banned(match.server, p.id) for p in match.players.values()])

    async def is_banned(self, server: int, user: int) -> bool:
        return await self._ladder.is_banned(server, user)

    async def nickname(self, user: int) -> str | None:
        """The name under which the user last played between servers, if from a server."""
        return await self._ladder.nickname(user)

    async def aftermath(self, match: Match) -> Aftermath:
        south, north = (match.players[side] for side in SIDES)
        score = Score()
        for each in await self._results.of(south.id, north.id):
            pairs = (each.player, south), (each.opponent, north)
            same = all(each.known_as(then) == each.known_as(now) for then, now in pairs)
            if same and each.server == match.server:
                score = score.plus(each.score)
        return Aftermath(score, await self._results.changes(match.id))

    async def season(self, server: int, number: int | None = None) -> Season:
        """That season if it has ended, or else the present one."""
        return await self._ladder.season(server, number)

    async def standing(self, server: int, user: int) -> Standing | None:
        """In the present season. None for a player with no rated match in it."""
        return await self._ladder.standing(server, user)

    async def ranked(self, server: int, user: int) -> tuple[int, Standing] | None:
        """A player's line of the present leaderboard, if they have one."""
        season = await self._season_to_show(server)
        standing = await self._ladder.standing(server, user, season.number)
        if standing is None or standing.banned:
            return None
        return await self._ladder.count_above(season, standing) + 1, standing

    async def top(
        self, server: int, limit: int, skip: int, number: int | None = None
    ) -> list[tuple[int, Standing]]:
        """A page of a season's leaderboard, with ranks. Tied players share one."""
        season = await self._season_to_show(server, number)
        page = await self._ladder.top(server, limit, skip, season.number)
        ranks = {}
        if page and skip:
            ranks[_tie(page[0])] = await self._ladder.count_above(season, page[0]) + 1
        return [
            (ranks.setdefault(_tie(standing), place), standing)
            for place, standing in enumerate(page, skip + 1)
        ]

    async def curve(self, server: int, user: int) -> list[int]:
        """The player's rating at the start of the season, and after each rated match."""
        return [Skill().rating, *await self._results.ratings(await self.season(server), user)]

    async def results(self, user: int) -> list[PlayedMatch]:
        """From every server and DM: the caller must leave out what its reader may not see."""
        return await self._results.of(user)

    async def seasons_won(self, server: int, user: int) -> list[int]:
        return await self._ladder.seasons_won(server, user)

    async def latest(self, server: int, limit: int) -> list[LadderMatch]:
        """The present season's newest rated matches."""
        return await self._results.latest(await self.season(server), limit)

    async def voidable(self, server: int, match_id: int) -> LadderMatch:
        """The match, or a refusal that says why it cannot be voided."""
        match = await self._results.match(server, match_id)
        if match is None:
            raise refusals.NotOnLadder
        if match.running:
            raise refusals.VoidRunning(match.id)
        if match.voided:
            raise refusals.AlreadyVoid(match.id)
        if not match.rated:
            raise refusals.VoidUnrated(match.id)
        return match

    async def void(self, server: int, match_id: int) -> list[tuple[Standing, Standing]]:
        """Take a match off the ladder. Returns each affected standing, before and after."""
        while True:
            season = await self.season(server, (await self.voidable(server, match_id)).season)
            entries = await self._results.entries(season)
            # A long season takes seconds, and no player's move should wait for that.
            correction = await asyncio.to_thread(voiding.without, match_id, entries)
            void = {e.user: e.meeting.score for e in entries if e.match_id == match_id}
            async with self._ladder.transaction():
                if void and await self._results.extent(season) == (len(entries), entries[-1].id):
                    await self._results.void(match_id)
                    for hook in self._void_hooks:
                        await hook(match_id)
                    changes = await self._apply(season, correction, void)
                    break
        log.info("match %d: voided, and %d standings recomputed", match_id, len(changes))
        return changes

    async def set_banned(self, server: int, player: Player, *, banned: bool) -> None:
        if not await self._ladder.set_banned(server, player.id, banned=banned):
            raise (refusals.AlreadyBanned if banned else refusals.NotBanned)(player.name)

    async def season_to_end(self, server: int) -> Season:
        """The present season, or a refusal if nothing has been rated in it."""
        season = await self.season(server)
        if not await self._results.latest(season, 1):
            raise refusals.SeasonEmpty(season.number)
        return season

    async def end_season(self, server: int, number: int) -> None:
        """It takes the season's number, so that a second press does not end the next one."""
        async with self._ladder.transaction():
            if (await self.season(server)).number != number:
                raise refusals.SeasonOver(number)
            season, now = await self.season_to_end(server), self._now()
            await self._ladder.mark_idle(season, season.idle_before(now))
            await self._ladder.end_season(season, now)
            await self._results.drop_aliases(season)

    async def forget(self, user: int) -> None:
        await self._results.erase_user(user, self._now())

    async def erase_server(self, server: int) -> None:
        await self._ladder.erase_server(server)

    async def _note_nicknames(self, match: Match) -> None:
        """Only from a server: a DM has the account's name, which must not replace a nickname."""
        for side, player in match.players.items():
            first = next((each for each in match.destinations if each.has(side)), None)
            if first and first.place.server != NO_SERVER:
                await self._ladder.set_nickname(player)

    async def _rate(
        self, match: Match, season: Season, scores: dict[Side, float]
    ) -> dict[Side, tuple[Skill, Skill]]:
        old, new = {}, {}
        for side, player in match.players.items():
            found = await self._ladder.standing(match.server, player.id, season.number)
            old[side] = found or Standing(player.id, player.name, Skill(), Score(), 0)
        for side, was in old.items():
            opponent = old[ENEMY[side]]
            known = await self._results.alias(season, opponent.user) or opponent.user
            earlier = await self._results.meetings(season, was.user)
            skill = rate(was.skill, opponent.skill, Meeting(known, scores[side]), earlier)
            score = was.score.plus(scores[side])
            new[side] = Standing(was.user, was.name, skill, score, match.board.since)
        await self._ladder.save(season, list(new.values()))
        return {side: (old[side].skill, new[side].skill) for side in SIDES}

    async def _apply(
        self, season: Season, correction: voiding.Correction, void: dict[int, float]
    ) -> list[tuple[Standing, Standing]]:
        changes = []
        for old in await self._ladder.everyone(season):
            if old.user in correction.skills:
                new = replace(
                    old,
                    skill=correction.skills[old.user],
                    score=old.score.plus(void[old.user], -1) if old.user in void else old.score,
                    last_played=correction.last_played.get(old.user, old.last_played),
                )
                changes.append((old, new))
        await self._results.correct(season, correction.entries)
        await self._ladder.save(season, [new for _, new in changes])
        season = await self.season(season.server, season.number)
        await self._ladder.mark_idle(season, season.idle_before(self._now()))
        return changes

    async def _season_to_show(self, server: int, number: int | None = None) -> Season:
        season = await self.season(server, number)
        # A full disk should not hide the leaderboard.
        with contextlib.suppress(StoreFailed):
            await self._ladder.mark_idle(season, season.idle_before(self._now()))
        return season


def _tie(standing: Standing) -> tuple[int, int]:
    return standing.section, standing.skill.proven
