"""What other features add to a public match's board and to its result."""

from typing import Protocol

from arena.matches.model import Match, Place
from cogs.turn.views.board import Extra
from ui.i18n import Translator
from ui.message import Button
from ui.text import lines


class BoardHook(Protocol):
    def board_buttons(self, words: Translator, match: Match, place: Place) -> list[Button]:
        """Spectators' buttons. This runs on every turn, so it must not read the store."""

    async def result_extra(self, words: Translator, match: Match, place: Place) -> Extra:
        """A note and buttons for the message that ends the match in this place."""


class BoardExtras:
    def __init__(self) -> None:
        self._hooks: list[BoardHook] = []

    def add(self, hook: BoardHook) -> None:
        self._hooks.append(hook)

    def on_board(self, words: Translator, match: Match, place: Place) -> Extra:
        hooks = self._hooks if match.running else []
        return Extra("", [each for h in hooks for each in h.board_buttons(words, match, place)])

    async def on_result(self, words: Translator, match: Match, place: Place) -> Extra:
        extras = [await hook.result_extra(words, match, place) for hook in self._hooks]
        buttons = [button for extra in extras for button in extra.buttons]
        return Extra(lines(*(extra.note for extra in extras)), buttons)
