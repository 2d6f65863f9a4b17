"""Players' own armies."""

import contextlib
import unicodedata
from collections.abc import Iterable
from typing import Final

from arena import refusals
from arena.army_refusals import ArmyNameTaken
from arena.store import Store
from engine import TILES, Refusal, Roster
from engine.army import check_army, check_tile
from engine.board import SIZE, Tile
from engine.refusals import NoAnimateHero
from engine.roster import Army, Placement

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


def namesake(names: Iterable[str], name: str) -> str | None:
    """The one of `names` that the store takes for `name`: letter case does not tell them apart."""
    return next((other for other in names if other.casefold() == name.casefold()), None)


def same_army(one: Army, other: Army) -> bool:
    return sorted(one) == sorted(other)


def check_fit(roster: Roster, name: str, army: Army) -> None:
    """Refuse an army that today's roster does not allow, and say which army that is."""
    try:
        check_army(roster, army)
    except Refusal as cause:
        raise refusals.ArmyUnfit(name or "—", cause) from cause


def with_hero(roster: Roster, army: Army, kind: str, at: Tile | None = None) -> Army:
    """The army and one more hero, by default on any free tile. It may still lack a living one."""
    taken = {placed.at for placed in army}
    if at is None:
        at = next(tile for tile in TILES.values() if tile not in taken)
    army = (*army, Placement(kind, at))
    with contextlib.suppress(NoAnimateHero):
        check_army(roster, army)
    return army


def moved(army: Army, hero: Placement, to: Tile) -> Army:
    """Only the tile is checked, so that an army which needs mending can still be rearranged."""
    check_tile(to, {placed.at for placed in army})
    return tuple(Placement(hero.kind, to) if placed == hero else placed for placed in army)


def without(army: Army, hero: Placement) -> Army:
    return tuple(placed for placed in army if placed != hero)


def mirrored(army: Army) -> Army:
    """East and west change places."""
    return tuple(Placement(kind, at + SIZE - 1 - 2 * (at % SIZE)) for kind, at in army)
