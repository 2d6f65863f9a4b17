"""What happened, in words."""

from collections.abc import Iterable
from typing import Final

from arena.matches.history import PlayedTurn, turns_of
from engine import Game, Unit, tile_name
from engine import events as ev
from engine.board import Side
from engine.effects import EFFECTS
from ui.i18n import Translator
from ui.message import Message
from ui.text import CONTENT_LIMIT, length

MARKS: Final[dict[Side, str]] = {"south": "🔵", "north": "🟧"}
"""The sides' tokens, as on the board."""

_MOST_WITH_EMOJIS: Final = 700
"""An emoji's code takes some 40 characters, so a story longer than this is told without them."""


def tell(words: Translator, game: Game, events: Iterable[ev.Event]) -> str:
    """A line for each turn in these events."""
    return _story(words, turns_of(game, events))


def tell_turn(words: Translator, turn: PlayedTurn) -> str:
    """Such as "Knight f4 → f5, hits Mage f6 from behind for 22; Mage f6 dies"."""
    return _story(words, [turn])


def tell_unrolled(words: Translator, turn: PlayedTurn) -> str:
    """A turn whose blocks were supposed and not rolled, so it shows no dice."""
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


def _line(words: Translator, turn: PlayedTurn) -> str:
    actor: Unit | None = None
    steps: list[str] = []
    aftermath: list[str] = []
    verbs: set[str] = set()
    rolls = {event.at: event for event in turn.events if isinstance(event, ev.Rolled)}

    def clause(key: str, **facts: object) -> str:
        """A verb is said once: "hits Mage f6 for 15, Knight g6 for 11"."""
        repeated = key in verbs
        verbs.clear()
        verbs.add(key)
        return words(f"{key}.more" if repeated else key, **facts)

    def if_ally(victim: Unit) -> str:
        return f" {words('told-ally')}" if victim.side == turn.before.turn else ""

    for game, event in ev.unfold(turn.before, turn.events):
        match event:
            case ev.Moved(path):
                actor = actor or game.units[path[0]]
                key = "told-move.after" if steps else "told-move"
                steps.append(words(key, to=tile_name(path[-1])))
            case ev.Attacked(at):
                actor = actor or game.units[at]
                steps += _aim(words, game, event, turn.events)
            case ev.Faced(at, facing):
                actor = actor or game.units[at]
                steps.append(words("told-face", direction=facing))
            case ev.Hurt(at, damage, angle):
                hit = clause("told-hit", foe=game.units[at], angle=angle or "none", damage=damage)
                steps.append(hit + if_ally(game.units[at]) + _roll(words, rolls.get(at)))
            case ev.Blocked(at, side):
                verbs.clear()
                blocked = words("told-blocked", foe=game.units[at], angle=side)
                steps.append(blocked + if_ally(game.units[at]) + _roll(words, rolls.get(at)))
            case ev.Healed(at, amount) if amount:
                steps.append(clause("told-heal", foe=game.units[at], amount=amount))
            case ev.Held(at, status):
                held = clause(f"told-{status}", foe=game.units[at])
                # A status that takes HP is marked as friendly fire where that loss is told.
                marked = EFFECTS[status].hostile and not EFFECTS[status].loss
                steps.append(held + if_ally(game.units[at]) if marked else held)
            case _:
                aftermath += _aftermath(words, game, event)
    if actor:
        aftermath.insert(0, f"{words.unit(actor)} {', '.join(steps)}")
    text = "; ".join(aftermath)
    return text and f"{MARKS[turn.before.turn]} {text[0].upper()}{text[1:]}."


def _aim(
    words: Translator, game: Game, attack: ev.Attacked, events: tuple[ev.Event, ...]
) -> list[str]:
    """A clause for an attack that summons or affects nobody. Others are told by their victims."""
    if raised := [event for event in events if isinstance(event, ev.Summoned)]:
        tiles = ", ".join(tile_name(event.at) for event in raised)
        return [words("told-summon", foe=game.roster.heroes[raised[0].kind], tiles=tiles)]
    for event in events:
        healed = isinstance(event, ev.Healed) and event.amount
        if healed or isinstance(event, ev.Hurt | ev.Blocked | ev.Held):
            return []
    if attack.aim is None:
        return [words("told-miss.unaimed")]
    return [words("told-miss", to=tile_name(attack.aim))]


def _roll(words: Translator, roll: ev.Rolled | None) -> str:
    return " " + words("told-roll", chance=roll.chance, roll=roll.roll) if roll else ""


def _aftermath(words: Translator, game: Game, event: ev.Event) -> list[str]:
    match event:
        case ev.Unaffected(at, reason):
            return [words("told-immune", foe=game.units[at], reason=reason)]
        case ev.Died(at):
            return [words("told-death", foe=game.units[at])]
        case ev.FocusBroken(at):
            return [words("told-focus-lost", foe=game.units[at])]
        case ev.BarrierDropped(at):
            return [words("told-barrier-lost", foe=game.units[at])]
        case ev.Stunned(at, turns):
            return [words("told-stun", foe=game.units[at], turns=turns)]
        case ev.Sickened(at, damage):
            return [words("told-sickened", foe=game.units[at], damage=damage)]
        case ev.TurnEnded(manner):
            ending = [words("told-time-out")] if event.timed_out else []
            return (
                ending if manner == "played" else [*ending, words(f"told-{manner}", side=game.turn)]
            )
    return []
