"""The line that says when the heroes shown are not those of the reader's server."""

from engine import Game, Roster
from ui.i18n import Translator


def own_figures_note(words: Translator, game: Game, here: Roster) -> str | None:
    """For a position that keeps its own heroes. It names those on the board that differ."""
    heroes = {unit.hero.id: unit.hero for unit in game.units.values()}
    differing = []
    for kind, hero in sorted(heroes.items()):
        name, local = words.hero(hero), here.heroes.get(kind)
        if local and words.hero(local) != name:
            differing.append(f"{name} ({words.hero(local)})")
        elif local is None or local.figures() != hero.figures():
            differing.append(name)
    return words("roster-note.own", heroes=", ".join(differing)) if differing else None
