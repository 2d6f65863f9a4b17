"""Challenges: making, accepting and declining one, and asking for a rematch."""

import contextlib

import discord
from discord import app_commands
from msgspec.structs import replace

from ai import LEVELS, Level
from arena import refusals as arena_refusals
from arena.armies import check_fit
from arena.army_code import decode_army, encode_army
from arena.challenge import Challenge
from arena.lobby import check_acceptor
from arena.match import FORGOTTEN, Player, Terms
from arena.pace import Pace
from client import channels
from client.autocomplete import Suggestion, suggests
from client.bot import Blightwood
from client.cog import Cog, command, control
from client.context import Visit
from client.dispatcher import Number
from client.single_flight import claim
from engine.board import ENEMY, turned_round
from engine.roster import Army, Placement
from ui import refusals
from ui.message import GO, Menu, Message, Tap, route
from ui.parsing.armies import army_suggestions, read_army
from ui.text import plain
from ui.views.challenge import closed, invitation


class Challenges(Cog):
    def __init__(self, bot: Blightwood) -> None:
        super().__init__(bot)
        self._lobby = bot.parts.lobby
        # Challenges whose thread is being made, so that two who accept do not make two.
        self._starting: set[int] = set()

    @suggests
    async def _armies(self, visit: Visit, typed: str) -> list[Suggestion]:
        return await army_suggestions(self.parts, visit, typed)

    @app_commands.autocomplete(army=_armies)
    @command
    async def challenge(
        self,
        visit: Visit,
        opponent: discord.User | None = None,
        army: str | None = None,
        pace: Pace | None = None,
        level: Level | None = None,
        friendly: bool = False,
    ) -> None:
        computer = self._computer().id
        rival = opponent.id if opponent else computer if level else None
        if rival == visit.player.id:
            raise refusals.SelfChallenge
        if opponent and opponent.bot and rival != computer:
            raise refusals.BotChallenge
        if level and rival != computer:
            raise refusals.LevelNeedsComputer
        name, chosen = await read_army(self.parts, visit, army or self._lobby.default_army)
        check_fit(self.parts.roster, name, chosen)
        preset = name if self.parts.roster.armies.get(name) is chosen else None
        if rival == computer:
            terms = Terms(pace or "relaxed", preset, level or LEVELS[0])
        else:
            terms = Terms(pace or visit.settings.pace, preset, friendly=friendly)
        if not name and rival != computer:
            # Discord can show everyone the options of a command that has a public reply.
            await visit.tell(visit.words("army-code-hidden"))
        await self._issue(visit, rival, terms, chosen)

    @control("solo")
    async def play_the_computer(self, visit: Visit) -> None:
        armies = self.parts.roster.armies
        preset = "skirmish" if "skirmish" in armies else self._lobby.default_army
        terms = Terms("relaxed", preset, LEVELS[0])
        await self._issue(visit, self._computer().id, terms, armies[preset])

    @control("rematch")
    async def rematch(self, visit: Visit, match_id: Number, harder: bool) -> None:
        match = await visit.match_here(match_id)
        side, terms = match.side_of(visit.player.id), match.terms
        if side is None:
            raise arena_refusals.NotPlaying
        if match.running:
            raise refusals.StillRunning
        if harder and terms.level:
            terms = replace(
                terms, level=LEVELS[min(LEVELS.index(terms.level) + 1, len(LEVELS) - 1)]
            )
        opening = (await self.store.matches.history(match)).opening
        army = tuple(
            Placement(unit.hero.id, at if side == "south" else turned_round(at))
            for at, unit in opening.units.items()
            if unit.side == side
        )
        check_fit(self.parts.roster, terms.preset or visit.player.name, army)
        rival = match.players[ENEMY[side]].id
        await self._issue(visit, None if rival == FORGOTTEN else rival, terms, army)

    @control("thread")
    async def move_to_thread(self, visit: Visit, challenge_id: Number) -> None:
        channels.check_permissions(visit, for_thread=True)
        channel, user = visit.place.channel, visit.player.id
        await self._publish(visit, await self._lobby.move_to_thread(challenge_id, channel, user))

    @control("bring")
    async def choose_army(self, visit: Visit, challenge_id: Number) -> None:
        check_acceptor(await self._lobby.find(challenge_id, visit.place.channel), visit.player.id)
        saved = await self.store.armies.saved(visit.player.id)
        options = [Tap(plain(name), route("accept", challenge_id, False, name)) for name in saved]
        text = visit.words("ask-army" if saved else "ask-army.none")
        await visit.tell(Message(text, rows=[Menu(visit.words("menu-armies"), options)]))

    @control("accept")
    async def accept(self, visit: Visit, challenge_id: Number, in_thread: bool, name: str) -> None:
        challenge = await self._lobby.find(challenge_id, visit.place.channel)
        check_acceptor(challenge, visit.player.id)
        army = None
        if name:
            name, army = await read_army(self.parts, visit, name)
            check_fit(self.parts.roster, name, army)
        if in_thread:
            channels.check_permissions(visit, for_thread=True)
            challenge = replace(challenge, in_thread=True)
        try:
            await self._start(visit, challenge, visit.player, army)
        except arena_refusals.ChannelBusy:
            await self._offer_thread(visit, route("accept", challenge_id, True, name))

    @control("decline")
    async def decline(self, visit: Visit, challenge_id: Number) -> None:
        challenge = await self._lobby.find(challenge_id, visit.place.channel)
        await self._lobby.decline(challenge, visit.player.id)
        how = "withdrawn" if visit.player.id == challenge.challenger.id else "declined"
        await visit.rewrite(closed(visit.public_words, challenge, how))

    def _computer(self) -> Player:
        assert self.bot.user
        return Player(self.bot.user.id, self.bot.user.display_name, self.bot.user.name)

    async def _issue(self, visit: Visit, rival: int | None, terms: Terms, army: Army) -> None:
        if not channels.is_allowed(visit):
            allowed = ", ".join(f"<#{channel}>" for channel in visit.settings.channels)
            await visit.tell(visit.words("wrong-channel", channels=allowed))
            return
        in_thread = visit.settings.threads and channels.can_have_threads(visit)
        channels.check_permissions(visit, for_thread=in_thread)
        busy = not in_thread and await self.store.matches.is_busy(visit.place.channel)
        if busy and not channels.can_have_threads(visit):
            raise arena_refusals.ChannelBusy
        challenge = await self._lobby.open(
            Challenge(
                visit.id, visit.place, visit.player, rival, terms, encode_army(army), in_thread
            )
        )
        if busy:
            await self._offer_thread(visit, route("thread", challenge.id))
        else:
            await self._publish(visit, challenge)

    async def _offer_thread(self, visit: Visit, target: str) -> None:
        if not channels.can_have_threads(visit):
            raise arena_refusals.ChannelBusy
        tap = Tap(visit.words("button-thread"), target, GO)
        await visit.tell(Message(visit.words("ask-thread"), rows=[[tap]]))

    async def _publish(self, visit: Visit, challenge: Challenge) -> None:
        if challenge.terms.level:
            await self._start(visit, challenge, self._computer(), None)
            return
        message = invitation(visit.public_words, challenge, self._lobby.default_army)
        message_id = await self.courier.say(visit.place.channel, message, visit)
        # The challenge is open whether or not its message can be noted.
        with contextlib.suppress(arena_refusals.StoreFailed):
            await self.store.challenges.update(replace(challenge, message=message_id))

    async def _start(
        self, visit: Visit, challenge: Challenge, player: Player, army: Army | None
    ) -> None:
        check_fit(self.parts.roster, challenge.challenger.name, decode_army(challenge.army_code))
        with claim(self._starting, challenge.id, arena_refusals.ChallengeGone):
            place = challenge.place
            if challenge.in_thread:
                await visit.think()
                place = await channels.make_thread(visit, challenge.challenger, player)
            match = await self._lobby.accept(challenge, player, army, place, visit.id)
        if challenge.in_thread:
            await visit.tell(visit.words("thread-made", channel=f"<#{place.channel}>"))
        await self.courier.deliver(match, None if challenge.in_thread else visit)
        if challenge.message:
            how = "moved" if challenge.in_thread else "accepted"
            note = closed(visit.public_words, challenge, how, place.channel)
            await self.courier.amend(challenge.place.channel, challenge.message, note)
