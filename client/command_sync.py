"""The slash commands as Discord lists them: in every language, and sent only when changed."""

import asyncio
import hashlib
import json
import logging
import re
from typing import Any, Final

import discord
from discord.ext import commands

from arena.notes.service import NoteService
from arena.store.refusals import StoreFailed
from client.errors import SEND_FAILURES, describe, failure_of
from client.internals import listed_commands, replace_commands
from ui.i18n import ENGLISH, Languages

log = logging.getLogger(__name__)

_NAME: Final = r"[-\w]{1,32}"
_ACTIVITY_LAUNCHER: Final = 4
_START_SECONDS: Final = 10
_RETRY_SECONDS: Final = 300


def command_payloads(bot: commands.AutoShardedBot, languages: Languages) -> list[dict[str, Any]]:
    """Built here, since discord.py's translator cannot supply the English descriptions."""
    spoken = {
        locale.value: words
        for locale in discord.Locale
        if (words := languages.closest(locale.value)) and words.code != ENGLISH
    }

    def in_each(key: str, shape: str = ".{1,100}") -> dict[str, str]:
        """One text that Discord does not allow would fail the whole list, so it is left out."""
        found = {locale: text for locale, words in spoken.items() if (text := words.find(key))}
        for locale, text in list(found.items()):
            if not re.fullmatch(shape, text) or (shape == _NAME and text != text.lower()):
                log.warning("%s: %s is not allowed by Discord, so English is used", locale, key)
                del found[locale]
        return found

    def translate(entry: dict[str, Any], key: str) -> None:
        entry["name_localizations"] = in_each(key, _NAME)
        entry["description"] = languages[ENGLISH](f"{key}.about")
        entry["description_localizations"] = in_each(f"{key}.about")

    def translate_command(entry: dict[str, Any], name: str) -> None:
        translate(entry, f"command-{name}")
        for option in entry["options"]:
            if option["type"] == discord.AppCommandOptionType.subcommand.value:
                translate_command(option, f"{name}-{option['name']}")
                continue
            translate(option, f"option-{name}-{option['name']}")
            for choice in option.get("choices", []):
                key = f"{option['name']}-{choice['value']}.choice"
                choice["name"], choice["name_localizations"] = languages[ENGLISH](key), in_each(key)

    entries = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    for entry in entries:
        translate_command(entry, entry["name"])
    return entries


class CommandSync(commands.Cog):
    """The bot runs whether or not Discord takes the list: buttons and older commands still work."""

    def __init__(
        self, bot: commands.AutoShardedBot, languages: Languages, notes: NoteService
    ) -> None:
        self._bot, self._notes = bot, notes
        self._entries = command_payloads(bot, languages)

    async def cog_load(self) -> None:
        self._attempt = asyncio.create_task(self._try_sync())
        # Wait only briefly: discord.py sleeps through a rate limit, and this one can last hours.
        await asyncio.wait([self._attempt], timeout=_START_SECONDS)

    async def cog_unload(self) -> None:
        self._attempt.cancel()

    async def _try_sync(self, delay: float = 0) -> None:
        await asyncio.sleep(delay)
        try:
            await self._sync()
        except (StoreFailed, *SEND_FAILURES) as error:
            if failure_of(error) == "temporary":
                log.warning(
                    "the commands were not synced (%s); trying again later", describe(error)
                )
                self._attempt = asyncio.create_task(self._try_sync(_RETRY_SECONDS))
            else:
                log.warning("Discord refused the commands, and keeps the old ones: %s", error)

    async def _sync(self) -> None:
        """Discord allows 200 command creations a day, so an unchanged list is not sent."""
        entries = self._entries
        digest = hashlib.sha256(json.dumps(entries, sort_keys=True).encode()).hexdigest()
        note = f"commands of {self._bot.application_id}"
        listed = await listed_commands(self._bot)
        # Enabling Activities in the portal adds this command. Discord refuses a list without it.
        launchers = [entry for entry in listed if entry.get("type") == _ACTIVITY_LAUNCHER]
        names = {entry["name"] for entry in listed if entry not in launchers}
        if names != {entry["name"] for entry in entries} or await self._notes.get(note) != digest:
            await replace_commands(self._bot, entries + launchers)
            await self._notes.put(note, digest)
            log.info("synced %d commands", len(entries))
