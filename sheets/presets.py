"""The presets after an import: those of the table, less those that its heroes make illegal."""

import re
from dataclasses import dataclass, field
from typing import Final

from msgspec.structs import replace

from engine import Refusal, Roster
from engine.army import check_army
from engine.maps import MAPS, WHOLE_BOARD, Map
from engine.random_army import random_army
from engine.refusals import RetiredHero
from engine.roster import Army, Placement
from engine.roster_file import MOST_ARMIES, shipped_roster
from sheets.files import Cell
from sheets.layout import Record
from sheets.names import Names, new_id
from sheets.problems import Mistake, Withdrawn
from sheets.rows import Report
from sheets.text import key

_SPARE: Final = "starter"


@dataclass
class Draft:
    """A preset as a table has it. `cells` has the cell of each unit."""

    label: Cell
    map: Map | None = None
    cells: dict[Placement, Cell] = field(default_factory=dict)
    unread: bool = False


def read_presets(
    records: list[Record], before: Names, after: Names, report: Report
) -> dict[str, Draft]:
    drafts: dict[str, Draft] = {}
    ids: dict[str, str] = {}
    draft = None
    for record in records:
        cells = dict(record)
        if label := cells.get("preset"):
            # The export writes "Classic (classic)", and a row that is added may say just "Classic".
            name, *own = re.split(r" ?\(([a-z][a-z0-9_]{0,19})\)$", label.text)
            exact = re.fullmatch("[a-z][a-z0-9_]{0,19}", name)
            kind = ids.setdefault(key(name), exact[0] if exact else new_id(name, (), "preset"))
            kind = ids[key(name)] = own[0] if own else kind
            draft = drafts.setdefault(kind, Draft(label))
        if draft is None:
            report.mistakes.append(Mistake("needs-preset", record[0][1].place))
        else:
            count = len(report.mistakes)
            _read_row(draft, cells, before, after, report)
            draft.unread |= len(report.mistakes) > count
    return drafts


def _read_row(
    draft: Draft, cells: dict[str, Cell], before: Names, after: Names, report: Report
) -> None:
    label = draft.label.text
    if "map" in cells and (found := report.read("map", cells["map"], label)):
        if draft.map not in (None, MAPS[found["map"]]):
            place, text, other = cells["map"].place, cells["map"].text, draft.label.place
            report.mistakes.append(Mistake("conflict", place, label, "map", text, other=other))
        draft.map = MAPS[found["map"]]
    if "tiles" not in cells or not (found := report.read("tiles", cells["tiles"], label)):
        return
    named = cells.get("hero", cells["tiles"]._replace(text=""))
    # A hero that the same table renames goes by either name.
    hero = before.by_name(named.text) or after.by_name(named.text)
    if hero:
        draft.cells |= {Placement(hero.id, at): cells["tiles"] for at in found["tiles"]}
    elif found["tiles"] and not report.questions:
        report.mistakes.append(Mistake("unknown-hero", named.place, label, "hero", named.text))


def settle_presets(
    old: Roster, new: Roster, drafts: dict[str, Draft], report: Report
) -> tuple[Roster, list[Withdrawn]]:
    """`new` with its presets. An illegal one is a mistake only if the table itself edited it."""
    armies, maps, withdrawn = {}, {}, []
    for name in dict.fromkeys([*old.armies, *drafts]):
        army, game_map, draft = old.armies.get(name, ()), old.map_of(name), drafts.get(name)
        if draft:
            game_map = draft.map or game_map
            army = army if set(draft.cells) == set(army) else _grouped(draft)
            if draft.unread or not army:
                continue
        try:
            check_army(new, army, game_map)
        except Refusal as cause:
            known = (_is_same(each, name, army, game_map) for each in (old, shipped_roster()))
            if draft and not any(known) and not isinstance(cause, RetiredHero):
                report.mistakes.append(_mistake(draft, cause))
            else:
                withdrawn.append(Withdrawn(name, cause))
            continue
        armies[name] = army
        if game_map != WHOLE_BOARD or name in old.maps:
            maps[name] = game_map
    if len(armies) > MOST_ARMIES:
        report.mistakes.append(Mistake("too-many-presets", high=MOST_ARMIES))
    if not any(hero.max and not (hero.summoned or hero.inanimate) for hero in new.heroes.values()):
        report.mistakes.append(Mistake("no-fighter"))
    elif not armies and not report.mistakes:
        # A challenge needs a default army.
        army = random_army(new, 0)
        kinds = [kind for kind, _ in army]
        armies[_SPARE] = tuple(sorted(army, key=lambda unit: kinds.index(unit.kind)))
    new = replace(new, armies=armies, maps=maps)
    turns = {name: count for name, count in old.turns.items() if _plays_alike(old, new, name)}
    return replace(new, turns=turns), withdrawn


def _grouped(draft: Draft) -> Army:
    """Each hero's units together, as a roster file keeps them."""
    kinds = list(dict.fromkeys(kind for kind, _ in draft.cells))
    return tuple(sorted(draft.cells, key=lambda unit: kinds.index(unit.kind)))


def _is_same(roster: Roster, name: str, army: Army, game_map: Map) -> bool:
    return set(roster.armies.get(name, ())) == set(army) and roster.map_of(name) == game_map


def _plays_alike(old: Roster, new: Roster, name: str) -> bool:
    """Whether the preset's measured length still holds."""
    army = old.armies[name]
    return _is_same(new, name, army, old.map_of(name)) and all(
        old.heroes[kind].figures() == new.heroes[kind].figures() for kind, _ in army
    )


def _mistake(draft: Draft, cause: Refusal) -> Mistake:
    """At the last cell that has the tile or the hero in question."""
    facts = vars(cause).get("at"), vars(cause).get("kind")
    cells = [cell for unit, cell in draft.cells.items() if unit.at in facts or unit.kind in facts]
    return Mistake("bad-preset", (cells or [draft.label])[-1].place, draft.label.text, cause=cause)
