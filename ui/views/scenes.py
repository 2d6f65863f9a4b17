"""Games as scenes for the painter, with their words filled in."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from arena.history import Turn
from arena.match import FORGOTTEN, Match, Player
from engine import Game
from engine.board import SIDES, Side
from engine.events import Event
from engine.game import PASS_LIMIT, QUIET_LIMIT
from render.scene import Banner, Scene
from ui.i18n import Translator
from ui.message import Attachment
from ui.text import quoted
from ui.views.position import alt_text

Names = Mapping[Side, tuple[str, str]]
"""Each side's name, and what to draw if the font cannot draw that."""

PASSES_SHOWN: Final = 2
QUIET_SHOWN: Final = 20
_MOST_FRAMES: Final = 400


def name_of(words: Translator, player: Player) -> str:
    return words("player-forgotten") if player.id == FORGOTTEN else player.name


def said_name(words: Translator, player: Player) -> str:
    """The player's name as it may stand in a message."""
    return quoted(name_of(words, player))


def names_in(words: Translator, match: Match) -> Names:
    names = {
        side: (name_of(words, player), player.handle or words(f"side-{side}"))
        for side, player in match.players.items()
    }
    if level := match.terms.level:
        names["north"] = (words("player-computer", level=words(f"level-{level}")), "")
    return names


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
    return Scene(game, banners, before, events)


def match_scene(words: Translator, match: Match) -> Scene:
    """The present position, marked with this turn so far, or else with the last turn."""
    names = names_in(words, match)
    if match.this_turn:
        return scene_of(words, names, match.game, match.turn_start, match.this_turn)
    return scene_of(words, names, match.game, match.before, match.last_turn)


def frames(
    words: Translator, names: Names, opening: Game, turns: Sequence[Turn]
) -> Iterator[tuple[Scene, int]]:
    """A scene for each turn, and its length in ms. A very long match is thinned to fit a file."""
    yield scene_of(words, names, opening), 1500
    for turn in turns[:-1][:: len(turns) // _MOST_FRAMES + 1]:
        yield scene_of(words, names, turn.after, turn.before, turn.events), 1100
    for turn in turns[-1:]:
        yield scene_of(words, names, turn.after, turn.before, turn.events), 4000


def picture(words: Translator, scene: Scene) -> Attachment:
    return Attachment("board.png", scene, alt_text(words, scene.game))
