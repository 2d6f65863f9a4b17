"""An arena's pairing and points, as plain values."""

import random

import pytest
from msgspec.structs import replace

from arena.tournaments import arena_scores, arenas, entries
from arena.tournaments.arena_pairing import REMATCH_WAIT, free_players, pair
from arena.tournaments.model import ArenaScore, Pairing, Seating
from tools.harness.tournaments import started


def arena_of(players):
    return started(players, "arena", minutes=60)


def numbers(pairs):
    return sorted(sorted(entrant.number for entrant in each) for each in pairs)


def having_met(arena, one, other, ready_at=0):
    seatings = {one: Seating(ready_at, opponent=other), other: Seating(ready_at, opponent=one)}
    return arena.with_entrants(
        *(replace(arena.entrants[n], seating=s) for n, s in seatings.items())
    )


@pytest.mark.parametrize(
    ("results", "points"),
    [
        ("WWWW", 10),
        ("WWDW", 7),
        ("WWLWW", 8),
        ("wdl", 0),
        ("WWwW", 7),
        ("WWlW", 6),
        ("WWdW", 6),
        ("WWvW", 7),
    ],
)
def test_points_for_results_with_fighting_in_capitals(results, points):
    kinds = {"w": "first", "d": "draw", "l": "second", "v": "neither"}
    history = [
        Pairing(1, 1, 1, 2, kinds[r.lower()], "void" if r == "v" else "played", fought=r.isupper())
        for r in results
    ]
    assert list(arena_scores.running_scores(1, history))[-1].points == points


def test_neighbours_in_the_table_meet():
    arena, points = arena_of(6), {1: 0, 2: 9, 3: 4, 4: 1, 5: 10, 6: 5}
    scored = (replace(arena.entrants[n], score=ArenaScore(p)) for n, p in points.items())
    assert numbers(pair(arena.with_entrants(*scored), 0)) == [[1, 4], [2, 5], [3, 6]]


def test_a_nearer_pair_is_split_to_spare_two_others_a_rematch():
    arena = having_met(arena_of(4), 3, 4, ready_at=1)
    assert numbers(pair(arena, 100)) in ([[1, 3], [2, 4]], [[1, 4], [2, 3]])


def test_a_rematch_waits_only_while_someone_else_could_turn_up():
    arena = having_met(arena_of(4), 1, 2).with_pairings(Pairing(1, 1, 3, 4, match=1))
    assert pair(arena, REMATCH_WAIT - 1) == []
    assert numbers(pair(arena, REMATCH_WAIT)) == [[1, 2]]
    assert numbers(pair(having_met(arena_of(2), 1, 2), 0)) == [[1, 2]]


@pytest.mark.parametrize("players", [3, 4, 9, 30])
def test_an_evening_has_short_waits_few_boards_and_even_first_moves(players):
    chance, arena, ends, since, waits = random.Random(players), arena_of(players), {}, {}, [0]
    for now in range(0, 3600, 2):
        for each in [p for p in arena.undecided if ends[p.key] <= now]:
            done = replace(each, result=chance.choice(["first", "second"]), fought=True)
            arena = arena_scores.with_results(arena.with_pairings(done), now).without_pairings(done)
        if chance.random() < 0.02:
            one = chance.choice(arena.field)
            user = one.player
            arena = (
                entries.pause(arena, user.id)
                if one.active
                else entries.join(arena, user, 0, "", now)
            )
        free = {each.number for each in free_players(arena)}
        since = {n: since.get(n, now) for n in free if len(free) > 1}
        waits += [now - at for at in since.values()]
        pairs = pair(arena, now) if since else []
        for one, other in pairs:
            assert one.seating.opponent != other.number or len(free) <= 3
        arena = arenas.with_pairs(arena, pairs, set(), now)
        for each in arena.undecided:
            ends.setdefault(each.key, now + chance.randint(20, 200))
    assert max(waits) <= 26 and len(ends) > 10
    assert max(board for _, board in ends) <= players // 2 + 1
    assert max(abs(each.seating.first_moves) for each in arena.field) <= 3
