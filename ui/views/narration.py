"""What happened, in words."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import dropwhile
from typing import Any, Final, NamedTuple, TypeGuard

from arena.matches.dice import HIDDEN
from arena.matches.history import PlayedTurn, turns_of
from engine import Game, Unit, tile_name
from engine import events as ev
from engine.board import Side, Tile
from engine.effects import EFFECTS, STATUSES
from ui.i18n import Translator
from ui.message import Message
from ui.text import CONTENT_LIMIT, length

MARKS: Final[dict[Side, str]] = {"south": "🔵", "north": "🟧"}
"""The sides' tokens, as on the board."""

_MOST_WITH_EMOJIS: Final = 700
"""An emoji's code takes some 40 characters, so a story longer than this is told without them."""

_LISTS: Final = {f"told-{verb}" for verb in ("hit", "kill", "heal", "sickened", *STATUSES)}
"""These messages have a `.more`, which leaves out the verb."""
_BEFALLS: Final = (
    *(ev.Hurt, ev.Blocked, ev.Healed, ev.Held, ev.Rolled),
    *(ev.Died, ev.FocusBroken, ev.Stunned, ev.Sickened),
)

_Fate = dict[type, Any]
"""One unit's events, by their class."""


def tell(words: Translator, game: Game, events: Iterable[ev.Event]) -> str:
    """A line for each turn in these events."""
    return _story(words, turns_of(game, events))


def tell_turn(words: Translator, turn: PlayedTurn) -> str:
    """Such as "Knight f4 → f5, kills Mage f6 from behind with 22"."""
    return _story(words, [turn])


def tell_unrolled(words: Translator, turn: PlayedTurn) -> str:
    """A hypothetical turn: its blocks were not rolled, so it shows no dice."""
    events = tuple(event for event in turn.events if not isinstance(event, ev.Rolled))
    return _story(words, [PlayedTurn(turn.before, events, turn.after)])


def within_limit(message: Message) -> Message:
    """A message that tells several turns, without their emojis if those leave it no room."""
    return message if length(message.text) <= CONTENT_LIMIT else message.without_emojis()


def _story(words: Translator, turns: list[PlayedTurn]) -> str:
    def told(words: Translator) -> str:
        return "\n".join(filter(None, (_line(words, turn) for turn in turns)))

    story = told(words.with_emojis())
    return story if length(story) <= _MOST_WITH_EMOJIS else told(words)


class _Clause(NamedTuple):
    """A message's key and facts, and the remarks that follow it in brackets."""

    key: str
    facts: Mapping[str, object]
    remarks: Sequence[str] = ()


def _line(words: Translator, turn: PlayedTurn) -> str:
    """Each unit that the attack touches is named once, with all that befell it."""
    actor: Unit | None = None
    steps: list[_Clause] = []
    aftermath: list[_Clause] = []
    fates = _fates(turn.events)
    for game, event in ev.unfold(turn.before, turn.events):
        match event:
            case ev.Moved(path):
                actor = actor or game.units[path[0]]
                key = "told-move.after" if steps else "told-move"
                steps.append(_Clause(key, {"to": tile_name(path[-1])}))
            case ev.Attacked(at):
                actor = actor or game.units[at]
                steps += _aim(game, event, turn.events)
                steps += _victims(words, game, fates)
            case ev.Faced(at, facing):
                actor = actor or game.units[at]
                steps.append(_Clause("told-face", {"direction": facing}))
            case _ if not any(event is told for fate in fates.values() for told in fate.values()):
                aftermath += _aftermath(game, event)
    parts = _said(words, aftermath, "; ")
    if actor:
        parts = "; ".join(filter(None, [f"{words.unit(actor)} {_said(words, steps, ', ')}", parts]))
    return parts and f"{MARKS[turn.before.turn]} {parts[0].upper()}{parts[1:]}."


def _said(words: Translator, clauses: Sequence[_Clause], separator: str) -> str:
    """A verb is said once: "hits Mage f6 for 15, Knight g6 for 11"."""
    text, last = "", None
    for key, facts, remarks in clauses:
        if key == last and key in _LISTS:
            text += ", " + words(f"{key}.more", **facts)
        else:
            text += (separator if text else "") + words(key, **facts)
        text, last = f"{text} ({'; '.join(remarks)})" if remarks else text, key
    return text


def _fates(events: Sequence[ev.Event]) -> dict[Tile, _Fate]:
    """What befell each unit that the turn's attack reached, from the attack to the turn's end."""
    since = list(dropwhile(lambda event: not isinstance(event, ev.Attacked), events))
    fates: dict[Tile, _Fate] = {event.at: {} for event in since if _affects(event)}
    present = dict(fates)
    for event in since:
        if isinstance(event, ev.Moved):
            # The attacker may step onto its victim's tile.
            present.pop(event.path[-1], None)
        elif isinstance(event, _BEFALLS) and event.at in present:
            present[event.at].setdefault(type(event), event)
    return fates


def _victims(words: Translator, game: Game, fates: Mapping[Tile, _Fate]) -> list[_Clause]:
    found = [_victim(words, game, game.units[at], fate) for at, fate in fates.items()]
    return sorted(found, key=lambda it: it.key != "told-kill")


def _victim(words: Translator, game: Game, foe: Unit, fate: _Fate) -> _Clause:
    hurt, held, healed = fate.get(ev.Hurt), fate.get(ev.Held), fate.get(ev.Healed)
    hostile = not healed and (not held or EFFECTS[held.status].hostile)
    remarks = [words("told-ally")] if hostile and foe.side == game.turn else []
    if roll := fate.get(ev.Rolled):
        key = "told-roll.hidden" if roll.roll == HIDDEN else "told-roll"
        remarks.append(words(key, chance=roll.chance, roll=roll.roll))
    if ev.Died not in fate:
        if ev.FocusBroken in fate:
            remarks.append(words("told-focus-lost.remark"))
        if stun := fate.get(ev.Stunned):
            remarks.append(words("told-stun", turns=stun.turns))
    # Poison's loss at the end of the turn is added to its first, as on the picture.
    sick = fate[ev.Sickened].damage if ev.Sickened in fate else 0
    if held and EFFECTS[held.status].loss:
        damage = sick + (hurt.damage if hurt else 0)
        return _Clause(f"told-{held.status}", {"foe": foe, "damage": damage}, remarks)
    remarks += [words("told-sickened.remark", damage=sick)] if sick else []
    if held:
        return _Clause(f"told-{held.status}", {"foe": foe}, remarks)
    if hurt:
        facts = {"foe": foe, "angle": hurt.angle or "none", "damage": hurt.damage}
        return _Clause("told-kill" if ev.Died in fate else "told-hit", facts, remarks)
    if healed:
        facts = {"foe": foe, "amount": healed.amount}
        return _Clause("told-heal", facts, remarks)
    return _Clause("told-blocked", {"foe": foe, "angle": fate[ev.Blocked].angle}, remarks)


def _aim(game: Game, attack: ev.Attacked, events: Sequence[ev.Event]) -> list[_Clause]:
    """A clause for an attack that summons or affects nobody. Others are told by their victims."""
    if raised := [event for event in events if isinstance(event, ev.Summoned)]:
        tiles = ", ".join(tile_name(event.at) for event in raised)
        return [_Clause("told-summon", {"foe": game.roster.heroes[raised[0].kind], "tiles": tiles})]
    if any(map(_affects, events)):
        return []
    if attack.aim is None:
        return [_Clause("told-miss.unaimed", {})]
    return [_Clause("told-miss", {"to": tile_name(attack.aim)})]


def _affects(event: ev.Event) -> TypeGuard[ev.Hurt | ev.Blocked | ev.Healed | ev.Held]:
    """Healing also reaches units at full HP, which are not worth naming."""
    if isinstance(event, ev.Healed):
        return event.amount > 0
    return isinstance(event, ev.Hurt | ev.Blocked | ev.Held)


def _aftermath(game: Game, event: ev.Event) -> list[_Clause]:
    match event:
        case ev.Unaffected(at, reason):
            return [_Clause("told-immune", {"foe": game.units[at], "reason": reason})]
        case ev.FocusBroken(at):
            return [_Clause("told-focus-lost", {"foe": game.units[at]})]
        case ev.BarrierDropped(at):
            return [_Clause("told-barrier-lost", {"foe": game.units[at]})]
        case ev.Sickened(at, damage):
            return [_Clause("told-sickened", {"foe": game.units[at], "damage": damage})]
        case ev.TurnEnded(manner):
            ending = [_Clause("told-time-out", {})] if event.timed_out else []
            if manner != "played":
                ending.append(_Clause(f"told-{manner}", {"side": game.turn}))
            return ending
    return []
