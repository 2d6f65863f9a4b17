"""A game as plain data, with tiles by name: the referee's format, and the database's."""

from typing import Annotated, Final

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.board import FORWARD, TILES, Direction, Side, Tile, tile_name
from engine.game import Game, Hold, Outcome, Unit, in_order
from engine.refusals import NoSuchTile, NoUnitThere, Refusal, SharedTile, UnknownHero
from engine.roster import STATUSES, Roster

_LONGEST_NAME: Final = 100

Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Name = Annotated[str, Meta(max_length=_LONGEST_NAME)]


class ImpossibleHp(Refusal):
    unit: Unit
    limit: int


class ImpossibleFocus(Refusal):
    unit: Unit


class Piece(Struct, frozen=True, omit_defaults=True):
    """A unit of a `Position`. `focus` has the tiles of the units that it holds."""

    kind: Name
    side: Side
    at: Name
    facing: Direction | None = None
    hp: Annotated[int, Meta(ge=-1_000_000, le=1_000_000)] | None = None
    rest: Count | None = None
    focus: Annotated[tuple[Name, ...], Meta(max_length=len(TILES))] = ()


class Position(Struct, frozen=True, omit_defaults=True):
    """A game between turns. Omitted keys mean 0, full HP, facing the enemy and no focus."""

    turn: Side
    units: Annotated[tuple[Piece, ...], Meta(max_length=len(TILES))]
    passes: Count = 0
    quiet: Count = 0

    def to_game(self, roster: Roster) -> Game:
        """The game that this describes; a `Refusal` if there can be none."""
        units: dict[Tile, Unit] = {}
        for piece in self.units:
            unit = _unit(piece, roster)
            if units.setdefault(unit.at, unit) is not unit:
                raise SharedTile(unit.at)
        holds = in_order(
            _hold(units, units[tile_named(piece.at)], tile_named(name))
            for piece in self.units
            for name in dict.fromkeys(piece.focus)
        )
        return Game(roster, units, self.turn, holds, passes=self.passes, quiet=self.quiet)


class Snapshot(Struct, frozen=True, omit_defaults=True):
    """A game at any moment, all but its roster."""

    position: Position
    number: int
    outcome: Outcome | None = None
    actor: Tile | None = None
    moved: bool = False
    attacked: bool = False
    contact: bool = False
    dazed: tuple[Tile, ...] = ()

    @classmethod
    def of(cls, game: Game) -> "Snapshot":
        pieces = tuple(
            Piece(
                unit.hero.id,
                unit.side,
                tile_name(at),
                unit.facing,
                unit.hp,
                unit.rest,
                tuple(map(tile_name, game.held_by(at))),
            )
            for at, unit in game.units.items()
        )
        position = Position(game.turn, pieces, game.passes, game.quiet)
        so_far = game.actor, game.moved, game.attacked, game.contact, game.dazed
        return cls(position, game.number, game.outcome, *so_far)

    def to_game(self, roster: Roster) -> Game:
        return replace(
            self.position.to_game(roster),
            number=self.number,
            outcome=self.outcome,
            actor=self.actor,
            moved=self.moved,
            attacked=self.attacked,
            contact=self.contact,
            dazed=self.dazed,
        )


def tile_named(name: str) -> Tile:
    """The tile with this name, in any case and spacing, or `NoSuchTile`."""
    tile = TILES.get(name)
    if tile is None and len(name) <= _LONGEST_NAME:
        tile = TILES.get("".join(name.lower().split()))
    if tile is None:
        raise NoSuchTile(name[:_LONGEST_NAME])
    return tile


def _unit(piece: Piece, roster: Roster) -> Unit:
    at = tile_named(piece.at)
    hero = roster.heroes.get(piece.kind)
    if hero is None:
        raise UnknownHero(piece.kind, at)
    facing = None if hero.inanimate else piece.facing or FORWARD[piece.side]
    hp = hero.hp if piece.hp is None else piece.hp
    unit = Unit(hero, piece.side, at, facing, hp, piece.rest or 0)
    if not 0 < hp <= hero.hp:
        raise ImpossibleHp(unit, hero.hp)
    return unit


def _hold(units: dict[Tile, Unit], holder: Unit, at: Tile) -> Hold:
    weapon = holder.hero.attack
    if weapon is None or weapon.effect not in STATUSES:
        raise ImpossibleFocus(holder)
    if at not in units:
        raise NoUnitThere(at)
    return Hold(holder.at, at, STATUSES[weapon.effect])
