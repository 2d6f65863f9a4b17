"""A game as plain data, with tiles by name: the referee's format, and the database's."""

from typing import Annotated, Final

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from engine.board import FORWARD, TILES, Direction, Side, Tile, tile_name
from engine.game import Game, Hold, Outcome, Unit
from engine.goals import MissionGoal
from engine.maps import WHOLE_BOARD, Map
from engine.refusals import NoSuchTile, UnknownHero
from engine.roster import Roster
from engine.setups import ImpossibleFocus, Setup

_LONGEST_NAME: Final = 100

Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Name = Annotated[str, Meta(max_length=_LONGEST_NAME)]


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
    """A game between turns.

    Omitted keys mean the whole board, 0, full HP, facing the enemy and no focus.
    """

    turn: Side
    units: Annotated[tuple[Piece, ...], Meta(max_length=len(TILES))]
    passes: Count = 0
    quiet: Count = 0
    map: tuple[Name, ...] | None = None

    def to_game(self, roster: Roster) -> Game:
        """The game that this describes; a `Refusal` if there can be none."""
        units = tuple(_unit(piece, roster) for piece in self.units)
        holds = tuple(
            _hold(unit, at)
            for unit, piece in zip(units, self.units, strict=True)
            if piece.focus
            for at in dict.fromkeys(map(tile_named, piece.focus))
        )
        tiles = WHOLE_BOARD if self.map is None else Map.of(map(tile_named, self.map))
        game = Setup(units, self.turn, tiles, holds=holds).start(roster)
        return replace(game, passes=self.passes, quiet=self.quiet)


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
    goal: MissionGoal | None = None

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
                tuple(map(tile_name, game.held_by(at))) if game.holds else (),
            )
            for at, unit in game.units.items()
        )
        tiles = None if game.map == WHOLE_BOARD else tuple(map(tile_name, game.map))
        position = Position(game.turn, pieces, game.passes, game.quiet, tiles)
        so_far = game.actor, game.moved, game.attacked, game.contact, game.dazed
        return cls(position, game.number, game.outcome, *so_far, game.goal)

    def to_game(self, roster: Roster) -> Game:
        fields = asdict(self)
        del fields["position"]
        return replace(self.position.to_game(roster), **fields)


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
    return Unit(hero, piece.side, at, facing, hp, piece.rest or 0)


def _hold(holder: Unit, at: Tile) -> Hold:
    weapon = holder.hero.attack
    if weapon is None or weapon.rules.status is None:
        raise ImpossibleFocus(holder)
    return Hold(holder.at, at, weapon.rules.status)
