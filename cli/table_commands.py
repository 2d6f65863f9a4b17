"""Slash commands at the offline table: in the table's language, and typed out as one line."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeAlias

import discord

from cli import refusals

Entry: TypeAlias = dict[str, Any]
"""A command, an option or a choice, in Discord's JSON."""


def localised(entry: Entry, locale: str) -> Entry:
    """As Discord shows it to a user with this locale. `english` keeps the bot's own name."""
    shown = entry | {"english": entry["name"]}
    for key in shown.keys() & {"name", "description"}:
        shown[key] = (entry.get(f"{key}_localizations") or {}).get(locale, entry[key])
    for key in shown.keys() & {"options", "choices"}:
        shown[key] = [localised(part, locale) for part in entry[key] or ()]
    return shown


def in_english(used: Entry, entries: Sequence[Entry]) -> Entry:
    """An interaction's data, with the names that Discord would send to the bot."""
    entry = _named(used["name"], entries) or {}
    options = [in_english(part, entry.get("options", ())) for part in used.get("options") or ()]
    named = used | {"name": entry.get("english", used["name"])}
    return named | {"options": options} if options else named


def parse_line(
    line: str, commands: Sequence[Entry], mentions: Mapping[str, int]
) -> tuple[Entry, list[str], dict[str, object]]:
    """The command, its path and its options, from a line such as `/seek army:skirmish`."""
    word, _, rest = " ".join(line.split()).removeprefix("/").partition(" ")
    command = leaf = _chosen(word, commands)
    path = [command["name"]]
    while _has_subcommands(leaf):
        word, _, rest = rest.partition(" ")
        leaf = _chosen(word, leaf["options"])
        path.append(leaf["name"])
    options = leaf.get("options", [])
    values = {o["name"]: _value(o, text, mentions) for o, text in _split(rest, options)}
    for option in options:
        if option.get("required") and option["name"] not in values:
            raise refusals.OptionMissing(option["name"])
    return command, path, values


def _has_subcommands(entry: Entry) -> bool:
    kind = discord.AppCommandOptionType.subcommand_group.value
    return any(option["type"] <= kind for option in entry.get("options", ()))


def _split(text: str, options: Sequence[Entry]) -> Iterator[tuple[Entry, str]]:
    """A value runs to the next `name:`. Text before any name is the first option, as on Discord."""
    first, *named = re.split(r"(?:^| )([^\W\d][\w-]*): ?", text)
    if first:
        yield options[0] if options else _chosen(first, ()), first
    for name, value in zip(named[::2], named[1::2], strict=True):
        yield _chosen(name, options), value


def _value(option: Entry, text: str, mentions: Mapping[str, int]) -> object:
    kinds = discord.AppCommandOptionType
    if choices := option.get("choices"):
        # A choice such as "Daily: 24 hours a turn" is typed as its first words, or as its value.
        short = [
            {"name": re.split("[:,]| [(·—]", c["name"])[0], "english": str(c["value"])}
            for c in choices
        ]
        return _chosen(text, short)["english"]
    if kinds(option["type"]) in (kinds.user, kinds.channel, kinds.role):
        known = [{"name": name, "id": number} for name, number in mentions.items()]
        return str(_chosen(text.lstrip("@#"), known)["id"])
    if option["type"] == kinds.boolean.value:
        return _chosen(text, [{"name": "True"}, {"name": "False"}])["name"] == "True"
    return text


def _named(text: str, entries: Sequence[Entry]) -> Entry | None:
    names = {e[key].casefold(): e for key in ("english", "name") for e in entries if key in e}
    return names.get(text.casefold())


def _chosen(text: str, entries: Sequence[Entry]) -> Entry:
    if entry := _named(text, entries):
        return entry
    raise refusals.UnknownWord(text, ", ".join(entry["name"] for entry in entries) or "none")
