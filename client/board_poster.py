"""Getting a stored board into its channel, whatever Discord answers."""

import asyncio
import contextlib
import logging
from dataclasses import replace
from typing import Final

import discord

from arena.match import Match, Place
from arena.pace import UNPOSTED_LIMIT
from arena.refusals import MatchDamaged, StoreFailed
from client.context import SEND_FAILURES, UNSENDABLE, Context, describe
from client.payloads import to_edit, to_send
from client.services import Services
from engine import Refusal
from ui.message import Message
from ui.views.board import Presenter, clock_length, story_of

log = logging.getLogger(__name__)

_GONE: Final = (10003, 10004)
_BARRED: Final = (50001, 50013, 160005, 50007)
_SEND_SECONDS: Final = 60


class BoardPoster:
    def __init__(self, client: discord.Client, services: Services) -> None:
        self._client = client
        self._services = services
        self._store = services.store
        self.presenter = Presenter(services)
        self._in_flight: set[tuple[int, int]] = set()
        # Boards that went out when the store could not note it, so that none goes out twice.
        self._unnoted: dict[tuple[int, int], int] = {}
        self.slow_lane = asyncio.Lock()
        """Work that nobody is waiting 3 seconds for computes one piece at a time."""

    async def deliver(self, match: Match, ctx: Context | None = None) -> None:
        """Post the board that is owed: as the visit's answer if there is one, or by channel."""
        board = match.id, match.posting.serial
        if not match.posting.owed or board in self._in_flight:
            return
        self._in_flight.add(board)
        try:
            # Someone else may have posted it since this match was read.
            if await self._store.postings.still_owed(match):
                await self._deliver(match, ctx)
        except StoreFailed as failure:
            # The action stands, so this must not reach the player as a refusal.
            log.warning("match %d: the store failed while posting: %s", match.id, failure.cause)
        finally:
            self._in_flight.discard(board)

    async def bring_owed(self, ctx: Context) -> None:
        """Any command or tap brings a board that its channel is still owed."""
        with contextlib.suppress(Refusal):
            for match_id in await self._store.postings.owed_to(ctx.place.channel):
                await self.deliver(await self._store.matches.get(match_id), ctx)

    async def say(self, channel: int, message: Message, ctx: Context | None = None) -> int | None:
        """A public message that is not worth a second try. Returns its id if it went out."""
        try:
            return await self._send(channel, message, ctx)
        except SEND_FAILURES as error:
            log.warning("channel %d: a message was not sent: %s", channel, describe(error))
            return None

    async def amend(self, channel: int, message_id: int, message: Message) -> None:
        """Edit an earlier message, if Discord still lets us."""
        target = self._client.get_partial_messageable(channel).get_partial_message(message_id)
        try:
            async with asyncio.timeout(_SEND_SECONDS):
                await target.edit(**(await to_edit(message, self._services.painter)))
        except SEND_FAILURES as error:
            log.info("channel %d: a message was not edited: %s", channel, describe(error))

    async def set_aside(self, match_id: int) -> Place | None:
        log.warning("match %d: its stored data is damaged, so it is set aside", match_id)
        with contextlib.suppress(StoreFailed):
            return await self._store.postings.set_aside(match_id)
        return None

    async def close_for_good(self, match_id: int) -> None:
        """The channel is gone: the match ends with no loser, and nothing more is owed."""
        try:
            async with self._store.transaction():
                match = await self._store.matches.get(match_id)
                if match.running:
                    match = await self._services.matches.close(match_id, "unreachable")
                await self._store.postings.give_up(match)
        except MatchDamaged:
            await self.set_aside(match_id)

    async def _deliver(self, match: Match, ctx: Context | None) -> None:
        board, now, length = (
            (match.id, match.posting.serial),
            self._services.now,
            clock_length(match),
        )
        if board not in self._unnoted:
            try:
                self._unnoted[board] = await self._post(match, ctx)
            except SEND_FAILURES as error:
                await self._failed(match, error)
                return
        # The clock starts now that the board is up, so a slow send costs the player nothing.
        deadline = now() + length if length else None
        newest = await self._store.postings.posted(match, self._unnoted[board], now(), deadline)
        message = self._unnoted.pop(board)
        if not newest:
            await self._withdraw_if_overtaken(match, message)
        elif match.computer_to_play:
            self._client.dispatch("computer_to_play", match.id)

    async def _withdraw_if_overtaken(self, match: Match, message: int) -> None:
        """A slow board that landed below a newer one would show a turn that is over."""
        newer = (await self._store.matches.get(match.id)).posting.message
        if newer != match.posting.message and newer and newer < message:
            channel = self._client.get_partial_messageable(match.place.channel)
            with contextlib.suppress(*SEND_FAILURES):
                await channel.get_partial_message(message).delete()

    async def _post(self, match: Match, ctx: Context | None) -> int:
        channel, nonce = match.place.channel, f"{match.id}.{match.posting.serial}"
        if ctx:
            ctx.brought_board = True
            words = ctx.public_words
        else:
            words = await self._services.words_for(match.place.server)
        try:
            async with contextlib.nullcontext() if ctx else self.slow_lane:
                message = await self.presenter.public(match, words)
                files = [
                    replace(f, content=await self._services.painter.draw(f.content))
                    for f in message.files
                    if not isinstance(f.content, bytes)
                ]
                message = replace(message, files=files)
        except StoreFailed:
            raise
        except Exception:
            # A fault in a picture or a sentence must not leave the match with no board.
            log.exception("match %d: the board could not be made", match.id)
            message = self.presenter.bare(match, words)
        try:
            return await self._send(channel, message, ctx, nonce)
        except discord.HTTPException as error:
            if error.code not in UNSENDABLE:
                raise
        bare = self.presenter.bare(match, words, story_of(words, match))
        return await self._send(channel, bare, ctx, nonce)

    async def _send(
        self, channel: int, message: Message, ctx: Context | None, nonce: str | None = None
    ) -> int:
        if ctx:
            try:
                async with asyncio.timeout(_SEND_SECONDS):
                    return await ctx.reply_public(message)
            except SEND_FAILURES as error:
                if getattr(error, "code", 0) in UNSENDABLE and message.files:
                    raise
                log.warning("interaction %d: reply failed: %s", ctx.id, describe(error))
        # Not from the cache, which idle threads leave. A nonce makes a repeated send harmless.
        target = self._client.get_partial_messageable(channel)
        options = await to_send(message, self._services.painter)
        options["nonce"] = nonce
        async with asyncio.timeout(_SEND_SECONDS):
            sent: discord.Message = await target.send(**options)
        return sent.id

    async def _failed(self, match: Match, error: BaseException) -> None:
        log.warning("match %d: the board was not posted: %s", match.id, describe(error))
        code, now = getattr(error, "code", 0), self._services.now()
        if code in _GONE:
            await self.close_for_good(match.id)
        elif now - (match.posting.owed_since or now) >= UNPOSTED_LIMIT:
            if match.running:
                await self._services.matches.close(match.id, "unreachable")
            else:
                await self._store.postings.give_up(match)
        elif code in _BARRED or getattr(error, "status", 0) in (401, 403):
            await self._store.postings.barred(match)
        else:
            await self._store.postings.retry_later(match, now)
