"""A new portrait on its card, and on a board beside other heroes."""

from typing import Final

from msgspec.structs import replace

from cogs.roster.model import Proposal
from cogs.roster.routes import RemovePortrait
from cogs.roster.views.draft import draft
from engine import MAPS, TILES, Game, Roster
from engine.board import Direction, Side
from engine.game import fresh_unit
from engine.roster import Hero
from ui.i18n import Translator
from ui.message import Attachment, Button, Message
from ui.views.heroes import card
from ui.views.scenes import practice_names, scene_of

# Each side facing each way, and two of the other heroes to compare with.
_OWN: Final[dict[str, tuple[Side, Direction]]] = {
    "f5": ("south", "N"),
    "e6": ("south", "E"),
    "h5": ("south", "W"),
    "d4": ("south", "S"),
    "f7": ("north", "S"),
    "g6": ("north", "W"),
    "d7": ("north", "E"),
    "h8": ("north", "N"),
}
_OTHERS: Final[dict[str, Side]] = {"g4": "south", "e8": "north"}


def portrait_preview(words: Translator, proposal: Proposal, kind: str) -> Message:
    hero = proposal.new.heroes.get(kind)
    if hero is None:
        # Another admin retired it while the picture was being read.
        return draft(words, proposal)
    game = _sample(proposal.new, hero)
    scene = scene_of(words, practice_names(words), game)
    files = [
        card(words, game, game.units[TILES["f5"]], words.hero(hero)),
        Attachment("board.png", scene, words("roster-portrait.alt", hero=hero)),
    ]
    remove = Button(words("button-remove-portrait"), RemovePortrait(kind))
    return draft(words, proposal, words("roster-portrait", hero=hero), files, [remove])


def _sample(roster: Roster, hero: Hero) -> Game:
    others = [each for each in roster.heroes.values() if each != hero]
    units = [
        fresh_unit(other, side, TILES[name])
        for other, (name, side) in zip(others, _OTHERS.items(), strict=False)
    ]
    for name, (side, facing) in _OWN.items():
        unit = fresh_unit(hero, side, TILES[name])
        units.append(replace(unit, facing=unit.facing and facing))
    return Game(roster, {unit.at: unit for unit in units}, "south", map=MAPS["glade"])
