"""The offline table's page. All of the product's use of the simulator's internals is here."""

import asyncio
import json
import re
import time
from collections.abc import Mapping, Sequence
from typing import Any, Final, TypeAlias

import discord
import simcord
from simcord.backend.access import can_access_channel
from simcord.backend.errors import OptionError
from simcord.preview import Preview
from simcord.preview._commands import entry_for_leaf, visible_leaf
from simcord.preview._server import PreviewServer

from cli import refusals
from cli.table_commands import in_english, localised, parse_line
from engine import Refusal
from ui.i18n import Translator

_TICK_SECONDS: Final = 0.5
_DISCORD_LINK: Final = re.compile(
    r'("(?:href|url)": ")https://discord.com/channels/[^/]+/(\d+)[^"]*'
)

Person: TypeAlias = simcord.UserHandle
Place: TypeAlias = simcord.ChannelHandle


class _Server(PreviewServer):
    """The page does not pass its address on, so a link's person and place are noted here."""

    link: Mapping[str, str] = {}

    async def _index(self, request: Any) -> Any:
        self.link = request.query
        return await super()._index(request)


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
        # The simulator does one thing at a time; a click during a tick would hang it.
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
            port=0,
        )
        self._server: _Server = _Server(self, port or 0)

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
                # A click that crosses a refresh is dropped, so refresh only for something new.
                if len(self.env.http_requests) != sent:
                    await self.refresh()

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._busy:
            page = self._get_page(context_id)
            if isinstance(body, Mapping) and body.get("kind") == "viewer":
                page.viewer, page.channel_id = self._choose(page, str(body.get("viewer_id")))
                body = {**body, "viewer_id": page.viewer.id}
            # Each tab has its own place and person, while the simulator keeps only one of each.
            self.viewers = (page.viewer,)
            self.channel = self._place(page)
            sent = len(self.env.http_requests)
            result = await super()._action(context_id, body)
            if len(self.env.http_requests) != sent:
                for other in [each for each in self._pages.values() if each is not page]:
                    self._publish(other)
            return result

    def _prepare_action(self, page: Any, kind: str, body: Mapping[str, Any]) -> Any:
        """The page takes a command only from its picker, and would send a typed one as chat."""
        line = str(body.get("content")).strip()
        if kind != "send_message" or not line.startswith("/"):
            return super()._prepare_action(page, kind, body)
        try:
            return super()._prepare_action(page, "run_command", self._typed_command(page, line))
        except OptionError as error:
            text = self._words.refusal(refusals.OptionRefused(error.option or ""))
        except Refusal as refusal:
            text = self._words.refusal(refusal, discord.utils.escape_markdown)

        async def refuse(action: Any, cursor: int) -> dict[str, Any]:
            backend = self.env.backend
            backend.create_message(
                page.channel_id,
                backend.bot_user.id,
                text,
                flags=discord.MessageFlags(ephemeral=True).value,
                interaction_metadata={"user": {"id": page.viewer.id}},
                broadcast=False,
            )
            result = self._finish_action(page, action, "settled", cursor)
            self._publish(page)
            return result

        return refuse

    def _typed_command(self, page: Any, line: str) -> dict[str, Any]:
        commands = self.env.backend.visible_commands(
            user_id=page.viewer.id, channel_id=page.channel_id
        )
        guild = self._place(page).guild
        known: list[Any] = [*self._people.values(), self.env.backend.bot_user]
        known += [*guild.channels.values(), *guild.roles.values()] if guild else []
        command, path, options = parse_line(
            line, commands, {each.name: each.id for each in reversed(known)}
        )
        leaf = visible_leaf(self, page, command["id"], path)
        assert leaf
        fingerprint = entry_for_leaf(*leaf)["schemaFingerprint"]
        return {
            "command_id": command["id"],
            "path": path,
            "options": options,
            "schema_fingerprint": fingerprint,
        }

    def _publish(self, page: Any, *, reason: Any = "action") -> None:
        """A tab scrolls to each new message, so that no board arrives out of sight."""
        if reason in ("initial", "action", "refresh"):
            page.target_id = self._initial_target(page.viewer, page.channel_id)
            page.window_end_id = None
        super()._publish(page, reason=reason)

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> Any:
        """A tab opens where its link leads, or else where the last action was."""
        page, link = super()._open_page(viewer_id, target_id), self._server.link
        for chosen in filter(None, (link.get("as"), link.get("in"))):
            page.viewer, page.channel_id = self._choose(page, chosen)
        self._publish(page, reason="initial")
        return page

    def _page_payload(self, page: Any) -> dict[str, Any]:
        menu = [(person.id, person.name) for person in self._people.values()]
        for place in self._places(self._people[str(page.viewer.id)]):
            if place.id != page.channel_id:
                menu.append((place.id, self._label(place)))
        viewers = [{"id": str(number), "name": name} for number, name in menu]
        here = rf"\1{self._origin}/?as={page.viewer.id}&in=\2#{self.capability}"
        payload = _DISCORD_LINK.sub(here, json.dumps(super()._page_payload(page)))
        return {**json.loads(payload), "viewers": viewers}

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

    env, locale = simcord.Env(bot, settle_timeout=60), discord_locale(words)
    visible_commands = env.backend.visible_commands

    def localised_commands(**where: Any) -> list[dict[str, Any]]:
        return [localised(command, locale) for command in visible_commands(**where)]

    def in_hosts_language(event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE":
            payload["locale"] = locale
            if "name" in payload["data"]:
                commands = [localised(c, locale) for c in env.backend.commands[None].values()]
                payload["data"] = in_english(payload["data"], commands)

    env.backend.visible_commands = localised_commands  # type: ignore[method-assign]
    env.backend.bot_user.name = "Blightwood"
    env.backend.subscribers.insert(0, in_hosts_language)
    return env


def discord_locale(words: Translator) -> str:
    """Discord's name for the language: `ru` for Russian, and `en-US` for English."""
    known = (locale.value for locale in discord.Locale)
    return next((name for name in known if words.code in (name, name.partition("-")[0])), "en-US")
