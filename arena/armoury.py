"""Players' own armies."""

import unicodedata
from typing import Final

from arena import refusals
from arena.army_code import decode_army, looks_like_code
from arena.store import Store
from engine import Refusal, Roster
from engine.army import check_army
from engine.roster import Army

SAVED_ARMIES: Final = 20
NAME_LENGTH: Final = 32


class Armoury:
    def __init__(self, store: Store, roster: Roster) -> None:
        self._store = store
        self._roster = roster

    async def find(self, user: int, text: str) -> Army:
        """The army that a user means by a saved name, a preset's id or a code. It may be unfit."""
        saved = await self._store.armies.saved(user)
        wanted = _tidy(text).casefold()
        for name, army in (*saved.items(), *self._roster.armies.items()):
            if name.casefold() == wanted:
                return army
        if looks_like_code(text):
            return decode_army(text)
        raise refusals.UnknownArmy(text, ", ".join([*self._roster.armies, *saved]))

    async def save(self, user: int, text: str, army: Army) -> str:
        """Keep a legal army, in place of any of the same name. Returns the name as kept."""
        name = _tidy(text)
        if not 0 < len(name) <= NAME_LENGTH:
            raise refusals.BadArmyName(NAME_LENGTH)
        if name.casefold() in self._roster.armies or looks_like_code(name):
            raise refusals.ReservedArmyName(name)
        check_army(self._roster, army)
        async with self._store.transaction():
            await self._store.armies.remove(user, name)
            if len(await self._store.armies.saved(user)) >= SAVED_ARMIES:
                raise refusals.TooManyArmies(SAVED_ARMIES)
            await self._store.armies.add(user, name, army)
        return name


def check_fit(roster: Roster, name: str, army: Army) -> None:
    """Refuse an army that today's roster does not allow, and say which army that is."""
    try:
        check_army(roster, army)
    except Refusal as cause:
        raise refusals.ArmyUnfit(name, cause) from cause


def _tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())
