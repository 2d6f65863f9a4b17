"""One interaction: who sent it, from where, in which language, and about which match."""

import contextlib
from collections.abc import Callable
from functools import partial
from typing import Any

import discord

from arena.accounts.model import ContextData, ServerSettings
from arena.matches.model import NO_SERVER, Listing, Match, Origin, Place, Player
from arena.matches.refusals import MatchDamaged, NoMatch, WhichMatch
from arena.matches.shared_channels import meant_match
from arena.store.refusals import StoreFailed
from client.responder import Responder
from client.services import Services
from engine import Refusal
from ui.message import Message
from ui.views.panel import Panel


class Context(Responder):
    def __init__(self, interaction: discord.Interaction, services: Services) -> None:
        super().__init__(interaction, services, _place_of(interaction))
        user = interaction.user
        # Off the bot's servers a user has one stored name, so a server's nickname is not used.
        name = (user.global_name or user.name) if self.place.reply_only else user.display_name
        self.player = Player(user.id, name, user.name)
        self.origin = Origin(self.id, self.place.channel)
        self.roster = services.rosters.host
        self.loaded = False
        self._first_seen: Match | None = None
        self.asked_about: Match | None = None
        """The match of this channel that the handler has read, as it was then."""
        self._adopt(ContextData())

    async def load(self) -> None:
        """Read the server's settings, the user's preferences and the channel's match."""
        data = await self.services.players.context_data(self.place, self.player)
        self._adopt(data)
        self.roster = await self.services.rosters.version(data.roster_version) or self.roster
        self.loaded = True

    def use_settings(self, settings: ServerSettings) -> None:
        """A public message follows the server's language, and any other the user's."""
        self.settings = settings
        server_words = self.services.server_words(settings)
        self.words = self.services.languages.closest(self.interaction.locale.value) or server_words
        self.public_words = self.words if self.place.server == NO_SERVER else server_words

    @property
    def place_language(self) -> str | None:
        """The language to store with what begins here. None means the server's setting."""
        return self.words.code if self.place.server == NO_SERVER else None

    @property
    def form_text(self) -> str:
        """The text of a form's one field, however Discord has nested it."""
        data: Any = self.interaction.data
        while isinstance(data, dict) and "value" not in data:
            data = data.get("component") or next(iter(data.get("components", ())), None)
        return str(data["value"]) if data else ""

    async def show_panel(self, panel: Panel, view: Callable[[Panel], Message]) -> None:
        """Replace the private message with a view of the panel, worked out off the event loop."""
        message = await self.services.painter.compose(
            partial(view, panel), unhurried=self.unhurried, slow=panel.is_slow
        )
        await self.replace_private(message)

    async def running_match(self) -> Match:
        """The channel's match, as it was when the interaction came. Of several, the one meant.

        In a channel with none, it is the private match that the user is in the middle of.
        """
        if isinstance(self._match, MatchDamaged):
            raise self._match
        if self._match is None:
            private = await self.services.private.typed_at(self.player.id, self.place.channel)
            if private is None:
                raise NoMatch
            return await self.match_here(private.id)
        own = [each for each in await self.shared_matches() if each.side_of(self.player.id)]
        if len(own) < 2:
            return await self._ask_about(self._match)
        meant = meant_match(own, self.player.id, self.services.now())
        if meant is None:
            raise WhichMatch
        return await self.match_here(meant.id)

    async def saw(self, match: Match) -> None:
        """Call it before showing the user anything of a position, which starts a mover's clock."""
        if match.waits_to_show(self.player.id):
            self._first_seen = match

    async def start_clock(self) -> None:
        """Call it once an answer has reached the user."""
        if self._first_seen:
            with contextlib.suppress(Refusal):
                await self.services.clocks.start(self._first_seen)

    @property
    def may_lack_a_board(self) -> bool:
        """False if the channel's one match had its newest board up when the interaction came."""
        match = self._match if isinstance(self._match, Match) and not self._shared else None
        here = match.destination_in(self.place.channel) if match else None
        return not (match and here) or match.is_pending(here)

    async def shared_matches(self) -> list[Listing]:
        """The matches that are running in this channel, if there are several."""
        return await self.services.boards.running_in(self.place.channel) if self._shared else []

    async def turn_to(self, match: Match) -> None:
        """Have the user's typed commands in this channel go to this match."""
        if side := match.side_of(self.player.id):
            with contextlib.suppress(StoreFailed):
                await self.services.boards.choose(match.id, self.place.channel, side, self.id)

    async def present_match(self, match_id: int) -> Match:
        """What an old button leads to: its own match, or one that has begun here since."""
        match = await self.services.matches.get(match_id)
        if match.running or match.private:
            return await self._ask_about(match)
        latest = await self.services.matches.latest_in(self.place.channel)
        return await self._ask_about(latest if latest and latest.running else match)

    async def match_here(self, match_id: int) -> Match:
        """The match that a button names. It must be in this channel, or in a thread of it.

        A private match is wherever its player is.
        """
        if isinstance(self._match, Match) and self._match.id == match_id:
            match = self._match
        else:
            match = await self.services.matches.get(match_id)
        own = match.side_of(self.player.id)
        parents = (each.place.parent for each in match.destinations)
        if not (self.is_here(match) or (own and (match.private or self.place.channel in parents))):
            raise NoMatch
        if self._shared and not match.private:
            await self.turn_to(match)
        return await self._ask_about(match)

    def has_permission(self, *any_of: str) -> bool:
        granted = self.interaction.permissions
        return granted.administrator or any(getattr(granted, name) for name in any_of)

    def is_here(self, match: Match) -> bool:
        """Whether the match was shown in this channel, or in a public thread of it."""
        here, places = self.place.channel, (each.place for each in match.destinations)
        return any(p.channel == here or (p.parent == here and not p.private) for p in places)

    def may_watch(self, match: Match) -> bool:
        visible = (self.can_see(each.place, playing=False) for each in match.destinations)
        return bool(match.side_of(self.player.id)) or any(visible)

    def can_see(self, place: Place, *, playing: bool) -> bool:
        """The bot does not know a private thread's members, so only its players can see it."""
        guild, user = self.interaction.guild, self.interaction.user
        if place.channel == self.place.channel:
            return True
        if not guild or not isinstance(user, discord.Member) or (place.private and not playing):
            return False
        channel = guild.get_channel(place.parent or place.channel)
        return channel is not None and channel.permissions_for(user).view_channel

    async def _ask_about(self, match: Match) -> Match:
        self.asked_about, self.unhurried = match, match.private is not None
        await self.saw(match)
        return match

    def _adopt(self, data: ContextData) -> None:
        self.preferences = data.preferences
        self._match = data.match
        self._shared = data.shared
        self.use_settings(data.settings)


def _place_of(interaction: discord.Interaction) -> Place:
    server, channel = interaction.guild_id, interaction.channel_id or interaction.id
    if server is None:
        return Place(NO_SERVER, channel, reply_only=interaction.context.private_channel)
    only_users = interaction.is_user_integration() and not interaction.is_guild_integration()
    if only_users or interaction.client.get_guild(server) is None:
        return Place(NO_SERVER, channel, reply_only=True, foreign_server=server)
    if isinstance(thread := interaction.channel, discord.Thread):
        return Place(server, channel, thread.parent_id, thread.is_private())
    return Place(server, channel)
