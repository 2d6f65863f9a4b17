"""Showing a private match in its one message, which only an interaction's token can edit."""

import contextlib
import dataclasses
from functools import partial
from typing import Final

from cachetools import LRUCache

from ai import Level
from arena.matches.jobs import private_reply_job
from arena.matches.model import Listing, Match, Player, Private, Seated
from arena.matches.refusals import LogDamaged
from arena.store.refusals import StoreFailed
from client.bot import Blightwood
from client.context import Context
from cogs.turn.private_mode import PrivateMode
from cogs.turn.views import board, private
from engine import Refusal, Roster
from engine.setups import Setup
from ui.i18n import Translator
from ui.message import Menu, Message
from ui.text import lines
from ui.views import panel_menu
from ui.views.panel import Panel, Stage, match_stage
from ui.views.scenes import match_scene

_MOST_WAITING: Final = 5000


class PrivateMatches:
    def __init__(self, bot: Blightwood) -> None:
        self._bot, self._services = bot, bot.services
        self._modes: dict[str, PrivateMode] = {}
        # For each match, the newest message that says that the computer is thinking.
        self._waiting: LRUCache[int, tuple[Context, int]] = LRUCache(_MOST_WAITING)
        bot.services.matches.on_private_end(lambda match: self.mode_of(match).ended(match))

    def register(self, mode: PrivateMode) -> None:
        self._modes[mode.kind] = mode

    def mode_of(self, match: Seated) -> PrivateMode:
        return self._modes.get(match.private.kind if match.private else "") or PrivateMode()

    async def start(
        self,
        ctx: Context,
        private: Private,
        setup: Setup,
        level: Level = "normal",
        *,
        roster: Roster | None = None,
        dice: bytes | None = None,
        replace: bool = False,
    ) -> Match:
        """Store a match of the user's, as south, and show it. See `PrivateService.start`."""
        players = self.players(ctx, level)
        match = await self._services.private.start(
            players, private, setup, roster or ctx.roster, ctx.origin, dice=dice, replace=replace
        )
        await self.show(ctx, match)
        return match

    def players(self, ctx: Context, level: Level) -> tuple[Player, Player]:
        """The user and the computer. The match belongs to no server, so it has no nickname."""
        user, bot = ctx.interaction.user, self._bot.user
        assert bot
        person = Player(user.id, user.global_name or user.name, user.name)
        return person, Player(bot.id, bot.name, bot.name, level)

    async def show(
        self, ctx: Context, match: Match, note: str = "", *, danger: bool = False
    ) -> None:
        """The present, in place of the private message whose button was pressed."""
        ctx.unhurried = True
        # Stored first, so that a command typed at once already goes to this match.
        with contextlib.suppress(StoreFailed):
            await self._services.private.opened(match, ctx.id)
        sent = await ctx.replace_private(await self._present(ctx, match, note, danger=danger))
        if match.computer_to_play:
            if sent:
                self._waiting[match.id] = ctx, sent
            self._bot.jobs.spawn(self._have_reply_played(match))

    async def show_reply(self, match: Match) -> None:
        """The computer has played. With no live token, the message keeps its **Continue**."""
        if match.computer_to_play:
            self._bot.jobs.spawn(self._have_reply_played(match))
        elif waiting := self._waiting.pop(match.id, None):
            ctx, message_id = waiting
            await ctx.amend(message_id, await self._present(ctx, match))

    async def say_why_waiting(self, match: Match, key: str) -> None:
        if waiting := self._waiting.get(match.id):
            ctx, message_id = waiting
            await ctx.amend(message_id, await self._present(ctx, match, ctx.words(key)))

    def stage(self, words: Translator, match: Match, note: str = "") -> Stage:
        stage = match_stage(words, match, note)
        return dataclasses.replace(
            stage, scene=self.mode_of(match).scene(words, match, stage.scene)
        )

    def menu(self, words: Translator, matches: list[Listing]) -> Menu:
        return private.continue_menu(words, matches, lambda m: self.mode_of(m).title(words, m))

    async def _have_reply_played(self, match: Match) -> None:
        await self._bot.jobs.run_now(private_reply_job(match, 0).job.key)
        # The reply may have been played while the message that waits for it was on its way.
        with contextlib.suppress(Refusal):
            if match.id in self._waiting:
                latest = await self._services.matches.get(match.id)
                if not latest.computer_to_play:
                    await self.show_reply(latest)

    async def _present(
        self, ctx: Context, match: Match, note: str = "", *, danger: bool = False
    ) -> Message:
        words, mode, actor = ctx.words, self.mode_of(match), match.game.actor
        if match.running and actor is not None and not match.computer_to_play:
            panel = Panel(words, self.stage(words, match, note), actor, danger=danger)
            return await self._services.painter.compose(
                partial(panel_menu.choices, panel), unhurried=True, slow=panel.is_slow
            )
        try:
            told = private.story(words, match, await self._services.matches.history(match))
        except LogDamaged:
            told = board.story(words, match)
        if not match.running:
            return await mode.ending(ctx, match, lines(note, told))
        scene = mode.scene(words, match, match_scene(words, match))
        top = lines(
            private.heading(mode.title(words, match), note), await mode.briefing(ctx, match)
        )
        usual = private.between_turns(
            words, match, scene, top, told, hints=mode.hints, dice=mode.shows_dice
        )
        return await mode.board(ctx, match, usual)
