"""The engine as other programs use it."""

from msgspec.structs import replace

from tests.engine.random_play import random_game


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
