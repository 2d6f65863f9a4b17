"""Seeded tournaments of every size, checked against brute force where the field is small."""

import itertools
import random
from collections import Counter

import pytest
from msgspec.structs import replace

from arena.matches.model import Player
from arena.tournaments import entries, rounds
from arena.tournaments.first_move import first_moves
from arena.tournaments.standings import standings, winners
from tools.harness.tournaments import better_seed, decided, paired, played_out, started


def any_result(chance):
    return lambda _: chance.choice(["first", "first", "second", "second", "draw"])


def meetings(tournament):
    return Counter(frozenset(each.entrants) for each in tournament.pairings.values())


def balances(tournament):
    return [sum(first_moves(n, history)) for n, history in tournament.histories().items()]


def lopsided(moves):
    return abs(sum(moves)) > 2 or abs(sum(moves[-3:])) == 3


def all_rounds(players):
    """Every way to pair these players, with one bye if they are odd."""
    if len(players) <= 1:
        yield [frozenset(players)] if players else []
        return
    one, *others = players
    for partner in [*others, *([None] if len(players) % 2 else [])]:
        for rest in all_rounds([each for each in others if each != partner]):
            yield [frozenset({one, partner} - {None}), *rest]


def faults(tournament):
    """Gives a round's repeats, its boards with no fair seating, and its gaps in score."""
    seats = {n: first_moves(n, history) for n, history in tournament.histories().items()}

    def unfair(pair):
        seatings = [zip(pair, order, strict=True) for order in ((1, -1), (-1, 1))]
        return all(any(lopsided([*seats[n], seat]) for n, seat in each) for each in seatings)

    met = meetings(tournament)
    points = {line.entrant.number: line.points for line in standings(tournament)}
    below_all = min(points[each.number] for each in tournament.active) - 1

    def measure(pairs):
        scores = [[*(points[n] for n in pair), below_all][:2] for pair in pairs]
        repeats = sum(met[pair] ** 2 for pair in pairs)
        boards = sum(unfair(pair) for pair in pairs if len(pair) == 2)
        return repeats, boards, sum((a - b) ** 2 for a, b in scores)

    return measure


def test_no_swiss_round_could_have_had_fewer_repeats_fairer_seats_or_closer_scores():
    forced = 0
    for seed in range(60):
        chance = random.Random(seed)
        tournament = started(chance.randint(2, 8), rounds=chance.randint(2, 8))
        while not tournament.over and len(tournament.active) >= 2:
            active, measure = [each.number for each in tournament.active], faults(tournament)
            tournament = paired(tournament)
            pairs = [frozenset(each.entrants) for each in tournament.in_round(tournament.round)]
            assert sorted(itertools.chain(*pairs)) == sorted(active)
            assert measure(pairs) == min(map(measure, all_rounds(active))), seed
            forced += measure(pairs)[0] > 0
            tournament = decided(tournament, any_result(chance))
            if not tournament.over and chance.random() < 0.25:
                tournament = entries.leave(tournament, chance.choice(active))
            if not tournament.over and chance.random() < 0.15 and len(active) < 8:
                tournament = entries.join(tournament, Player(len(tournament.entrants) + 1), 1500)
    assert forced > 30


@pytest.mark.parametrize("players", [2, 3, 5, 6, 9, 16, 21, 32, 33, 64])
def test_a_swiss_of_the_default_length_repeats_nothing_and_shares_the_first_move(players):
    for seed in range(4):
        tournament = played_out(started(players), any_result(random.Random(seed)))
        assert 2 ** (tournament.round - 1) < players <= 2**tournament.round
        assert max(meetings(tournament).values()) == 1
        for number, history in tournament.histories().items():
            moves = first_moves(number, history)
            assert not any(lopsided(moves[: end + 1]) for end in range(len(moves)))
        assert sum(map(abs, balances(tournament))) <= 1.25 * players


def test_a_swiss_opens_with_the_top_half_against_the_bottom_half():
    opening = paired(started(9)).in_round(1)
    assert [each.entrants for each in opening] == [(1, 5), (6, 2), (3, 7), (8, 4), (9,)]
    assert (opening[-1].points(9), opening[-1].reason) == (1, "bye")


def test_two_players_who_must_meet_again_take_turns_to_move_first():
    tournament = played_out(started(2, rounds=4), better_seed)
    assert [each.first for each in tournament.histories()[1]] == [1, 2, 1, 2]


def test_a_swiss_ends_early_with_one_player_left():
    tournament = entries.leave(decided(paired(started(2, rounds=3)), better_seed), 2)
    assert [each.number for each in winners(paired(tournament))] == [1]


@pytest.mark.parametrize("players", [2, 3, 5, 8, 13, 33, 256])
def test_a_knockout_gives_byes_to_the_top_seeds_and_keeps_them_apart(players):
    tournament = played_out(started(players, "knockout"), better_seed)
    size = 2**tournament.rounds
    byes = [each.first for each in tournament.pairings.values() if each.second is None]
    assert sorted(byes) == list(range(1, size - players + 1))
    for pairing in tournament.pairings.values():
        assert pairing.second is None or sum(pairing.entrants) == (size >> pairing.round - 1) + 1
    assert [each.number for each in winners(tournament)] == [1]
    assert [line.rank for line in standings(tournament)][:5] == [1, 2, 3, 3, 5][:players]


def test_a_knockout_always_ends_whoever_stays_away():
    for seed in range(100):
        chance = random.Random(seed)
        results = ["first", "second", "neither"]
        tournament = started(chance.randint(2, 12), "knockout")
        tournament = played_out(tournament, lambda _, c=chance, r=results: c.choice(r))
        final = tournament.pairings.get((tournament.rounds, 1))
        played = {n for each in tournament.pairings.values() if each.match for n in each.entrants}
        expected = [final.winner] if final and final.winner in played else []
        assert [each.number for each in winners(tournament)] == expected


@pytest.mark.parametrize("players", range(2, 21))
def test_in_a_round_robin_everyone_meets_once(players):
    tournament = played_out(started(players, "round-robin"), better_seed)
    everyone = itertools.combinations(range(1, players + 1), 2)
    assert meetings(tournament) == Counter(map(frozenset, everyone))
    assert max(map(abs, balances(tournament))) == 1 - players % 2
    for history in tournament.histories().values():
        assert len({each.round for each in history}) == players - 1


def test_whoever_leaves_a_round_robin_forfeits_until_they_rejoin():
    tournament = entries.leave(decided(paired(started(4, "round-robin")), better_seed), 1)
    tournament = decided(paired(tournament), better_seed)
    tournament = played_out(entries.join(tournament, Player(1), 1500), better_seed)
    history = [(each.points(1), each.reason) for each in tournament.histories()[1]]
    assert history == [(1, "played"), (0, "forfeit"), (1, "played")]


def test_seeds_follow_ratings_and_then_the_order_of_entry():
    tournament = replace(started(4), state="open")
    seeded = rounds.begin(tournament, {1: 1400, 2: 1500, 3: 1600, 4: 1500}, 0)
    assert [each.number for each in seeded.field] == [3, 2, 4, 1]
