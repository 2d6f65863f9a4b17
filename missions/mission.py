"""A mission: a position, a goal, three stars and a story."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import product
from typing import Final

from msgspec import Struct
from msgspec.structs import astuple, replace

from ai import Level
from engine import Game, Roster, Setup, Unit
from engine.board import Side, Tile
from engine.roster import Hero
from missions.stars import Star

PLAYER: Final[Side] = "south"
HERO_NAME: Final = re.compile(r"\{(\w*)\}")
"""In a story, `{knight}` stands for that hero's name."""

Choice = tuple[str, ...]
"""A hero's id for each of a mission's places."""


class Story(Struct, frozen=True):
    """Plain text. The hint names the mission's idea, and not its moves."""

    title: str
    opening: str
    closing: str
    hint: str


class Place(Struct, frozen=True):
    """A tile for which the player chooses one of these heroes. The first is the default."""

    at: Tile
    heroes: tuple[str, ...]


class Mission(Struct, frozen=True):
    """Chapter 0 is the prologue. `idea` is a key of `ideas.IDEAS`.

    `solutions` has a won game for each choice of heroes, as `play.write_line` writes it.
    """

    id: str
    chapter: int
    number: int
    level: Level
    roster: Roster
    default_setup: Setup
    stars: tuple[Star, ...]
    stories: Mapping[str, Story]
    places: tuple[Place, ...] = ()
    boss: str | None = None
    idea: str | None = None
    solutions: Mapping[Choice, str] = {}

    def __repr__(self) -> str:
        return f"<Mission {self.id}>"

    @property
    def kind_of_goal(self) -> str:
        """Such as `kill`, or `hold+protect` if someone must be kept alive."""
        goal = self.default_setup.goal
        if goal is None:
            return "defeat"
        return f"{goal.kind}+protect" if goal.wards else goal.kind

    def choices(self) -> Iterator[Choice]:
        """Every choice of heroes, the default first."""
        return product(*(place.heroes for place in self.places))

    def setup(self, choice: Sequence[str] = ()) -> Setup:
        """The setup with these heroes in its places, or a `ValueError` if they are not offered."""
        if not choice:
            return self.default_setup
        if tuple(choice) not in self.choices():
            raise ValueError(f"mission {self.id} does not offer {', '.join(choice)}")
        chosen = {place.at: kind for place, kind in zip(self.places, choice, strict=True)}
        units = tuple(
            _as_hero(unit, self.roster.heroes[chosen[unit.at]]) if unit.at in chosen else unit
            for unit in self.default_setup.units
        )
        return replace(self.default_setup, units=units)

    def start(self, choice: Sequence[str] = ()) -> Game:
        return self.setup(choice).start(self.roster)

    def story(self, language: str, name: Callable[[Hero], str]) -> Story:
        """The story with each hero named by `name`; in English if it lacks the language."""
        story = self.stories.get(language) or self.stories["en"]

        def named(found: re.Match[str]) -> str:
            return name(self.roster.heroes[found[1]])

        return Story(*(HERO_NAME.sub(named, text) for text in astuple(story)))

    def stars_won(self, end: Game) -> tuple[bool, ...]:
        """For each star, whether the game that ended in this position has won it."""
        start = self.start()
        return tuple(star.is_won(start, end) for star in self.stars)


def _as_hero(unit: Unit, hero: Hero) -> Unit:
    facing = None if hero.inanimate else unit.facing or "N"
    return replace(unit, hero=hero, hp=hero.hp, facing=facing)
