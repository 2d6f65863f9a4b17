"""Every match ends: the limits on turns and on idle passes."""

import pytest
from msgspec.structs import replace

from arena.matches import turns
from arena.matches.history import standout, turns_of
from arena.matches.model import Destination, Place, Player, Terms
from engine import EndTurn, Outcome
from tools.harness.diagrams import ROSTER, action, diagram, record
from tools.harness.playing import begin, play, set_position


def new_match(**terms):
    seats = {
        side: turns.Seat(Player(n), ROSTER.armies["skirmish"])
        for n, side in enumerate(("south", "north"), 1)
    }
    terms = Terms("classic", first="south", **terms)
    return turns.new_match(ROSTER, seats, terms, [Destination(Place(1, 1))], 1, bytes(32), 0)


def after(match, script):
    """Each letter is a turn: `i` runs out untouched, and `p` is played. No count draws the game."""
    for letter in script:
        assert match.running
        match = replace(match, game=replace(match.game, passes=0, quiet=0))
        match, _ = turns.play(
            match, [turns.time_out(match) if letter == "i" else EndTurn()], 0, None
        )
    return match


def as_released(match):
    return replace(match, terms=replace(match.terms, turn_limit=None, idle_limit=None))


def test_the_eighth_idle_pass_of_a_match_loses_it():
    seven = "ipippp" * 3 + "ip"
    assert not turns.on_last_chance(after(new_match(), seven[:-2]))
    assert turns.on_last_chance(after(new_match(), seven))
    assert after(new_match(), seven + "i").game.outcome == Outcome("north", "idleness")
    assert after(as_released(new_match()), seven + "ippp" + "ipippp" * 3).running


def test_at_the_eighth_the_match_is_void_if_the_opponent_has_left_too():
    match = after(new_match(), "ipippp" * 3 + "ii" + "pi" + "i")
    assert match.game.outcome == Outcome(None, "abandoned")


def test_a_match_that_finishes_turn_400_is_a_draw():
    match = new_match()
    match = replace(match, game=replace(match.game, number=399))
    assert after(match, "p").running and after(as_released(match), "ppp").running
    assert after(match, "pp").game.outcome == Outcome(None, "length")


def test_a_win_in_turn_400_stands_and_no_wait_is_played_after_it():
    game = replace(diagram("f\n6 mage\n5 Knight", hp={"f6": 1}, rest={"f6": 3}), number=400)
    match = replace(new_match(), game=game, before=game, seed=new_match().seed)
    drawn, _ = turns.play(match, [EndTurn()], 0, None)
    assert (drawn.game.number, drawn.game.outcome) == (401, Outcome(None, "length"))
    won, _ = turns.play(match, [action("f5-e6"), action("e6xf6")], 0, None)
    assert won.game.outcome == Outcome("south", "deaths")


@pytest.mark.parametrize(
    ("rule", "script", "outcome"),
    [
        ("void", "i", Outcome(None, "no_show")),
        ("void", "pi", Outcome(None, "no_show")),
        ("void", "ppii", None),
        ("forfeit", "ip", None),
        ("forfeit", "ipi", Outcome("north", "forfeit")),
        ("forfeit", "iii", Outcome(None, "no_show")),
        (None, "ipi", None),
    ],
)
def test_a_paired_player_who_never_acts(rule, script, outcome):
    assert after(new_match(no_show=rule), script).game.outcome == outcome


async def test_the_board_warns_from_turn_370_and_tells_of_the_draw(club):
    await begin(club, army="skirmish")
    game = (await club.match()).game
    await set_position(club, replace(game, number=369))
    assert "400" not in club.board().content
    await play(club, "end")
    assert "by the end of turn 400" in club.board().content
    await set_position(club, replace(game, number=400))
    await play(club, "end")
    assert "nobody has won in 400 turns" in club.board().content


def test_the_hero_of_the_match_is_followed_as_it_moves_and_gets_no_credit_for_allies():
    opening = diagram("e f\n7 . golem\n6 . priest\n4 Mage Knight", hp={"f6": 20})
    _, events = record(opening, "f4-f5 f5xf6 end end e4xf5 end end f5-f6 f6xf7 end")
    best = standout(turns_of(opening, events))
    assert (best.hero.id, best.side, best.damage, best.kills) == ("knight", "south", 42, 1)
    assert standout(turns_of(opening, events[:1])) is None
