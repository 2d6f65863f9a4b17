"""Records: written, read back, and checked."""

import random
import re
from typing import get_args

import pytest
from msgspec.structs import replace

from arena.matches import dice, turns
from arena.matches.history import turning_point, turns_of
from arena.matches.model import Destination, History, Place, Player, Seed, Terms
from arena.matches.turns import Seat, play
from arena.record.audit import dice_faults, rolls, rule_differences
from arena.record.reading import read_record
from arena.record.writing import write_record
from engine import (
    MAPS,
    TILES,
    Attack,
    Declare,
    EndTurn,
    Map,
    Move,
    Refusal,
    apply,
    legal_actions,
    new_game,
    no_blocks,
)
from engine import events as ev
from engine.board import ENEMY
from engine.roster import Placement
from tools.harness.diagrams import ROSTER, diagram, record
from tools.harness.playing import eager_action

RECRUITS = [kind for kind, hero in ROSTER.heroes.items() if not hero.summoned]
FRONT = [tile for name, tile in TILES.items() if name[0] in "defgh" and name[1:] in "345"]


def new_match(seed, chance, roster=ROSTER, first=None):
    secret = seed.to_bytes(32)
    south, north = (
        tuple(map(Placement, chance.sample(RECRUITS, 8), chance.sample(FRONT, 8))) for _ in "sn"
    )
    ann, nameless = Player(1, "Ann\nResult: none ```"), Player(2, "")
    seats = {"south": Seat(ann, south), "north": Seat(nameless, north)}
    places = [Destination(Place(1, 1))]
    return turns.new_match(roster, seats, Terms("classic", first=first), places, 1, secret, 0)


def random_match(seed, first=None):
    chance = random.Random(seed)
    match = new_match(seed, chance, first=first)
    game, events = match.game, []
    while match.running:
        anything = [a for u in match.game.usable() for a in legal_actions(match.game, u.at)]
        action = chance.choice([*anything, EndTurn(timed_out=True)])
        if chance.random() < 0.4:
            action = eager_action(match.game, chance)
        match, steps = play(match, [action], 0, None)
        events += [event for step in steps for event in step.events]
    return match, History(game, tuple(events), 1)


@pytest.fixture(scope="module")
def matches():
    return [random_match(seed) for seed in range(8)]


def test_every_kind_of_event_comes_back_and_passes_the_checks(matches):
    kinds = set()
    for match, history in matches:
        read = read_record(write_record(match, history))
        assert tuple(event for turn in read.turns for event in turn.events) == history.events
        assert read.turns[-1].after.units == match.game.units
        assert not [*dice_faults(read), *rule_differences(read)]
        kinds |= set(map(type, history.events))
    assert kinds == set(get_args(ev.Event))


def test_no_edit_of_a_record_crashes_its_check(matches):
    chance, text = random.Random(0), write_record(*matches[0])
    lines = text.split("\n")[:60]
    lines = [line for line in lines if "seed" not in line]
    short = re.sub("Result: .*(?=\nRules)", "Result: running", "\n".join(lines))
    words, caught = re.findall(r"[\w./]+|\W", short), 0
    for _ in range(300):
        edited = list(words)
        edited[chance.randrange(len(words))] = chance.choice([*words, "9" * 20, "", "a1"])
        try:
            caught += bool(list(rule_differences(read_record("".join(edited)))))
        except Refusal:
            caught += 1
    assert caught > 200


def test_the_seed_is_in_no_printed_match(matches):
    match = replace(matches[0][0], seed=Seed(b"secret"))
    assert "secret" not in repr(match)


def test_the_dice_are_even():
    rolls = [dice.roll(b"seed", number) for number in range(20_000)]
    assert set(rolls) == set(range(1, 101))
    assert abs(sum(roll <= 80 for roll in rolls) / len(rolls) - 0.8) < 0.01


def test_the_turning_point_is_where_the_winner_took_the_lead_for_good():
    opening = diagram("f\n6 mage\n5 Knight", hp={"f5": 25})
    _, events = record(opening, "end end f5xf6 end end end end f5xf6")
    assert turning_point(opening, turns_of(opening, events)) == 3
    assert turning_point(opening, turns_of(opening, events[:2])) is None


def ended_after(turns, winner, termination):
    """The record of a match that is ended from outside after so many turns, read back."""
    match = new_match(0, random.Random(0))
    army = (Placement("knight", TILES["f5"]), Placement("priest", TILES["f1"]))
    # A blow that does no harm keeps off both draw counts for as long as is wanted.
    knight = replace(ROSTER.heroes["knight"], armour=100, rest=0)
    roster = replace(ROSTER, heroes={**ROSTER.heroes, "knight": knight})
    opening = game = new_game(roster, army, army, "south")
    south, middle, north = (TILES[name] for name in ("f5", "f6", "f7"))
    actions = [Move(south, middle)]
    for number in range(turns):
        actions += [Attack(north, middle) if number % 2 else Attack(middle, north), EndTurn()]
    events = []
    for action in [*actions, Declare(winner, termination)]:
        game, happened = apply(game, action, no_blocks)
        events += happened
    return read_record(write_record(replace(match, game=game), History(opening, tuple(events), 1)))


@pytest.mark.parametrize(
    ("turns", "winner", "termination", "sound"),
    [
        (400, None, "length", True),
        (399, None, "length", False),
        (400, "south", "length", False),
        (2, "north", "idleness", True),
        (2, None, "idleness", False),
        (0, "south", "forfeit", True),
        (0, None, "forfeit", False),
        (2, "north", "ruling", True),
        (2, None, "ruling", True),
        (2, None, "double_loss", True),
        (2, "north", "double_loss", False),
        (2, "north", "goal", False),
        (0, None, "no_show", True),
        (0, "south", "no_show", False),
        (2, "south", "deaths", False),
    ],
)
def test_an_ending_from_outside_the_board_is_checked(turns, winner, termination, sound):
    read = ended_after(turns, winner, termination)
    assert read.turns[-1].after.outcome.termination == termination
    assert (not list(rule_differences(read))) == sound


def test_a_record_names_no_file_of_the_hosts():
    heroes = {kind: replace(hero, art="/srv/art.svg") for kind, hero in ROSTER.heroes.items()}
    match = new_match(0, random.Random(0), replace(ROSTER, heroes=heroes))
    text = write_record(match, History(match.game, (), 1))
    assert "svg" not in text and read_record(text).opening.turn == match.game.turn


def test_a_finished_record_with_any_figure_of_a_turn_changed_fails(matches):
    chance = random.Random(0)
    head, blank, turns = min((write_record(*m) for m in matches), key=len).partition("\n\n")
    figures = list(re.finditer(r"(?<= )\d+", turns))
    for figure in chance.sample(figures, 40):
        changed = str(int(figure[0]) + chance.choice([1, 2, 50]))
        read = read_record(head + blank + turns[: figure.start()] + changed + turns[figure.end() :])
        assert [*dice_faults(read), *rule_differences(read)], figure


def test_a_first_mover_that_was_fixed_is_noted_and_the_dice_still_check(matches):
    against_the_dice = ENEMY[dice.first_mover((0).to_bytes(32))]
    text = write_record(*random_match(0, first=against_the_dice))
    read = read_record(text)
    assert read.first_fixed and read.opening.turn == against_the_dice
    assert rolls(read) and not [*dice_faults(read), *rule_differences(read)]
    [fault] = dice_faults(read_record(text.replace("First by: tournament\n", "")))
    assert fault.problem == "first"
    assert "First by" not in write_record(*matches[0])


@pytest.mark.parametrize("missing", [(), ("e5", "g7")])
def test_a_record_names_its_map(missing):
    tiles = Map.of(set(MAPS["glade"]) - {TILES[name] for name in missing})
    army = ROSTER.armies["skirmish"]
    opening = new_game(ROSTER, army, army, "south", tiles)
    game, events = record(opening, "f4-e4 end")
    match = replace(new_match(0, random.Random(0)), game=game)
    text = write_record(match, History(opening, tuple(events), 1))
    assert ("\nMap: d3 e3 " if missing else "\nMap: glade\n") in text
    read = read_record(text)
    assert read.turns[-1].after.map == tiles and not list(rule_differences(read))
    for right, wrong in [("Map: ", "Map: swamp "), ("f4-e4", "f4-b4"), ("mage d3", "mage c3")]:
        with pytest.raises(Refusal):
            read_record(text.replace(right, wrong))


def test_a_record_names_the_computers_level():
    match = new_match(0, random.Random(0))
    computer = replace(match.players["north"], level="easy")
    match = replace(match, players={**match.players, "north": computer})
    text = write_record(match, History(match.game, (), 1))
    assert read_record(text).names["north"] == "Computer (easy)"
