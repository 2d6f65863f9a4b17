"""The slash commands as Discord lists them: in every language, and sent only when changed."""

import hashlib
import json
import logging
import re
from typing import Any, Final

import discord
from discord.ext import commands

from arena.notes.service import NoteService
from ui.i18n import ENGLISH, Languages

log = logging.getLogger(__name__)

_NAME: Final = r"[-\w]{1,32}"


def command_payloads(bot: commands.AutoShardedBot, languages: Languages) -> list[dict[str, Any]]:
    """discord.py's translator cannot give the default description, which must be ours too."""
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

    def describe(entry: dict[str, Any], key: str) -> None:
        entry["name_localizations"] = in_each(key, _NAME)
        entry["description"] = languages[ENGLISH](f"{key}.about")
        entry["description_localizations"] = in_each(f"{key}.about")

    def describe_command(entry: dict[str, Any], name: str) -> None:
        describe(entry, f"command-{name}")
        for option in entry["options"]:
            if option["type"] == discord.AppCommandOptionType.subcommand.value:
                describe_command(option, f"{name}-{option['name']}")
                continue
            describe(option, f"option-{name}-{option['name']}")
            for choice in option.get("choices", []):
                key = f"{option['name']}-{choice['value']}.choice"
                choice["name"], choice["name_localizations"] = languages[ENGLISH](key), in_each(key)

    entries = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    for entry in entries:
        describe_command(entry, entry["name"])
    return entries


async def sync_commands(
    bot: commands.AutoShardedBot, languages: Languages, notes: NoteService
) -> None:
    """Discord allows 200 command creations a day, so a restart must not spend any."""
    assert bot.application_id
    entries = command_payloads(bot, languages)
    digest = hashlib.sha256(json.dumps(entries, sort_keys=True).encode()).hexdigest()
    note = f"commands of {bot.application_id}"
    if await notes.get(note) == digest:
        listed = await bot.http.get_global_commands(bot.application_id)
        if {entry["name"] for entry in listed} == {entry["name"] for entry in entries}:
            return
    await bot.http.bulk_upsert_global_commands(bot.application_id, entries)
    await notes.put(note, digest)
    log.info("synced %d commands", len(entries))
