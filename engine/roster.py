"""Heroes as data. An attack is an aim, an area and an effect, so a new hero needs no code."""

import pickle
from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache
from typing import Annotated, Final, Literal, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import astuple, replace

from engine.board import Tile
from engine.effects import EFFECTS, Effect, EffectRules
from engine.maps import WHOLE_BOARD, Map
from engine.reprs import call_text
from engine.russian import Cases, cases

Aim = Literal["none", "tile", "line"]
Area = Literal["tile", "cross", "first", "ray", "around", "lines", "allies"]

LONGEST_PATH: Final = 1024
LONGEST_NAME: Final = 32
LONGEST_FORM: Final = 48
LONGEST_LORE: Final = 200

HeroId = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_]{0,19}\Z")]
SvgPath = Annotated[str, Meta(max_length=LONGEST_PATH, pattern=r"(?i)^[^\x00-\x1f]+\.svg\Z")]
Power = Annotated[int, Meta(ge=0, le=999)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Distance = Annotated[int, Meta(ge=0, le=20)]
Turns = Annotated[int, Meta(ge=0, le=9)]
Form = Annotated[str, Meta(max_length=LONGEST_FORM)]
Lore = Annotated[str, Meta(max_length=LONGEST_LORE)]


class Weapon(
    Struct, frozen=True, cache_hash=True, dict=True, forbid_unknown_fields=True, omit_defaults=True
):
    """A hero's one attack."""

    effect: Effect
    aim: Aim
    area: Area
    range: tuple[Distance, Distance] = (1, 1)
    power: Power | Annotated[tuple[Power, ...], Meta(min_length=1, max_length=21)] = 0
    stun: Turns = 0
    summons: HeroId | None = None

    @cached_property
    def rules(self) -> EffectRules:
        return EFFECTS[self.effect]

    @property
    def strongest(self) -> int:
        return self.power if isinstance(self.power, int) else max(self.power)

    def power_at(self, distance: int) -> int:
        """A list of powers starts at the nearest range, and its last figure repeats."""
        if isinstance(self.power, int):
            return self.power
        return self.power[max(0, min(distance - self.range[0], len(self.power) - 1))]


class Russian(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A hero's words in Russian. `Hero.russian_name` and `Hero.cases` fill in what is empty."""

    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    acc: Form = ""
    gen: Form = ""
    lore: Lore = ""


class Hero(
    Struct,
    frozen=True,
    cache_hash=True,
    forbid_unknown_fields=True,
    omit_defaults=True,
):
    """A kind of unit. `name`, `the` (the name inside a sentence) and `lore` are in English.

    `art` is the path of an SVG file on the host, which `load_roster` makes absolute.
    `portrait` is a picture that a server uploaded, in base 64.
    """

    id: HeroId
    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
    icon: Annotated[str, Meta(max_length=64)]
    hp: Annotated[int, Meta(ge=1, le=999)]
    armour: Percent = 0
    block: tuple[Percent, Percent] = (0, 0)
    rest: Turns = 0
    move: Distance = 0
    attack: Weapon | None = None
    max: Annotated[int, Meta(ge=0, le=10)] = 1
    slots: Annotated[int, Meta(ge=1, le=10)] = 1
    immune: Annotated[tuple[Effect, ...], Meta(max_length=100)] = ()
    teleports: bool = False
    inanimate: bool = False
    solid: bool = False
    slow: bool = False
    summoned: bool = False
    art: SvgPath | None = None
    portrait: Annotated[str, Meta(min_length=1, max_length=20_000)] | None = None
    the: Form = ""
    lore: Lore = ""
    ru: Russian = Russian()

    def __repr__(self) -> str:
        return f"<Hero {self.id}>"

    def __reduce__(self) -> tuple[Callable[[bytes], "Hero"], tuple[bytes]]:
        """Every unit that goes to a worker holds its hero, so that is pickled only once."""
        return _unpickled, (_pickled(self),)

    @property
    def toughness(self) -> float:
        """The power of unblocked blows that it takes to kill it, with armour of at most 90."""
        return self.hp * 100 / (100 - min(self.armour, 90))

    @property
    def russian_name(self) -> str:
        return self.ru.name or self.name

    @property
    def cases(self) -> Cases:
        """The Russian name's accusative and genitive: as given, or else by rule."""
        by_rule = cases(self.russian_name, animate=not self.inanimate)
        return Cases(self.ru.acc or by_rule.acc, self.ru.gen or by_rule.gen)

    def figures(self) -> "Hero":
        """All that matters to the rules, with no words and no pictures."""
        return replace(self.without_art(), name=self.id, icon="", the="", lore="", ru=Russian())

    def without_forms_of(self, old: "Hero") -> "Hero":
        """After a rename, a form that is still the old name's is dropped, and so made anew."""
        the, ru = self.the, self.ru
        if self.name != old.name and the == old.the:
            the = ""
        if self.russian_name != old.russian_name:
            acc, gen = ("" if form in old.cases else form for form in (ru.acc, ru.gen))
            ru = replace(ru, acc=acc, gen=gen)
        return replace(self, the=the, ru=ru)

    def without_art(self) -> "Hero":
        """The hero as it may be published: `art` would give away a path on the host."""
        return replace(self, art=None, portrait=None)


@lru_cache(256)
def _pickled(hero: Hero) -> bytes:
    return pickle.dumps(astuple(hero))


@lru_cache(256)
def _unpickled(data: bytes) -> Hero:
    return Hero(*pickle.loads(data))


class Placement(NamedTuple):
    """One hero of an army, as south would see it."""

    kind: str
    at: Tile

    def __repr__(self) -> str:
        return call_text("Placement", self._asdict())


Army = tuple[Placement, ...]


class Roster(Struct, frozen=True, dict=True):
    """Every hero and every preset army, by id.

    `maps` and `turns` have the map and the median length of those presets that state one.
    `rulebook` has the ids of the rulebook's heroes, whether or not this roster still has them.
    A hero in `retired` is not in `heroes`: nobody can field it, and it keeps its figures.
    """

    heroes: Mapping[str, Hero]
    armies: Mapping[str, Army]
    maps: Mapping[str, Map] = {}
    turns: Mapping[str, int] = {}
    rulebook: tuple[str, ...] = ()
    retired: Mapping[str, Hero] = {}

    def hero(self, kind: str) -> Hero | None:
        """A hero by its id, retired or not."""
        return self.heroes.get(kind) or self.retired.get(kind)

    def map_of(self, preset: str | None) -> Map:
        """The map of a preset. Any other army plays on the whole board."""
        return self.maps.get(preset or "", WHOLE_BOARD)

    def __reduce__(self) -> tuple[Callable[[bytes], "Roster"], tuple[bytes]]:
        """Every position that goes to a worker holds the roster, so it is pickled only once."""
        return _unpickled_roster, (self._pickled,)

    @cached_property
    def _pickled(self) -> bytes:
        return pickle.dumps(astuple(self))

    def __repr__(self) -> str:
        return f"<Roster of {len(self.heroes)} heroes and {len(self.armies)} armies>"


@lru_cache(16)
def _unpickled_roster(data: bytes) -> Roster:
    return Roster(*pickle.loads(data))
