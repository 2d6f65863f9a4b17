"""Standings, corrections and entries, with no store."""

import pytest
from msgspec.structs import replace

from arena.matches.model import Player
from arena.tournaments import entries, refusals, results, rounds
from arena.tournaments.jobs import StartMatches, jobs_after
from arena.tournaments.model import Pairing
from arena.tournaments.standings import podium, standings, winners
from tools.harness.tournaments import better_seed, decided, paired, played_out, started


def ruled(tournament, entrant, ruling, number=None):
    pairing = results.find_pairing(tournament, entrant, number)
    return rounds.settle(results.rule(tournament, pairing, entrant, ruling), 0)


def test_ties_go_by_buchholz_and_then_sonneborn_berger():
    games = [
        [(1, 4, "first"), (2, 5, "first"), (3, 6, "second")],
        [(1, 2, "draw"), (6, 4, "second"), (3, 5, "first")],
        [(1, 6, "second"), (2, 3, "second"), (4, 5, "draw")],
    ]
    pairings = [
        Pairing(number, board, *game)
        for number, boards in enumerate(games, 1)
        for board, game in enumerate(boards, 1)
    ]
    lines = standings(started(6).with_pairings(*pairings))
    assert [
        (e.rank, e.entrant.number, e.points, e.buchholz, e.sonneborn_berger) for e in lines
    ] == [
        (1, 6, 2, 5, 3.5),
        (2, 3, 2, 4, 2),
        (3, 1, 1.5, 5, 2.25),
        (4, 4, 1.5, 4, 2.25),
        (5, 2, 1.5, 4, 1.25),
        (6, 5, 0.5, 5, 0.75),
    ]


def test_players_whom_nothing_separates_share_the_title_unless_nobody_scored():
    assert len(winners(played_out(started(2), lambda _: "draw"))) == 2
    assert podium(played_out(started(4), lambda _: "neither")) == []


def test_a_removed_leader_comes_last_and_wins_nothing():
    tournament = paired(decided(paired(started(2, rounds=2)), better_seed))
    tournament = rounds.settle(entries.remove(tournament, 1), 0)
    assert [line.entrant.number for line in standings(tournament)] == [2, 1]
    assert [line.entrant.number for line in podium(tournament)] == [2]


def test_a_corrected_knockout_result_changes_the_next_pairing_until_that_is_decided():
    before = paired(decided(paired(started(8, "knockout")), better_seed))
    after = ruled(before, 8, "win")
    assert [set(each.entrants) for each in after.undecided] == [{8, 4}, {2, 3}]
    [job] = (d.job for d in jobs_after(before, after, None, 0) if type(d.job) is StartMatches)
    assert 8 in job.next_in(after).entrants
    assert 2 in StartMatches(after.id, 2).next_in(after).entrants
    with pytest.raises(refusals.BracketMovedOn):
        ruled(decided(after, better_seed), 1, "win")
    with pytest.raises(refusals.KnockoutNeedsWinner):
        ruled(after, 2, "draw")


def test_a_correction_reopens_a_knockout_that_ended_for_want_of_players():
    tournament = played_out(started(4, "knockout"), lambda _: "neither")
    tournament = played_out(ruled(tournament, 3, "win"), better_seed)
    assert [each.number for each in winners(tournament)] == [3]


@pytest.mark.parametrize(
    ("tournament", "user", "refusal"),
    [
        (replace(started(20, "round-robin"), state="open"), 21, refusals.TournamentFull),
        (started(256), 257, refusals.TournamentFull),
        (started(4, "knockout"), 5, refusals.EntriesClosed),
        (decided(paired(started(4, "knockout")), better_seed), 4, refusals.KnockedOut),
        (paired(started(2)), 3, refusals.NoRoundsLeft),
        (entries.remove(started(4), 1), 1, refusals.EntryBarred),
        (started(4), 1, refusals.AlreadyEntered),
        (rounds.cancel(started(4)), 5, refusals.TournamentOver),
    ],
)
def test_who_cannot_join(tournament, user, refusal):
    with pytest.raises(refusal):
        entries.join(tournament, Player(user), 1500)


def test_rejoining_keeps_the_registered_army():
    tournament = entries.join(replace(started(4), preset=None), Player(5), 1500, "first")
    tournament = entries.join(entries.leave(tournament, 5), Player(5), 1500, "second")
    assert tournament.entrant_of(5).army == "first"


def test_whoever_never_played_a_turn_gets_no_medal_and_no_title():
    tournament = played_out(started(4, "round-robin"), better_seed)
    tournament = tournament.with_entrants(replace(tournament.entrants[1], played=False))
    assert [(line.rank, line.entrant.number) for line in podium(tournament)] == [
        (1, 2),
        (2, 3),
        (3, 4),
    ]
    bracket = played_out(started(4, "knockout"), better_seed)
    for unplayed, medals in ((1, []), (2, [1, 3, 4]), (4, [1, 2, 3])):
        changed = bracket.with_entrants(replace(bracket.entrants[unplayed], played=False))
        assert [line.entrant.number for line in podium(changed)] == medals


@pytest.mark.parametrize("format", ["swiss", "knockout", "round-robin"])
def test_forgetting_changes_no_place_in_a_finished_tournament(format):
    before = played_out(started(5, format), better_seed)
    before = entries.remove(before.with_entrants(replace(before.entrants[3], played=False)), 2)
    for number in before.entrants:
        after = entries.erase(before, number)
        for table in (standings, podium):
            places = [[(e.rank, e.entrant.number) for e in table(t)] for t in (before, after)]
            assert places[0] == places[1] != []


def test_a_ruling_cannot_send_a_removed_player_through():
    tournament = rounds.settle(entries.remove(paired(started(4, "knockout")), 4), 0)
    with pytest.raises(refusals.CannotGoThrough):
        ruled(tournament, 4, "win")
