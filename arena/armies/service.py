"""Players' own armies."""

import unicodedata
from typing import Final

from arena.armies.edits import namesake, same_army
from arena.armies.refusals import ArmyNameTaken
from arena.matches import refusals
from arena.store import Store
from engine import Roster
from engine.army import check_army
from engine.roster import Army

SAVED_ARMIES: Final = 20
NAME_LENGTH: Final = 32


class ArmyService:
    def __init__(self, store: Store, roster: Roster) -> None:
        self._store = store
        self._roster = roster

    async def saved(self, user: int) -> dict[str, Army]:
        return await self._store.armies.saved(user)

    async def delete(self, user: int, name: str) -> None:
        await self._store.armies.remove(user, name)

    async def draft(self, user: int) -> tuple[str, Army] | None:
        return await self._store.armies.draft(user)

    async def change_draft(self, user: int, seen: Army, name: str, army: Army) -> bool:
        """Replace the draft that was `seen`. False, and no change, if it is another by now."""
        async with self._store.transaction():
            draft = await self._store.armies.draft(user)
            if draft and not same_army(draft[1], seen):
                return False
            await self._store.armies.keep_draft(user, name, army)
        return True

    async def save(self, user: int, text: str, army: Army, replacing: Army = ()) -> str:
        """Keep a legal army, and return its name as kept.

        A different army of that name is overwritten only if it is the one given as `replacing`.
        """
        name = clean_name(text)
        check_army(self._roster, army)
        async with self._store.transaction():
            saved = await self._store.armies.saved(user)
            if old := namesake(saved, name):
                if not (same_army(saved[old], army) or same_army(saved[old], replacing)):
                    raise ArmyNameTaken(old)
                await self._store.armies.remove(user, old)
            elif len(saved) >= SAVED_ARMIES:
                raise refusals.TooManyArmies(SAVED_ARMIES)
            await self._store.armies.add(user, name, army)
        return name


def clean_name(text: str) -> str:
    """The name as it is kept: on one line, with single spaces."""
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if len(name) > NAME_LENGTH or not any(unicodedata.category(c)[0] in "LNPS" for c in name):
        raise refusals.BadArmyName(NAME_LENGTH)
    return name
