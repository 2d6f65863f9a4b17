"""Getting a stored board to each of its destinations, whatever Discord answers."""

import contextlib
import functools
import logging
from typing import Final

from msgspec.structs import replace

from arena.jobs.model import Due, Lease
from arena.ladder.service import LadderService
from arena.matches.jobs import MatchJob, PostBoard, board_job, next_job
from arena.matches.model import NO_SERVER, PRIVATE_CHANNEL, Destination, Match
from arena.matches.pace import UNPOSTED_LIMIT
from arena.matches.refusals import LogDamaged, MatchDamaged, NoMatch
from arena.notices.service import NoticeService
from arena.store.refusals import StoreFailed
from client.context import Context
from client.errors import SEND_FAILURES, describe, failure_of
from client.job_runner import JobRunner
from client.sender import NoReplyToken, Sender
from client.services import Services
from cogs.roster.notes import host_note
from cogs.turn.extras import BoardExtras
from cogs.turn.tidier import Tidier
from cogs.turn.views import board, ending
from ui.i18n import Translator
from ui.message import Message
from ui.text import lines

log = logging.getLogger(__name__)

_LONGEST_RETRY: Final = 60


class BoardPoster:
    def __init__(self, services: Services, jobs: JobRunner, sender: Sender, tidier: Tidier) -> None:
        self._services = services
        self._jobs = jobs
        self._sender = sender
        self._tidier = tidier
        # Boards that went out while the store could not note it, so that none goes out twice.
        self._unnoted: dict[tuple[str, int], int] = {}

    async def deliver(self, match: Match, ctx: Context | None = None) -> None:
        """Post each pending board: as the reply to `ctx` in its channel, and soon elsewhere."""
        here = match.destination_in(ctx.place.channel) if ctx else None
        for destination in filter(match.is_pending, match.destinations):
            # Reply tokens are in the process that got the interactions, so that one must post.
            place, shards = destination.place, self._services.cluster.shards
            ours = place.server != NO_SERVER or shards.has(place.foreign_server or NO_SERVER)
            if destination is not here and ours:
                self._jobs.start_soon(PostBoard(match.id, destination.place.channel).key)
        if not (ctx and here and match.is_pending(here)):
            return
        # The interaction that made a board was given its job in the same transaction.
        lease = Lease(PostBoard(match.id, here.place.channel).key, ctx.id)
        with contextlib.suppress(StoreFailed):
            if match.board.opened_by != ctx.id and not await self._services.jobs.stands(lease):
                await self.deliver_pending(ctx)
                return
            async with self._jobs.running(lease):
                await self._jobs.finish(lease, await self._post(match, here, ctx))

    async def deliver_pending(self, ctx: Context) -> None:
        """Any command or button brings a board that its channel is still waiting for."""
        for job in await self._services.boards.pending_in(ctx.place.channel):
            match = await self.match_for(job) if ctx.token.private else None
            if match is None or _reader(match) == ctx.player.id:
                await self._jobs.run_now(job.key, functools.partial(self.post, job, ctx))

    async def post(self, job: PostBoard, ctx: Context | None = None) -> Due | None:
        """Post the job's board if it is still pending, and return what is due next."""
        match = await self.match_for(job)
        destination = match.destination_in(job.channel) if match else None
        if match is None or destination is None:
            return None
        if match.is_pending(destination) and job.serial in (None, match.board.serial):
            return await self._post(match, destination, ctx)
        return next_job(match, job.channel, self._services.now())

    async def match_for(self, job: MatchJob) -> Match | None:
        """None if the job's match has been erased or cannot be read. Its players are told that."""
        try:
            return await self._services.matches.get(job.match)
        except NoMatch:
            return None
        except MatchDamaged as damaged:
            for place in await self._services.boards.set_aside(job.match):
                if place.channel == PRIVATE_CHANNEL:
                    continue
                words = await self._services.words_for(place.server)
                await self._sender.try_deliver(place, Message(words.refusal(damaged)), job.key)
            return None

    async def _post(
        self, match: Match, destination: Destination, ctx: Context | None
    ) -> Due | None:
        services, place = self._services, destination.place
        settings = ctx.settings if ctx else await services.servers.settings(place.server)
        words = services.languages.get(destination.language or "", services.server_words(settings))
        key, story = f"board:{match.id}:{match.board.serial}", ""
        extra = services[BoardExtras].on_board(words, match, place)
        try:
            story = board.story(words, match)
            content = await self._compose(match, destination, words, story, extra)
        except StoreFailed:
            raise
        except Exception:
            # A fault in one sentence must not leave the match with no board.
            log.exception("match %d: the board could not be made", match.id)
            content = board.as_text(words, match, destination, services.now(), "", extra)
        if (key, place.channel) not in self._unnoted:
            # A private follow-up notifies nobody. It will do only for the computer's quick answer.
            reader = _reader(match) if match.level else None
            try:
                sent = await self._sender.deliver(place, content, key, ctx, reader=reader)
            except NoReplyToken:
                return await self._wait_for_a_tap(match, destination)
            except SEND_FAILURES as error:
                return await self._failed(match, destination, error)
            if sent.only_for is not None and sent.only_for != _reader(match):
                # Discord showed it only to the wrong player. Try again with another user's token.
                return board_job(match, destination, services.now())
            self._unnoted[key, place.channel] = sent.id
        posted = board.as_posted(
            match, destination, self._unnoted[key, place.channel], story, extra
        )
        tidying = self._tidier.plan(match, destination, posted, keep=settings.keep_boards)
        shown = await services.boards.posted(match, destination, posted.message, tidying.standing)
        self._unnoted.pop((key, place.channel), None)
        if shown is None:
            shown = await services.matches.get(match.id)
            await self._withdraw_if_overtaken(shown, place.channel, posted.message)
        else:
            self._tidier.tidy_soon(words, match, place, tidying)
        return next_job(shown, place.channel, services.now())

    async def _compose(
        self,
        match: Match,
        destination: Destination,
        words: Translator,
        story: str,
        extra: board.Extra,
    ) -> Message:
        services = self._services
        if match.server == NO_SERVER and destination.message is None:
            story = lines(await host_note(services, words, destination.place.server), story)
        if match.running:
            message = board.public(words, match, destination, services.now(), story, extra)
        else:
            try:
                history = await services.matches.history(match)
            except LogDamaged:
                history = None
            summary = ending.Summary(await services[LadderService].aftermath(match), history)
            extra = await services[BoardExtras].on_result(words, match, destination.place)
            message = board.final(words, match, destination, summary, story, extra)
        as_text = functools.partial(
            board.as_text, words, match, destination, services.now(), story, extra
        )
        return replace(message, as_text=as_text)

    async def _withdraw_if_overtaken(self, match: Match, channel: int, message: int) -> None:
        """A slow board that landed below a newer one would show a turn that is over."""
        destination = match.destination_in(channel)
        if destination and destination.message and destination.message < message:
            with contextlib.suppress(*SEND_FAILURES):
                await self._sender.delete(destination.place, message)

    async def _wait_for_a_tap(self, match: Match, destination: Destination) -> Due | None:
        """The bot cannot speak there until someone interacts."""
        services, channel = self._services, destination.place.channel
        limit = match.board.since + UNPOSTED_LIMIT
        if services.now() >= limit:
            await services.boards.gone(match.id, channel)
            return None
        if not services.cluster.shards.has(NO_SERVER):
            # Discord may have sent this server's interactions to shard 0, so that one tries too.
            job = PostBoard(match.id, channel, match.board.serial)
            return Due(job, services.now() + 1, NO_SERVER, channel)
        if match.computer_to_play:
            # Its turn is played once its board is up, so it is the person who is waited for.
            await services[NoticeService].turn_came(match, channel, "south")
        elif match.running:
            await services[NoticeService].turn_came(match, channel, match.game.turn)
        return board_job(match, destination, limit)

    async def _failed(
        self, match: Match, destination: Destination, error: BaseException
    ) -> Due | None:
        log.warning("match %d: the board was not posted: %s", match.id, describe(error))
        boards, channel = self._services.boards, destination.place.channel
        now, failure, since = self._services.now(), failure_of(error), match.board.since
        if failure == "gone" or now - since >= UNPOSTED_LIMIT:
            await boards.gone(match.id, channel)
            return None
        if failure == "barred":
            # Discord bans a host that keeps asking for what it was refused.
            await boards.barred(match, channel)
            return board_job(match, destination, since + UNPOSTED_LIMIT)
        # Wait as long again as the board has waited so far, up to a minute.
        return board_job(match, destination, now + max(1, min(now - since, _LONGEST_RETRY)))


def _reader(match: Match) -> int | None:
    """The one person who must see the newest board. None if both players must."""
    if match.level:
        return match.players["south"].id
    return match.mover.id if match.running else None
