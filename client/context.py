"""One interaction: who sent it, from where, in which language, and about which match."""

import discord

from arena.match import NO_SERVER, Match, Origin, Place, Player
from arena.refusals import MatchDamaged, NoMatch
from arena.settings import ServerSettings, Situation
from client.responder import Responder
from client.services import Services
from engine.roster import Army
from ui.parsing.armies import ArmyNames
from ui.parsing.choices import Suggestion


class Context(Responder):
    def __init__(self, interaction: discord.Interaction, services: Services) -> None:
        super().__init__(interaction, services)
        user, channel = interaction.user, interaction.channel
        self.player = Player(user.id, user.display_name, user.name)
        thread = channel if isinstance(channel, discord.Thread) else None
        self.place = Place(
            interaction.guild_id or NO_SERVER,
            interaction.channel_id or 0,
            parent=thread.parent_id if thread else None,
            private=bool(thread and thread.is_private()),
        )
        self.origin = Origin(self.id, self.place.channel)
        self.brought_board = False
        self._adopt(Situation())

    async def load(self) -> None:
        """Read the server's settings, the user's preferences and the channel's match."""
        self._adopt(await self._services.players.situation(self.place, self.player))

    def use_settings(self, settings: ServerSettings) -> None:
        """A public message follows the server's language, and a private one the user's."""
        self.settings = settings
        self.public_words = self._services.server_words(settings)
        own = self._services.languages.closest(self.interaction.locale.value)
        self.words = own or self.public_words

    async def running_match(self) -> Match:
        """The channel's match, as it was when the interaction came."""
        if isinstance(self._match, MatchDamaged):
            raise self._match
        if self._match is None:
            raise NoMatch
        return self._match

    async def present_match(self, match_id: int) -> Match:
        """What an old button leads to: its own match, or one that has begun here since."""
        match = await self._services.matches.get(match_id)
        if match.running:
            return match
        latest = await self._services.matches.latest_in(self.place.channel)
        return latest if latest and latest.running else match

    async def match_here(self, match_id: int) -> Match:
        """The match that a button names. A button reaches no other channel's match."""
        if isinstance(self._match, Match) and self._match.id == match_id:
            return self._match
        match = await self._services.matches.get(match_id)
        if match.destination_in(self.place.channel) is None:
            raise NoMatch
        return match

    async def army_named(self, text: str) -> tuple[str, Army]:
        return (await self._army_names()).read(text)

    async def army_suggestions(self, typed: str) -> list[Suggestion]:
        return (await self._army_names()).suggestions(self.words, typed)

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
        """Nobody's place in a private thread is known to the bot, except its players'."""
        guild, user = self.interaction.guild, self.interaction.user
        if place.channel == self.place.channel:
            return True
        if not guild or not isinstance(user, discord.Member) or (place.private and not playing):
            return False
        channel = guild.get_channel(place.parent or place.channel)
        return channel is not None and channel.permissions_for(user).view_channel

    async def _army_names(self) -> ArmyNames:
        services = self._services
        saved = await services.armies.saved(self.player.id)
        return ArmyNames(services.languages, services.roster, saved)

    def _adopt(self, situation: Situation) -> None:
        self.preferences = situation.preferences
        self._match = situation.match
        self.use_settings(situation.settings)
