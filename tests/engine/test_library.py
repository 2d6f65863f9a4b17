"""The engine as other programs use it."""

import doctest
import importlib
import inspect
import pkgutil

import pytest
from msgspec.structs import replace

import engine
from engine import TILES, Attack, Declare, Move, apply, no_blocks
from tests.engine.random_play import random_game
from tools.harness.diagrams import ROSTER, ROSTER_PATH, diagram, play

MODULES = ["engine", *(found.name for found in pkgutil.iter_modules(engine.__path__, "engine."))]


@pytest.mark.parametrize("name", MODULES)
def test_the_examples_in_docstrings(name):
    assert not doctest.testmod(importlib.import_module(name)).failed


def test_every_offered_function_has_an_example():
    offered = [getattr(module, n) for module in (engine, engine.events) for n in module.__all__]
    functions = list(filter(inspect.isfunction, offered))
    assert engine.apply in functions
    assert [each for each in functions if f"{each.__name__}(" not in each.__doc__] == []


def test_the_examples_in_the_manual():
    results = doctest.testfile(
        str(ROSTER_PATH.parent / "docs/developers/engine.md"), module_relative=False
    )
    assert results.attempted and not results.failed


def test_an_unknown_preset_is_answered_with_the_known_ones():
    with pytest.raises(ValueError, match=r"'clasic'; choose from .*classic"):
        engine.preset_game("clasic")


def test_a_sides_actions_are_those_of_its_units():
    for step in random_game(1)[:100]:
        game = step.after
        each = [action for at in game.units for action in engine.legal_actions(game, at)]
        assert engine.all_legal_actions(game) == each


class TestText:
    GAME = diagram(
        """
           e        f
        6  .        knight>
        4  Crystal  Knight
        """,
        hp={"f6": 20},
        rest={"e4": 2},
        focus={"e4": "f6"},
    )

    def test_print_shows_the_board_and_what_the_board_cannot(self):
        lines = str(play(self.GAME, "f4-f5")).splitlines()
        assert lines[5:8] == [
            " 6  .   .   .   .   .   kn> .   .   .   .   .",
            " 5  .   .   .   .   .   KN^ .   .   .   .   .",
            " 4  .   .   .   .   CR  .   .   .   .   .   .",
        ]
        assert lines[12:] == [
            "turn 1, south to play",
            "crystal e4: rest 2",
            "knight f5: in use",
            "knight f6: 20/50 HP, barrier from e4",
        ]

    @pytest.mark.parametrize(
        ("ending", "words"),
        [
            (Declare("north", "forfeit"), "north won (forfeit)"),
            (Declare(None, "length"), "drawn (length)"),
            (Declare(None, "no_show"), "void (no_show)"),
        ],
    )
    def test_an_ended_game_says_how(self, ending, words):
        assert repr(apply(self.GAME, ending, no_blocks)[0]) == f"<Game turn 1, {words}, 3 units>"

    def test_tiles_go_by_name_and_other_numbers_stay(self):
        assert repr(Attack(TILES["f4"])) == "Attack(unit=f4)"
        assert repr(Move(TILES["f4"], 0)) == "Move(unit=f4, to=0)"
        assert repr(self.GAME.holds) == "(Hold(holder=e4, at=f6, status='barrier'),)"
        assert repr(ROSTER.armies["skirmish"][0]) == "Placement(kind='knight', at=f4)"

    def test_no_repr_is_longer_than_a_line(self):
        things = [ROSTER, *ROSTER.heroes.values()]
        for step in random_game(0):
            things += [step.after, step.action, *step.events, *step.after.units.values()]
        assert max(len(repr(thing)) for thing in things) <= 80


class TestKey:
    def test_order_and_the_turns_number_do_not_matter(self):
        for step in random_game(0):
            game = step.after
            units = dict(reversed(game.units.items()))
            same = replace(game, units=units, holds=game.holds[::-1], number=game.number + 2)
            assert {game.key} == {same.key}

    def test_games_with_one_key_are_the_same_game(self):
        games = [step.after for seed in range(4) for step in random_game(seed)]
        seen = {}
        for game in games:
            assert replace(seen.setdefault(game.key, game), number=game.number) == game

    def test_every_other_field_matters(self):
        game = next(step.after for step in random_game(0) if step.after.holds)
        at, unit = next(iter(game.units.items()))
        hero = game.roster.heroes["trophy"]
        changes = {"hero": hero, "side": "?", "facing": "?", "hp": 0, "rest": 99}
        others = [
            replace(game, units={**game.units, at: replace(unit, **{field: value})})
            for field, value in changes.items()
        ]
        for field in set(game.__struct_fields__) - {"roster", "units", "number"}:
            others.append(replace(game, **{field: ("?",)}))
        assert len({game.key, *(other.key for other in others)}) == 1 + len(others)
