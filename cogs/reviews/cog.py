"""`/review`: a finished match's chances and costliest turns, which can be tried again."""

import asyncio
from collections.abc import Sequence

from discord import app_commands

from ai.plan import Step
from arena.jobs.model import Due
from arena.matches.history import PlayedTurn
from arena.matches.model import Match, Version
from arena.reviews.fair_play import FairPlay
from arena.reviews.model import Review, play_turn
from arena.reviews.refusals import OtherReviewPending, PositionInPlay
from arena.reviews.service import MakeReview, ReviewService
from client import past_matches
from client.autocomplete import autocomplete
from client.bot import Blightwood
from client.cog import command, component, job
from client.context import Context
from client.practice import PracticeCog
from client.single_flight import single_flight
from cogs.reviews.live_replies import LiveReplies
from cogs.reviews.routes import OpenReview, ShowMistake
from cogs.reviews.views import review as review_view
from cogs.reviews.views.mistake import MistakeView
from cogs.turn.flow import sees_flipped
from ui import refusals
from ui.message import Message
from ui.parsing.choices import Suggestion
from ui.routes.turns import Practice


class Reviews(PracticeCog):
    kind = "review"

    def __init__(self, bot: Blightwood) -> None:
        super().__init__(bot)
        self._reviews = self.services[ReviewService]
        self._live = LiveReplies(bot.sender, self._latest)
        self._judging: set[int] = set()

    async def cog_unload(self) -> None:
        self._live.close()

    @autocomplete
    async def _matches(self, ctx: Context, typed: str) -> list[Suggestion]:
        return await past_matches.suggestions(ctx, typed, finished=True)

    @app_commands.autocomplete(match=_matches)
    @command
    async def review(self, ctx: Context, match: str | None = None) -> None:
        await self.open(ctx, OpenReview(await past_matches.meant(ctx, match, finished=True)))

    @component
    async def open(self, ctx: Context, route: OpenReview) -> None:
        match, _ = await self._reviewable(ctx, route.match_id)
        review = await self._reviews.get(match.id) or await self._request(ctx, match)
        self._live.stop(ctx.player.id, match.id)
        shown = review_view.overview(ctx.words, match, review)
        message_id = await ctx.replace_private(shown)
        if not review.whole:
            self._live.follow(ctx, match.id, message_id, shown)

    @component
    async def show_mistake(self, ctx: Context, route: ShowMistake) -> None:
        view = await self.view(ctx, Practice("review", route.match_id, route.turn))
        await ctx.replace_private(await asyncio.to_thread(view.comparison, large=route.large))

    @job
    async def make_review(self, job: MakeReview) -> Due | None:
        self.bot.load.check("reviews")
        return await self._reviews.advance(job)

    async def answer(
        self, ctx: Context, practice: Practice, version: Version, turn: Sequence[Step]
    ) -> Message:
        view = await self.view(ctx, practice)
        tried = play_turn(view.position, turn)
        with single_flight(self._judging, ctx.player.id, refusals.Busy):
            chance = await self.services.computer.chance_after(tried)
        return view.answer(tried, chance)

    async def _latest(self, ctx: Context, match_id: int) -> tuple[Message, bool]:
        review = await self._reviews.get(match_id)
        if review is None:
            return Message(ctx.words("review-failed")), True
        match = await self.services.matches.get(match_id)
        try:
            if review.whole:
                await self._reviewable(ctx, match_id)
        except PositionInPlay as refusal:
            return Message(ctx.words.refusal(refusal)), True
        return review_view.overview(ctx.words, match, review), review.whole

    async def _request(self, ctx: Context, match: Match) -> Review:
        """Each user gets one review at a time, so that nobody can fill the queue."""
        if awaited := self._live.match_of(ctx.player.id):
            raise OtherReviewPending(awaited)
        self.bot.load.check("reviews")
        review = await self._reviews.request(match)
        self.bot.jobs.start_soon(MakeReview(match.id).key)
        return review

    async def view(self, ctx: Context, practice: Practice) -> MistakeView:
        """Only the turns that a review names can be opened, so it cannot judge any position."""
        match, turns = await self._reviewable(ctx, practice.number)
        review = await self._reviews.get(match.id)
        mistakes = review.mistakes() if review and review.whole else []
        if practice.turn not in (each.number for each in mistakes):
            raise refusals.UnknownControl
        flipped = sees_flipped(ctx, match)
        return MistakeView(ctx.words, match, turns, mistakes, practice.turn, flipped)

    async def _reviewable(self, ctx: Context, match_id: int) -> tuple[Match, list[PlayedTurn]]:
        """The chart judges every turn, so one copied position closes the whole review."""
        match = await past_matches.finished(ctx, match_id)
        turns = await self._reviews.turns(match)
        await self.services[FairPlay].check(match, [turn.after for turn in turns], ctx.player.id)
        return match, turns
