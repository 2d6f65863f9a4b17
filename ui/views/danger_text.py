"""What the enemy can do on its next turn, in words and as marks for a picture."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from engine import tile_name
from engine.board import Direction, Tile
from engine.danger import Danger, Level, dangers
from engine.forecast import Forecast
from render import scene
from ui.i18n import Translator
from ui.parsing.directions import arrow
from ui.text import CHOICE_LIMIT, clip, first_fit, length, lines

SIGNS: Final[dict[Level, str]] = {"safe": "✅", "hurt": "⚠️", "deadly": "💀"}

_LIST_ROOM: Final = 900
"""A side's threats share a message with a preview and the turn's story."""


def marks(dangers: Iterable[Danger]) -> dict[Tile, scene.Danger]:
    return {d.unit.at: scene.Danger(d.damage, d.level == "deadly") for d in dangers if d.threats}


def exposes_ward(way: Forecast) -> bool:
    """Whether the enemy can then kill a unit that the goal protects, on some fall of the dice."""
    if not (way.before.goal and way.before.goal.protected):
        return False
    return any(
        danger.can_die
        for game in (result.game for result in way.results())
        if game.goal and not game.outcome
        for at, danger in dangers(game, way.unit.side).items()
        if at in game.goal.protected
    )


def with_loss(words: Translator, choice: str) -> str:
    """A choice's text with a warning that it can lose the match, which is never cut off."""
    warning = f" · {SIGNS['deadly']} {words('danger-loss.choice')}"
    return clip(choice, CHOICE_LIMIT - length(warning)) + warning


def briefly(words: Translator, danger: Danger) -> str:
    """Such as "risk: 22 damage, death"."""
    if not danger.threats:
        return words("danger-brief.safe")
    return words("danger-brief", harms=_harms(words, danger, sources=False))


def of_unit(
    words: Translator, danger: Danger, *, if_blocked: bool = False, or_on: Tile | None = None
) -> str:
    """A line on the panel's unit. `or_on` is where it stays if a block bars its move."""
    key = "danger-if-blocked" if if_blocked else "danger-unit"
    at = tile_name(danger.unit.at)
    if or_on is not None:
        at = words("danger-either", to=at, at=tile_name(or_on))
    if not danger.threats:
        return f"{SIGNS['safe']} {words(f'{key}.safe', at=at)}"
    return f"{SIGNS[danger.level]} {words(key, at=at, harms=_harms(words, danger))}"


def best_facing(words: Translator, best: Sequence[Direction], *, flipped: bool) -> str:
    ways = [f"{arrow(way, flipped=flipped)} {words(f'direction-{way}')}" for way in best]
    return words("danger-facing", ways=", ".join(ways)) if best else ""


def of_side(
    words: Translator, dangers: Iterable[Danger], heading: str, *, sources: bool = True
) -> str:
    """A line for each unit that can be hit, the worst first. "" if there is none."""
    exposed = _exposed(dangers)
    if not exposed:
        return ""
    rows = (
        f"{SIGNS[d.level]} {words.unit(d.unit)}: {_harms(words, d, sources=sources)}"
        for d in exposed
    )
    return lines(heading, *rows)


def of_own_side(words: Translator, dangers: Iterable[Danger]) -> str:
    """The same for a panel, where it must leave room for the rest."""
    exposed, heading = _exposed(dangers), words("threats-own")
    if not exposed:
        return words("threats-own.none")
    listed = of_side(words, exposed, heading, sources=False)
    return first_fit(_LIST_ROOM, [listed, lines(heading, _by_tile(words, exposed))])


def alt_of_side(words: Translator, dangers: Iterable[Danger]) -> str:
    exposed = _exposed(dangers)
    if not exposed:
        return words("alt-dangers.none")
    return words("alt-dangers", units=_by_tile(words, exposed))


def alt_of_tiles(words: Translator, risks: Mapping[Tile, Danger]) -> str:
    """The tiles that a unit can go to, by what it would risk on each."""
    parts = []
    for level in SIGNS:
        if tiles := [tile_name(tile) for tile in sorted(risks) if risks[tile].level == level]:
            parts.append(words(f"alt-tiles.{level}", tiles=" ".join(tiles)))
    return " ".join(parts)


def _exposed(dangers: Iterable[Danger]) -> list[Danger]:
    found = [danger for danger in dangers if danger.threats]
    return sorted(
        found, key=lambda d: (d.unit.hero.summoned, d.level != "deadly", -d.damage, d.unit.at)
    )


def _by_tile(words: Translator, dangers: Iterable[Danger]) -> str:
    return "; ".join(f"{tile_name(d.unit.at)} {_harms(words, d, sources=False)}" for d in dangers)


def _harms(words: Translator, danger: Danger, *, sources: bool = True) -> str:
    """The worst blow, whether it kills, and each status that the unit can be put under."""
    parts = []
    if danger.damage:
        # Threats are sorted by the HP that they take, so the first need not have most damage.
        hardest = max(danger.threats, key=lambda threat: threat.damage)
        if sources:
            parts.append(words("danger-damage.from", damage=hardest.damage, foe=hardest.attacker))
        else:
            parts.append(words("danger-damage", damage=hardest.damage))
    if danger.can_die:
        parts.append(words("danger-death"))
    parts += [words(f"danger-status.{status}") for status in sorted(danger.statuses)]
    if danger.loses:
        parts.append(words("danger-loss"))
    return ", ".join(parts)
