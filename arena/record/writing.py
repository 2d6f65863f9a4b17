"""A match as a record. `docs/developers/formats.md` describes the text."""

import unicodedata
from datetime import UTC, datetime
from typing import Final

import msgspec

from arena.matches.dice import commitment
from arena.matches.history import turns_of
from arena.matches.model import History, Match
from arena.record.notation import write_event, write_hero
from engine import Game, Outcome, tile_name
from engine import events as ev
from engine.board import SIDES, Side
from engine.maps import WHOLE_BOARD
from engine.position import Snapshot

TITLE: Final = "Blightwood record"
FORMAT: Final = 1
BY_TOURNAMENT: Final = "tournament"
BY_SETUP: Final = "setup"
"""The values of the header `First by`, which says that roll 0 did not choose who began."""


def write_record(match: Match, history: History) -> str:
    """The record of a running match has the dice's hash, and never their seed."""
    opening = history.opening
    headers = [
        ("Match", match.id),
        ("Date", datetime.fromtimestamp(match.started, UTC).date()),
        *((side.title(), _name(match, side)) for side in SIDES),
        ("Pace", "none" if match.private else match.terms.pace),
        ("Result", write_result(match.game.outcome)),
        ("Rules", history.rules),
        ("Dice hash", commitment(match.seed.secret)),
    ]
    if not match.running:
        headers.append(("Dice seed", match.seed.secret.hex()))
    if opening.map != WHOLE_BOARD:
        headers.append(("Map", opening.map.name or " ".join(map(tile_name, opening.map))))
    headers.append(("First", opening.turn))
    if match.terms.first:
        headers.append(("First by", BY_SETUP if match.private else BY_TOURNAMENT))
    for side in SIDES:
        own = (unit for unit in opening.units.values() if unit.side == side)
        army = ", ".join(f"{unit.hero.id} {tile_name(unit.at)}" for unit in own)
        headers.append((f"{side.title()} army", army))
    if opening.goal:
        # A mission can begin from any position, which the armies alone do not describe.
        headers.append(("Setup", msgspec.json.encode(Snapshot.of(opening)).decode()))
    headers += [("Hero", write_hero(opening.roster.heroes[kind])) for kind in _kinds(opening)]

    lines = [f"{TITLE} {FORMAT}", *(f"{key}: {value}" for key, value in headers), ""]
    for turn in turns_of(opening, history.events):
        phrases = "; ".join(map(write_event, turn.events))
        label = f"{turn.before.turn} {_actor(turn.before, turn.events[0])}".strip()
        lines.append(f"{turn.before.number}. {label}: {phrases}")
    return "\n".join(lines) + "\n"


def write_result(outcome: Outcome | None) -> str:
    if outcome is None:
        return "running"
    verdict = f"{outcome.winner} wins" if outcome.winner else "none" if outcome.void else "draw"
    return f"{verdict} by {outcome.termination}"


def _kinds(game: Game) -> list[str]:
    """The heroes on the board, and whatever they can summon."""
    kinds = list(dict.fromkeys(unit.hero.id for unit in game.units.values()))
    for kind in kinds:
        weapon = game.roster.heroes[kind].attack
        if weapon and weapon.summons and weapon.summons not in kinds:
            kinds.append(weapon.summons)
    return kinds


def _actor(game: Game, first: ev.Event) -> str:
    match first:
        case ev.Moved(path):
            return game.units[path[0]].hero.id
        case ev.Attacked(at) | ev.Faced(at) | ev.FocusBroken(at) | ev.BarrierDropped(at):
            return game.units[at].hero.id
    return ""


def _name(match: Match, side: Side) -> str:
    """Control characters are dropped, so that a name cannot add a line or reverse the text."""
    player = match.players[side]
    if player.level:
        return f"Computer ({player.level})"
    visible = "".join(" " if unicodedata.category(c)[0] in "CZ" else c for c in player.name)
    return " ".join(visible.split()) or "?"
