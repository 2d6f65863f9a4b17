"""Sanctions, apart from the features that impose them."""

from arena.accounts.model import Sanction
from arena.accounts.store.sanctions import SanctionStore


async def test_lifting_a_sanction_from_everyone_leaves_other_kinds_and_subjects(club):
    store = SanctionStore(club.store.db)
    sanctions = [Sanction("tournament-entry", n) for n in (1, 2)] + [Sanction("daily-battle", 1)]
    imposed = [(sanction, user) for sanction in sanctions for user in (7, 8)]
    for each in imposed:
        await store.impose(*each)
    await store.lift_all(sanctions[0])
    assert [await store.holds(*each) for each in imposed] == [False] * 2 + [True] * 4
