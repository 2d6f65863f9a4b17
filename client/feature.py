"""What a feature adds to the bot. Each has a `cogs/<feature>/feature.py` that returns one."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from discord.ext import commands

from arena.matches.model import Match, Place
from client.context import Context
from ui.i18n import Translator
from ui.message import Button, ChannelMenu, Menu
from ui.routes import Route


@dataclass(frozen=True)
class Setting:
    """One line of `/settings`, and the controls that change it."""

    line: str
    controls: Sequence[Button | Menu | ChannelMenu]


@dataclass(frozen=True)
class Door:
    """A way to play, as a button on `/play` and on the welcome card. `label` is a locale key."""

    label: str
    route: Route
    order: int
    # Whether it is of any use in a place.
    offered: Callable[[Place], bool] = lambda place: True
    # Whether it is played alone, so that a quick match's result and the campaign offer it too.
    follows_a_match: bool = False


@dataclass(frozen=True)
class Waiting:
    """A line of `/play` about something that waits for the user."""

    line: str
    button: Button | None = None


@dataclass(frozen=True)
class PostPart:
    """Text and a button that a feature adds to the daily post, under the puzzle's own."""

    text: str
    button: Button


@dataclass(frozen=True)
class Feature:
    # Each is made with the bot. Its methods are the feature's commands, buttons and jobs.
    cogs: Sequence[Callable[[Any], commands.Cog]]
    # Cogs and later features find these by class: `services[SeekService]`.
    services: Sequence[object] = ()
    # These run in the transactions that start and end a public match.
    on_match_start: Callable[[Match], Awaitable[None]] | None = None
    on_match_end: Callable[[Match], Awaitable[None]] | None = None
    # These erase what the feature keeps of a user, and of a server that the bot has left.
    forget_user: Callable[[int], Awaitable[None]] | None = None
    erase_server: Callable[[int], Awaitable[None]] | None = None
    # In place of `forget_user`, if the surrender of the user's matches adds to what is kept.
    forget_after_surrender: Callable[[int], Awaitable[None]] | None = None
    settings: Sequence[Callable[[Context], Setting]] = ()
    doors: Sequence[Door] = ()
    waiting: Callable[[Context], Awaitable[Sequence[Waiting]]] | None = None
    # Its lines among the titles in a user's `/profile`.
    trophies: Callable[[Context, int], Awaitable[Sequence[str]]] | None = None
    # Its part of a server's post of that day.
    daily_post: Callable[[Translator, int, date], Awaitable[PostPart]] | None = None
    # Keys of its lines in `/help`. The part after the dot names the section.
    help: Sequence[str] = ()
