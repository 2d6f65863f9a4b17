"""The four levels."""

from random import Random
from typing import Final

from msgspec.structs import replace

from ai.candidates import Shortlist
from ai.evaluate import Evaluator
from ai.fitted import CERTAIN, MasterEvaluator
from ai.goals import GoalEvaluator
from ai.hero_values import HP
from ai.network import Network, shipped_network
from ai.plan import Level, Plan
from ai.reasons import reason_for
from ai.search import Scored, Search, Widths
from ai.turns import TurnOption, certain_win
from engine import Attack, Game, Move
from engine.refusals import GameOver

HARD_POSITIONS: Final = 1000
"""How many positions `hard` evaluates by default."""
_HARD_WIDTHS: Final = Widths(
    first=60, variants=3, kept=(14, 7, 4, 3), tried=8, followed=3, margin=3 * HP, immediate_bonus=20
)
MASTER_POSITIONS: Final = 2000
MASTER_WIDTHS: Final = Widths(
    first=120,
    variants=8,
    kept=(20, 10, 5, 3),
    tried=10,
    followed=3,
    margin=1000,
    immediate_bonus=20,
)

_OPENING_TURNS: Final = 6
_VARIETY: Final = CERTAIN // 6
"""In the opening, `master` may give up 8 points of its chance. Else it would repeat one line."""

_EASY_NOTICES: Final = 0.15
_EASY_FACES: Final = 0.5


def think(
    game: Game, level: Level, seed: int, budget: int | None = None, network: Network | None = None
) -> Plan:
    """Plan the rest of the turn. The same arguments always give the same plan.

    `budget` is about how many positions to evaluate. `easy` and `normal` do not search, and
    ignore it. `network` replaces the shipped one for `master`. Every level plays to the game's
    goal, if it has one. A finished game raises `GameOver`.

    >>> import engine
    >>> roster = engine.load_roster()
    >>> army = roster.armies["skirmish"]
    >>> game = engine.new_game(roster, army, army, first="south")
    >>> plan = think(game, "hard", seed=1, budget=100)
    >>> for action in plan.actions:
    ...     game, events = engine.apply(game, action, engine.no_blocks)
    >>> game.turn
    'north'
    """
    if game.outcome:
        raise GameOver
    game = canonical(game)
    evaluator: Evaluator
    if game.goal:
        # The network was fitted to games with no goal, so `master` only searches further here.
        evaluator = GoalEvaluator(game, sees_danger=level != "easy")
    elif level == "master":
        evaluator = MasterEvaluator(game, network or shipped_network())
    else:
        evaluator = Evaluator(game, sees_danger=level != "easy")
    search, chance = Search(evaluator), Random(seed)
    turn = certain_win(game)
    if turn is None:
        match level:
            case "easy":
                turn = _easy(game, search, chance)
            case "normal":
                turn = _normal(game, search, chance)
            case "hard":
                budget = HARD_POSITIONS if budget is None else budget
                turn = _searched(game, search, chance, _HARD_WIDTHS, budget)
            case "master":
                budget = MASTER_POSITIONS if budget is None else budget
                turn = _searched(game, search, chance, MASTER_WIDTHS, budget, _VARIETY)
    return Plan(turn.actions, reason_for(game, turn.actions))


def canonical(game: Game) -> Game:
    """The game with its units sorted, so that ties do not depend on how it was stored."""
    holds = sorted(game.holds, key=lambda hold: (hold.holder, hold.at))
    return replace(game, units=dict(sorted(game.units.items())), holds=tuple(holds))


def _moves(option: Scored) -> bool:
    return isinstance(option.turn.actions[0], Move)


def _is_opening(game: Game, best: Scored) -> bool:
    """One of the first turns of an even match, with nobody hurt or held, and no blow to strike."""
    if game.number > _OPENING_TURNS or game.holds or game.goal:
        return False
    unhurt = all(unit.hp == unit.hero.hp for unit in game.units.values())
    strikes = any(isinstance(action, Attack) for action in best.turn.actions)
    return unhurt and not strikes and abs(best.score) < CERTAIN // 2


def _easy(game: Game, search: Search, chance: Random) -> TurnOption:
    """Sees no danger, overlooks most of its options, misjudges, and often forgets to turn."""
    shortlist = Shortlist(game, search.evaluator).best(100, variants=3)
    noticed = [each for each in shortlist if chance.random() < _EASY_NOTICES] or shortlist
    faces = chance.random() < _EASY_FACES
    options = [search.score_turn(game, each, faces=faces) for each in [*noticed, None]]
    return _with_noise(options, 20 * HP, chance)[0].turn


def _normal(game: Game, search: Search, chance: Random) -> TurnOption:
    """Plays the turn that leaves the best position, or one nearly as good."""
    return _with_noise(search.options(game, 24, variants=2), 5 * HP, chance)[0].turn


def _searched(
    game: Game, search: Search, chance: Random, widths: Widths, budget: int, variety: int = 0
) -> TurnOption:
    """Plays out more turns, and follows the best of them through the replies."""
    options = search.options(game, widths.first, widths.variants)
    if variety and _is_opening(game, options[0]):
        options = [
            each._replace(bias=int(variety * chance.random()) if _moves(each) else 0)
            for each in options
        ]
    options = _with_noise(options, HP // 2, chance)
    if len(options) == 1:
        return options[0].turn
    _, turn = search.deepen(options, widths, budget)
    return turn


def _with_noise(options: list[Scored], noise: int, chance: Random) -> list[Scored]:
    """Best first, after each score is raised by up to `noise`, so that games differ."""
    return sorted(
        options, key=lambda option: -option.score - option.bias - int(noise * chance.random())
    )
