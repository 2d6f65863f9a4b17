"""Games as scenes for the painter, with their words filled in."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from msgspec.structs import replace

from arena.matches.history import PlayedTurn, total_hp
from arena.matches.model import FORGOTTEN, Match, Player, Seated
from engine import Game
from engine.board import SIDES, Side
from engine.events import Event
from engine.game import PASS_LIMIT, QUIET_LIMIT
from render.scene import Banner, Scene
from ui.i18n import Translator
from ui.message import Attachment
from ui.text import quoted
from ui.views.goals import goal_strip
from ui.views.position import alt_text

Names = Mapping[Side, tuple[str, str]]
"""Each side's name, and what to draw if the font cannot draw that."""

PASSES_SHOWN: Final = 2
QUIET_SHOWN: Final = 20
_MOST_FRAMES: Final = 400


def name_of(words: Translator, player: Player) -> str:
    if player.level:
        return words("player-computer", level=words(f"level-{player.level}"))
    return words("player-forgotten") if player.id == FORGOTTEN else player.name


def names_in(words: Translator, match: Seated) -> Names:
    return {
        side: (name_of(words, p), "" if p.level else p.handle or words(f"side-{side}"))
        for side, p in match.players.items()
    }


def practice_names(words: Translator) -> Names:
    return {"south": (words("practice-you"), ""), "north": (words("practice-enemy"), "")}


def said_names(words: Translator, match: Seated) -> dict[Side, str]:
    """Both names as they may stand in a message."""
    return {side: quoted(name) for side, (name, _) in names_in(words, match).items()}


def scene_of(
    words: Translator,
    names: Names,
    game: Game,
    before: Game | None = None,
    events: Sequence[Event] = (),
) -> Scene:
    counts = [words("banner-turn", turn=str(game.number))]
    if game.passes >= PASSES_SHOWN:
        counts.append(words("banner-passes", count=game.passes, limit=PASS_LIMIT))
    if game.quiet >= QUIET_SHOWN:
        counts.append(words("banner-quiet", count=game.quiet, limit=QUIET_LIMIT))
    lit, note = game.turn, words("banner-to-move")
    if outcome := game.outcome:
        lit = outcome.winner or "north"
        note = words(f"banner-{'won' if outcome.winner else 'void' if outcome.void else 'draw'}")
    glows = not outcome or bool(outcome.winner)
    banners = {
        side: Banner(*names[side], note, glows)
        if side == lit
        else Banner(*names[side], " · ".join(counts))
        for side in SIDES
    }
    if game.goal and not outcome:
        left = words("goal-banner", count=game.goal.turns_left(game))
        banners[game.goal.side] = replace(banners[game.goal.side], note=left)
    return Scene(game, banners, before, events, goal=goal_strip(words, game))


def match_scene(words: Translator, match: Match, *, flipped: bool = False) -> Scene:
    """The present position, marked with this turn so far, or else with the last turn."""
    before = match.turn_start if match.this_turn else match.before
    events = match.this_turn or match.last_turn
    scene = scene_of(words, names_in(words, match), match.game, before, events)
    if (goal := match.game.goal) and not match.running:
        # A goal counts the player's turns alone, and the turn's number counts both sides'.
        used = words("mission-turns-used", count=goal.turns_used(match.game))
        scene = _with_notes(scene, {goal.side: used})
    return replace(scene, flipped=flipped, full_strength=match.counters.full_strength)


def turn_scene(words: Translator, names: Names, opening: Game, turn: PlayedTurn | None) -> Scene:
    """The board after this turn, labelled with the turn's own number and player.

    A live board names the turn that comes next. With no turn, this is the opening position.
    """
    if turn is None:
        scene = scene_of(words, names, opening)
        notes = dict.fromkeys(SIDES, "") | {opening.turn: words("replay-banner.first")}
    else:
        game = replace(turn.after, number=turn.before.number, turn=turn.before.turn)
        scene = scene_of(words, names, game, turn.before, turn.events)
        notes = {} if game.outcome else {game.turn: words("replay-banner")}
    strength = {side: total_hp(opening, side) for side in SIDES}
    return replace(_with_notes(scene, notes), full_strength=strength)


def frames(
    words: Translator, names: Names, opening: Game, turns: Sequence[PlayedTurn]
) -> Iterator[tuple[Scene, int]]:
    """A scene for each turn, and its length in ms. A very long match is thinned to fit a file."""
    yield turn_scene(words, names, opening, None), 1500
    earlier = turns[:-1]
    for turn in earlier[:: len(earlier) // _MOST_FRAMES + 1]:
        yield turn_scene(words, names, opening, turn), 1100
    for turn in turns[-1:]:
        yield turn_scene(words, names, opening, turn), 4000


def picture(words: Translator, scene: Scene) -> Attachment:
    return Attachment("board.png", scene, alt_text(words, scene.game))


def _with_notes(scene: Scene, notes: Mapping[Side, str]) -> Scene:
    banners = {side: replace(scene.banners[side], note=note) for side, note in notes.items()}
    return replace(scene, banners={**scene.banners, **banners})
