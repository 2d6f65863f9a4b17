"""Players' own armies."""

import unicodedata
from dataclasses import dataclass
from typing import Final

from arena.armies.edits import namesake, same_army
from arena.armies.refusals import ArmyNameTaken, BadArmyName, TooManyArmies
from arena.armies.store import ArmyStore
from engine import Roster
from engine.army import check_army
from engine.roster import Army

SAVED_ARMIES: Final = 20
NAME_LENGTH: Final = 32


@dataclass
class ArmyService:
    _store: ArmyStore

    async def saved(self, user: int) -> dict[str, Army]:
        return await self._store.saved(user)

    async def delete(self, user: int, name: str) -> None:
        await self._store.remove(user, name)

    async def forget(self, user: int) -> None:
        await self._store.erase_user(user)

    async def draft(self, user: int) -> tuple[str, Army] | None:
        return await self._store.draft(user)

    async def change_draft(self, user: int, seen: Army, name: str, army: Army) -> bool:
        """Replace the draft that was `seen`. False, and no change, if it is another by now."""
        async with self._store.transaction():
            draft = await self._store.draft(user)
            if draft and not same_army(draft[1], seen):
                return False
            await self._store.keep_draft(user, name, army)
        return True

    async def save(
        self, roster: Roster, user: int, text: str, army: Army, replacing: Army = ()
    ) -> str:
        """Keep a legal army, and return its name as kept.

        A different army of that name is overwritten only if it is the one given as `replacing`.
        """
        name = clean_name(text)
        check_army(roster, army)
        async with self._store.transaction():
            saved = await self._store.saved(user)
            if old := namesake(saved, name):
                if not (same_army(saved[old], army) or same_army(saved[old], replacing)):
                    raise ArmyNameTaken(old)
                await self._store.remove(user, old)
            elif len(saved) >= SAVED_ARMIES:
                raise TooManyArmies(SAVED_ARMIES)
            await self._store.add(user, name, army)
        return name


def clean_name(text: str) -> str:
    """The name as it is kept: on one line, with single spaces."""
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if len(name) > NAME_LENGTH or not any(unicodedata.category(c)[0] in "LNPS" for c in name):
        raise BadArmyName(NAME_LENGTH)
    return name
