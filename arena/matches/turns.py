"""What actions do to a match beyond the board: waits, limits, and the next board to post."""

from collections.abc import Mapping, Sequence
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

import engine
from arena.matches.dice import SeededDice, first_mover, is_sealed, with_rolls_hidden
from arena.matches.history import total_hp
from arena.matches.model import (
    BoardUpdate,
    Counters,
    Destination,
    Match,
    MatchId,
    Player,
    Seed,
    Terms,
    Version,
)
from arena.matches.pace import IDLE_LIMIT, IDLE_RUN_LIMIT, TURN_LIMIT
from engine import Action, Declare, EndTurn, Game, Roster
from engine.board import ENEMY, SIDES, Side
from engine.events import Event
from engine.roster import Army
from engine.setups import Setup

DRAW_OFFER_TURNS: Final = 2


class Seat(Struct, frozen=True):
    player: Player
    army: Army = ()


class LogEntry(Struct, frozen=True):
    """One line of a match's log."""

    action: Action
    events: Sequence[Event]


Change = tuple[Match, Sequence[LogEntry]]
"""A match as it is to be stored, and the lines to add to its log."""


def new_match(
    roster: Roster,
    seats: Mapping[Side, Seat],
    terms: Terms,
    destinations: Sequence[Destination],
    server: int,
    seed: bytes,
    now: float,
    setup: Setup | None = None,
) -> Match:
    """A match under today's limits, with no id yet."""
    if setup:
        game, terms = setup.start(roster), replace(terms, first=setup.first)
    else:
        first, armies = terms.first or first_mover(seed), (seats["south"].army, seats["north"].army)
        game = engine.new_game(roster, *armies, first, roster.map_of(terms.preset))
    return Match(
        id=MatchId(0),
        server=server,
        players={side: seats[side].player for side in SIDES},
        terms=replace(terms, turn_limit=TURN_LIMIT, idle_limit=IDLE_LIMIT),
        destinations=tuple(destinations),
        seed=Seed(seed),
        started=now,
        version=Version(0),
        game=game,
        before=game,
        last_turn=(),
        this_turn=(),
        counters=Counters(full_strength={side: total_hp(game, side) for side in SIDES}),
        board=BoardUpdate(1, now),
    )


def play(match: Match, actions: Sequence[Action], now: float, interaction: int | None) -> Change:
    """Play the actions and any waits after them. What follows the turn's end is dropped."""
    game, dice = match.game, SeededDice(match.seed.secret, match.counters.rolls)
    steps = []
    for action in actions:
        try:
            game, events = engine.apply(game, action, dice)
        except engine.Refusal:
            # A die that was rolled stands, or a refusal after it would be a free look at it.
            if dice.rolled == match.counters.rolls:
                raise
            break
        steps.append(LogEntry(action, events))
        if game.outcome or game.number != match.game.number:
            break
    while forced := _forced_action(game, match.terms):
        game, events = engine.apply(game, forced, dice)
        steps.append(LogEntry(forced, events))

    enemy = ENEMY[match.game.turn]
    wounded = match.counters.wounded or total_hp(game, enemy) < total_hp(match.game, enemy)
    counters = replace(_counted(match, actions[0]), rolls=dice.rolled, wounded=wounded)
    this_turn = (*match.this_turn, *(event for step in steps for event in step.events))
    if is_sealed(match, now):
        this_turn = with_rolls_hidden(this_turn)  # The log alone keeps them.
    new = replace(match, game=game, version=match.version + len(steps), counters=counters)
    if game.outcome is None and game.number == match.game.number:
        return replace(new, this_turn=this_turn), steps
    # A player who moves again after a wait must see the new board first.
    opened_by = interaction if game.turn != match.game.turn else None
    board = BoardUpdate(match.board.serial + 1, now, opened_by)
    before = match.turn_start
    return replace(new, before=before, last_turn=this_turn, this_turn=(), board=board), steps


def draw_offered_by(match: Match) -> Side | None:
    """The side whose offer of a draw stands now."""
    offer = match.counters.draw_offer
    return (
        offer[0]
        if offer and match.running and match.game.number <= last_turn_of_offer(match)
        else None
    )


def last_turn_of_offer(match: Match) -> int:
    offer = match.counters.draw_offer
    return offer[1] + DRAW_OFFER_TURNS if offer else 0


def is_idle(match: Match) -> bool:
    """Whether a time-out now would count against the player."""
    game = match.game
    return game.actor is None and any(not unit.hero.inanimate for unit in game.ready())


def on_last_chance(match: Match) -> bool:
    return isinstance(time_out(match), Declare)


def time_out(match: Match) -> Action:
    """What the clock does when time runs out."""
    counters, side, other = match.counters, match.game.turn, ENEMY[match.game.turn]
    if is_idle(match) and not counters.played.get(side):
        if match.terms.no_show == "void":
            return Declare(None, "no_show")
        # The second turn, so that a player who is a little late is not thrown out.
        if match.terms.no_show == "forfeit" and counters.idle.get(side):
            return (
                Declare(other, "forfeit")
                if counters.played.get(other)
                else Declare(None, "no_show")
            )
    in_a_row = counters.idle.get(side, 0) + 1 >= IDLE_RUN_LIMIT
    in_all = counters.idle_total.get(side, 0) + 1 == match.terms.idle_limit
    if not (is_idle(match) and (in_a_row or in_all)):
        return EndTurn(timed_out=True)
    if counters.idle.get(other, 0) >= IDLE_RUN_LIMIT - 1:
        return Declare(None, "abandoned")
    return Declare(other, "absence" if in_a_row else "idleness")


def _forced_action(game: Game, terms: Terms) -> Action | None:
    if game.outcome is None and terms.turn_limit and game.number > terms.turn_limit:
        return Declare(None, "length")
    return EndTurn() if game.must_wait() else None


def _counted(match: Match, action: Action) -> Counters:
    counters, side = match.counters, match.game.turn

    def one_more(counts: dict[Side, int]) -> dict[Side, int]:
        return counts | {side: counts.get(side, 0) + 1}

    if action == EndTurn(timed_out=True):
        if is_idle(match):
            return replace(
                counters, idle=one_more(counters.idle), idle_total=one_more(counters.idle_total)
            )
        return counters
    if isinstance(action, Declare) or match.game.must_wait():
        return counters
    played = one_more(counters.played) if match.game.actor is None else counters.played
    return replace(counters, idle=counters.idle | {side: 0}, played=played)
