"""Danger, in drawn positions and against playing every enemy turn through `apply`."""

from random import Random

import pytest
from msgspec.structs import replace

from engine import (
    TILES,
    Attack,
    EndTurn,
    Face,
    Move,
    Roster,
    all_legal_actions,
    apply,
    events,
    legal_actions,
    new_game,
    refusals,
    tile_name,
)
from engine.board import ENEMY, SIDES
from engine.chance import all_results, blocks_on
from engine.danger import dangers, outlook, risks_defeat, tile_dangers
from engine.effects import EFFECTS
from engine.forecast import strikes
from engine.roster_file import parse_roster
from puzzles import load_puzzles
from tests.engine.random_play import (
    random_army,
    random_endgame,
    random_game,
    random_map_game,
    random_steps,
)
from tests.engine.test_roster_file import SHAPES, invented_hero, roster_of
from tools.harness.diagrams import ROSTER, action, diagram, names, play, scene

NO_BLOCKS = blocks_on(())


def danger_at(game, at):
    return dangers(game, game.units[TILES[at]].side)[TILES[at]]


def outlook_after(game, script):
    activation = [action(word) for word in script.split()]
    return outlook(game, activation[0].unit, activation)


class TestASidesUnits:
    BEHIND = """
           f
        7  knight
        5  Mage
    """

    def test_the_worst_blow_comes_from_where_it_is_least_likely_blocked(self):
        danger = danger_at(scene(self.BEHIND), "f5")
        threat = danger.worst
        assert (danger.level, danger.damage, threat.attacker.at) == ("hurt", 22, TILES["f7"])
        assert (threat.angle, threat.block) == ("side", 25)

    def test_poison_takes_its_hp_before_the_blow(self):
        healthy = scene(self.BEHIND, hp={"f5": 26})
        poisoned = scene(self.BEHIND, hp={"f5": 26}, extra={"c11": "spider"}, focus={"c11": "f5"})
        assert danger_at(healthy, "f5").level == "hurt"
        assert (danger_at(poisoned, "f5").level, danger_at(poisoned, "f5").unit.hp) == (
            "deadly",
            22,
        )

    def test_an_enemy_that_rests_next_turn_threatens_nothing(self):
        assert danger_at(scene(self.BEHIND, rest={"f7": 1}), "f5").level == "safe"

    def test_an_enemy_that_must_wait_threatens_nothing(self):
        assert danger_at(diagram(self.BEHIND, rest={"f7": 1}), "f5").level == "safe"

    def test_once_the_enemy_has_attacked_its_next_turn_is_meant(self):
        game = scene(self.BEHIND, turn="north", rest={"f7": 1})
        assert danger_at(game, "f5").level == "safe"
        assert danger_at(play(game, "k9xk8"), "f5").level == "hurt"

    @pytest.mark.parametrize("counts", [{"passes": 5}, {"quiet": 29}])
    def test_a_draw_that_passing_would_bring_hides_nothing(self, counts):
        assert danger_at(scene(self.BEHIND, **counts), "f5").level == "hurt"

    def test_a_barrier_stops_damage_and_not_paralysis(self):
        extra = {"f1": "Crystal", "c8": "countess"}
        danger = danger_at(scene(self.BEHIND, extra=extra, focus={"f1": "f5"}), "f5")
        assert danger.level == "safe"
        extra = {"f1": "Crystal", "d8": "countess"}
        danger = danger_at(scene(self.BEHIND, extra=extra, focus={"f1": "f5"}), "f5")
        assert (danger.level, danger.damage, danger.statuses) == ("hurt", 0, {"paralyse"})


class TestOneUnit:
    DUEL = """
           f
        6  knight
        5  Knight
    """

    def test_each_tile_is_safe_hurt_or_deadly(self):
        game = scene("f\n 9 cannon\n 5 Mage", extra={"b4": "knight"})
        found = tile_dangers(game, TILES["f5"])
        deadly = names(tile for tile, danger in found.items() if danger.level == "deadly")
        assert deadly == {"f6", "f7", "f8", "e7", "g7"}
        assert [found[TILES[at]].level for at in ("f5", "e5", "f2")] == ["safe", "hurt", "safe"]

    def test_a_victim_who_may_block_may_strike_back(self):
        game = scene(self.DUEL, hp={"f6": 5, "f5": 5})
        assert outlook_after(game, "f5xf6").danger.level == "deadly"
        from_behind = scene(self.DUEL.replace("knight", "knight^"), hp={"f6": 5, "f5": 5})
        assert outlook_after(from_behind, "f5xf6").danger.level == "safe"

    def test_a_step_onto_the_victims_tile_may_be_denied(self):
        found = outlook_after(scene(self.DUEL, hp={"f6": 5}), "f5xf6 f5-f6")
        assert (found.danger.unit.at, found.danger.damage) == (TILES["f6"], 17)

    def test_the_best_facing_puts_its_back_where_no_enemy_can_stand(self):
        found = outlook(scene("f\n 9 knight\n 5 Knight>"), TILES["f5"])
        assert found.best_facings == ("N",)
        blocks = {facing: danger.worst.block for facing, danger in found.by_facing.items()}
        assert blocks == {"N": 80, "E": 60, "S": 0, "W": 60}
        assert [danger.unit.facing for danger in found.by_facing.values()] == list("NESW")

    def test_no_facing_is_best_against_magic(self):
        found = outlook(scene("f\n 8 cannon\n 5 Knight"), TILES["f5"])
        assert (found.danger.damage, found.best_facings) == (23, ())

    def test_an_activation_that_ends_the_turn_leaves_no_facing_to_choose(self):
        found = outlook_after(scene("f\n 8 mage\n 5 Cannon", hp={"f8": 30}), "f5xf8")
        assert (found.danger.level, found.by_facing) == ("safe", {})

    def test_a_unit_that_kills_itself_has_no_outlook(self):
        game = scene("f\n 5 Mage", hp={"f5": 1})
        assert outlook_after(game, "f5xf5") is None
        assert tile_dangers(game, TILES["f5"], action("f5xf5")) == {}

    def test_what_play_refuses_is_refused(self):
        with pytest.raises(refusals.TooFar):
            outlook_after(scene(self.DUEL), "f5-f1")
        with pytest.raises(refusals.EnemyUnit):
            tile_dangers(scene(self.DUEL), TILES["f6"])


def edited(kind, attack=None, **figures):
    hero = ROSTER.heroes[kind]
    hero = replace(hero, attack=replace(hero.attack, **attack or {}), **figures)
    return Roster({**ROSTER.heroes, kind: hero}, {})


class TestEditedHeroes:
    def test_a_shooter_that_steps_back_is_not_in_its_own_way(self):
        roster = edited("falkor", {"power": (1, 30), "range": (1, 2)}, move=1)
        threat = danger_at(scene("f\n 6 falkor\n 5 Mage", roster=roster), "f5").worst
        assert (threat.start, threat.damage) == (TILES["f7"], 30)

    def test_a_hero_that_poisoned_itself_can_bite_after_a_move(self):
        roster = edited("spider", {"range": (0, 2)})
        game = scene("f\n 6 spider\n 5 Mage", roster=roster, focus={"f6": "f6"})
        threat = danger_at(game, "f5").worst
        assert threat.status == "poison" and threat.start != TILES["f6"]

    def test_a_certain_block_is_safety(self):
        roster = edited("knight", block=(100, 100))
        found = outlook(scene("f\n 9 knight\n 5 Knight", roster=roster), TILES["f5"])
        levels = [danger.level for danger in found.by_facing.values()]
        assert levels == ["safe", "safe", "hurt", "safe"]

    def test_an_ally_makes_way_once_the_walker_has_left_its_barrier(self):
        roster = edited("crystal", inanimate=False)
        drawn = "f\n 9 knight\n 8 crystal\n 5 Mage"
        assert danger_at(scene(drawn, roster=roster, focus={"f8": "f9"}), "f5").level == "hurt"
        assert danger_at(scene(drawn, roster=roster, focus={"f8": "k9"}), "f5").level == "safe"


def played_threats(game):
    """Every hit of the side to play, as (victim, attacker, start, damage, block, status, wins)."""
    hits = set()
    stances = [(unit.at, unit.at, game) for unit in game.usable()]
    for step in all_legal_actions(game):
        if isinstance(step, Move):
            stances.append((step.unit, step.to, apply(game, step, NO_BLOCKS)[0]))
    for origin, start, there in stances:
        weapon = there.units[start].hero.attack
        if not weapon or not weapon.rules.hostile:
            continue
        for attack in legal_actions(there, start):
            if isinstance(attack, Attack):
                after, happened = apply(there, attack, NO_BLOCKS)
                wins = after.is_out(ENEMY[game.turn]) and not after.is_out(game.turn)
                standing = [unit.at for unit in game.standing(ENEMY[game.turn]) if wins]
                damage = {e.at: e.damage for e in happened if isinstance(e, events.Hurt)}
                block = {e.at: e.chance for e in happened if isinstance(e, events.Rolled)}
                status = {e.at: e.status for e in happened if isinstance(e, events.Held)}
                hits |= {
                    (
                        at,
                        origin,
                        start,
                        damage.get(at, 0),
                        block.get(at, 0),
                        status.get(at),
                        at in standing,
                    )
                    for at in there.units
                    if (damage.get(at) or at in status) and there.units[at].side != game.turn
                }
    return hits


def assert_agrees(danger, hits):
    """Each attacker has one threat, which was really played, and no hit of its was worse."""
    hp = danger.unit.hp
    assert sorted(t.attacker.at for t in danger.threats) == sorted({hit[0] for hit in hits})
    for threat in danger.threats:
        origin = threat.attacker.at
        assert (origin, threat.start, threat.damage, threat.block, threat.status) in {
            hit[:5] for hit in hits
        }
        worst = max((min(hit[2], hp), -hit[3]) for hit in hits if hit[0] == origin)
        assert (min(threat.damage, hp), -threat.block) == worst
    assert {t.attacker.at for t in danger.threats if t.loses} == {h[0] for h in hits if h[5]}
    assert (danger.level == "deadly") == any(hit[2] >= hp or hit[5] for hit in hits)
    assert danger.can_die == any(hit[2] >= hp for hit in hits)
    assert danger.statuses == {hit[4] for hit in hits} - {None}


def hits_on(at, hits):
    return {hit[1:] for hit in hits if hit[0] == at}


def ended(game, side, last=None):
    if game.outcome or game.turn != side:
        return game
    return apply(game, last or EndTurn(), NO_BLOCKS)[0]


def positions(seed, count):
    """By turns from a game of invented heroes, one on a random map, and an ordinary one."""
    rng = Random(seed)
    if seed % 3 == 1:
        steps = list(random_steps(rng, random_map_game(rng), most=40))
    elif seed % 3:
        steps = random_game(seed % 8)
    else:
        effects = 2 * sorted(name for name in EFFECTS if EFFECTS[name].hostile) + [*EFFECTS]
        kinds = ("one", "two", "three", "four", "imp")
        heroes = {k: invented_hero(rng, rng.choice(effects), *rng.choice(SHAPES)) for k in kinds}
        heroes["imp"]["summoned"] = True
        roster = parse_roster(roster_of(heroes))
        game = new_game(roster, random_army(rng, roster), random_army(rng, roster), "south")
        steps = list(random_steps(rng, game, most=80))
    return [replace(step.before, passes=0, quiet=0) for step in rng.choices(steps, k=count)]


@pytest.mark.parametrize("seed", range(27))
def test_a_sides_dangers_are_what_the_enemy_can_play(seed):
    for game in positions(seed, 4):
        for side in SIDES:
            turn = ended(ended(game, game.turn) if game.attacked else game, side)
            hits, found = played_threats(turn), dangers(game, side)
            assert found.keys() == {at for at, unit in game.units.items() if unit.side == side}
            for at, danger in found.items():
                assert danger.unit == turn.units[at]
                assert_agrees(danger, hits_on(at, hits))


def test_so_are_they_in_endgames_full_of_focus():
    lost = 0
    for seed in range(250):
        game = random_endgame(Random(seed))
        hits = played_threats(game)
        for at, danger in dangers(game, ENEMY[game.turn]).items():
            assert_agrees(danger, hits_on(at, hits))
            lost += danger.loses and not danger.can_die
    assert lost > 10


def test_a_crystal_stops_focusing_when_its_attacker_leaves_the_barrier():
    drawn = "e f \n 6 knight . \n 5 . Crystal \n 4 . Trophy"
    assert not dangers(scene(drawn, focus={"f5": "e6"}), "south")[TILES["f5"]].threats
    assert dangers(scene(drawn, focus={"f5": "e6 f4"}), "south")[TILES["f5"]].damage == 22


def test_a_tile_where_all_free_units_can_be_paralysed_at_once_is_deadly():
    game = diagram("f \n 9 countess \n 5 Mage \n 2 Knight")
    levels = {tile_name(at): d.level for at, d in tile_dangers(game, TILES["f2"]).items()}
    assert (levels["f4"], levels["f2"]) == ("deadly", "safe")
    apart = diagram("b f \n 9 . countess \n 3 Mage . \n 2 . Knight")
    assert tile_dangers(apart, TILES["f2"])[TILES["f4"]].level == "hurt"


def played_falls(game, at, activation):
    games = [(game, at)]
    for step in activation:
        games = [
            (after, getattr(step, "to", at))
            for before, at in games
            for after, _ in (all_results(before, step) if step in all_legal_actions(before) else [])
        ] + [(before, at) for before, at in games if step not in all_legal_actions(before)]
    return games


@pytest.mark.parametrize("seed", range(27))
def test_a_units_dangers_are_what_the_enemy_can_play(seed):
    rng = Random(seed)
    for game in positions(seed, 4):
        if not game.usable():
            continue
        at, side = rng.choice(game.usable()).at, game.turn
        attacks = [a for a in legal_actions(game, at) if isinstance(a, Attack)]
        attacks = [a for a in attacks if a.aim is None or a.aim in game.units]
        first = rng.choice(attacks) if attacks else None
        tiles = tile_dangers(game, at, first)
        if not tiles:
            continue
        to = rng.choice(sorted(tiles))
        activation = [step for step in (first, Move(at, to) if to != at else None) if step]
        found = outlook(game, at, activation)
        assert found.danger == tiles[to]
        facings = rng.sample(sorted(found.by_facing), min(1, len(found.by_facing)))
        for facing in (None, *facings):
            hits = set()
            for after, there in played_falls(game, at, activation):
                turn = ended(after, side, facing and Face(there, facing))
                hits |= hits_on(there, played_threats(turn))
            assert_agrees(found.by_facing.get(facing, found.danger), hits)


def test_the_quick_check_for_defeat_agrees_with_the_outlook():
    answers = []
    for puzzle in load_puzzles()[::12]:
        # The side that the puzzle is about to beat has most to lose.
        game = replace(puzzle.game, turn=ENEMY[puzzle.game.turn])
        for unit in game.usable():
            for way in strikes(game, unit.at)[:4]:
                ahead = outlook(game, unit.at, way.activation)
                answers.append(risks_defeat(way))
                assert answers[-1] == (ahead is not None and ahead.danger.loses)
    assert set(answers) == {True, False}
