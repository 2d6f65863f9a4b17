"""The offline table's page. All of the product's use of the simulator's internals is here."""

import asyncio
import time
from collections.abc import Mapping, Sequence
from typing import Any, Final, TypeAlias

import discord
import simcord
from simcord.backend.access import can_access_channel
from simcord.preview import Preview

from ui.i18n import Translator

_TICK_SECONDS: Final = 0.5

Person: TypeAlias = simcord.UserHandle
Place: TypeAlias = simcord.ChannelHandle


class TablePage(Preview):
    """The simulator's page shows one channel. This one can go to any channel, thread or DM.

    Its only menu chooses the viewer, so the places are listed there too, after the people.
    """

    def __init__(
        self,
        env: simcord.Env,
        words: Translator,
        people: Sequence[Person],
        members: Sequence[simcord.MemberActor],
        port: int | None,
    ) -> None:
        self._words = words
        self._people = {str(person.id): person for person in people}
        self._members = members
        # The simulator does one thing at a time; a click that met a tick would lock it for good.
        self._busy = asyncio.Lock()
        place = self._places(people[0])[0]
        super().__init__(
            env,
            place,
            (self._actor(people[0], place),),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale=discord_locale(words),
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port or 0,
        )

    async def run_clocks(self, stop: asyncio.Event) -> None:
        """The simulator's time stands still, so it is moved along with the real one."""
        last = time.perf_counter()
        while not stop.is_set():
            await asyncio.sleep(_TICK_SECONDS)
            async with self._busy:
                if self._closed:
                    return
                sent, now = len(self.env.http_requests), time.perf_counter()
                await self.env.advance_time(min(now - last, 60))
                last = now
                self._advance_presentation_time()
                # A needless refresh would lose a click.
                if len(self.env.http_requests) != sent:
                    await self.refresh()

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._busy:
            page = self._get_page(context_id)
            if isinstance(body, Mapping) and body.get("kind") == "viewer":
                page.viewer, page.channel_id = self._choose(page, str(body.get("viewer_id")))
                body = {**body, "viewer_id": page.viewer.id}
            # Each tab has a place and a person of its own, and the simulator knows of one.
            self.viewers = (page.viewer,)
            self.channel = self._place(page)
            return await super()._action(context_id, body)

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> Any:
        """A reloaded page opens on the newest messages, where the last action was."""
        assert self._python
        self._python.target_id = self._python.window_end_id = None
        return super()._open_page(viewer_id, target_id)

    def _page_payload(self, page: Any) -> dict[str, Any]:
        menu = [(person.id, person.name) for person in self._people.values()]
        for place in self._places(self._people[str(page.viewer.id)]):
            if place.id != page.channel_id:
                menu.append((place.id, self._label(place)))
        viewers = [{"id": str(number), "name": name} for number, name in menu]
        return super()._page_payload(page) | {"viewers": viewers}

    def _choose(self, page: Any, chosen: str) -> tuple[Any, int]:
        """Another person in the same place, if they can see it, or the same person elsewhere."""
        person = self._people.get(chosen) or self._people[str(page.viewer.id)]
        places = {str(place.id): place for place in self._places(person)}
        fallback = next(iter(places.values())) if self._place(page).guild else person.dm_channel
        place = places.get(chosen) or places.get(str(page.channel_id)) or fallback
        return self._actor(person, place), place.id

    def _place(self, page: Any) -> Place:
        """The page's place, or the first that its person can see if that has been deleted."""
        places = self._places(self._people[str(page.viewer.id)])
        return next((place for place in places if place.id == page.channel_id), places[0])

    def _places(self, person: Person) -> list[Place]:
        """Each channel that they can see, followed by its threads; and then their DM."""
        places: list[Place] = []
        for guild in (member.guild for member in self._members if member.id == person.id):
            for channel in guild.channels.values():
                places += [channel, *channel.threads]
        unique = {place.id: place for place in places}.values()
        seen = [place for place in unique if can_access_channel(person._env, place.id, person)]
        return [*seen, person.dm_channel]

    def _actor(self, person: Person, place: Place) -> Any:
        """On a server a person acts as its member, and in a DM as themselves."""
        there = (m for m in self._members if place.guild and m.guild.id == place.guild.id)
        return next((member for member in there if member.id == person.id), person)

    def _label(self, place: Place) -> str:
        if place.guild is None:
            return self._words("table.go-to-dm")
        key = "table.go-to-thread" if place._channel.is_thread else "table.go-to-channel"
        return self._words(key, name=place.name, server=place.guild.name)


def new_simulator(bot: discord.Client, words: Translator) -> simcord.Env:
    """A simulated Discord on which everyone has the host's language."""

    def in_hosts_language(event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE":
            payload["locale"] = discord_locale(words)

    env = simcord.Env(bot, settle_timeout=60)
    env.backend.bot_user.name = "Blightwood"
    env.backend.subscribers.insert(0, in_hosts_language)
    return env


def discord_locale(words: Translator) -> str:
    """Discord's name for the language: `ru` for Russian, and `en-US` for English."""
    known = (locale.value for locale in discord.Locale)
    return next((name for name in known if words.code in (name, name.partition("-")[0])), "en-US")
