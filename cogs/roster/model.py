"""A draft as it would be published now."""

from msgspec import Struct

from arena.rosters.model import RosterDraft, fingerprint
from engine import Roster
from sheets import Imported, changed_heroes


class Proposal(Struct, frozen=True):
    """`imported` is the draft applied to `old`, which is the server's roster."""

    draft: RosterDraft
    old: Roster
    imported: Imported

    @property
    def new(self) -> Roster:
        return self.imported.roster

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.old, self.new)


def heroes_to_try(old: Roster, new: Roster) -> list[str]:
    """Those whose figures have changed, or if there are none, whose words or pictures have."""
    others = [kind for kind, hero in new.heroes.items() if old.heroes.get(kind) != hero]
    return changed_heroes(old, new) or others
