"""The scratch copy of a game that events are written into."""

from engine.game import Game


class Draft:
    """A game's fields, open to change. It never leaves the engine."""

    __slots__ = Game.__struct_fields__

    def __init__(self, game: Game) -> None:
        self.roster = game.roster
        self.units = dict(game.units)
        self.turn = game.turn
        self.holds = game.holds
        self.number = game.number
        self.passes = game.passes
        self.quiet = game.quiet
        self.outcome = game.outcome
        self.actor = game.actor
        self.moved = game.moved
        self.attacked = game.attacked
        self.contact = game.contact
        self.dazed = game.dazed
        self.map = game.map
        self.goal = game.goal

    def freeze(self) -> Game:
        """Hand the fields over as a game. The draft must not be used afterwards."""
        return Game(
            self.roster,
            self.units,
            self.turn,
            self.holds,
            self.number,
            self.passes,
            self.quiet,
            self.outcome,
            self.actor,
            self.moved,
            self.attacked,
            self.contact,
            self.dazed,
            self.map,
            self.goal,
        )
