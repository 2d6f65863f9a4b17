"""A quick match: the armies that a user has chosen for it, and what its result leads to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ai import LEVELS
from arena.accounts.players import PlayerService
from arena.armies.model import LineUp
from arena.armies.presets import shortest_preset
from arena.matches.model import Match, Seated
from client.context import Context
from client.feature import Door
from cogs.armies.lookup import line_up
from cogs.play.routes import OpenPlay, QuickMatch
from cogs.turn.private_mode import PrivateMode
from engine import Refusal, Roster, setup_for
from engine.setups import Setup
from ui.i18n import Translator
from ui.message import GO, Button
from ui.routes import aside


@dataclass(frozen=True)
class Choice:
    """Both armies, and the texts that named them. An empty text means the usual army."""

    line_up: LineUp
    own: str
    computer: str
    # The army that the user chose does not exist here, or no longer fits the roster.
    replaced: bool = False

    def setup(self, roster: Roster) -> Setup:
        """The person always opens, so that the first message has something to press."""
        armies = self.line_up
        return setup_for(roster, "south", armies.preset, south=armies.south, north=armies.north)


async def chosen_armies(ctx: Context) -> Choice:
    own, computer = ctx.preferences.army, ctx.preferences.computer_army
    try:
        if own or computer:
            return Choice(await line_up(ctx, own, computer), own, computer)
    except Refusal:
        pass
    shortest = shortest_preset(ctx.roster)
    return Choice(await line_up(ctx, shortest), shortest, "", replaced=bool(own or computer))


class QuickMode(PrivateMode):
    """The tag is the preset, if both sides have one."""

    kind = "quick"

    def __init__(self, players: PlayerService, doors: Callable[[], Sequence[Door]]) -> None:
        self._players = players
        self._doors = doors

    def title(self, words: Translator, match: Seated) -> str:
        usual = super().title(words, match)
        tag = match.private.tag if match.private else ""
        return f"{usual} · {words.army(tag)}" if tag else usual

    async def ended(self, match: Match) -> None:
        if match.level and match.game.outcome and match.game.outcome.winner == "south":
            await self._players.note_beaten(match.players["south"].id, match.level)

    def next_steps(self, words: Translator, match: Match) -> list[Button]:
        level, outcome = match.level, match.game.outcome
        assert level and outcome
        steps = [Button(words("button-play-again"), QuickMatch(level), GO)]
        if outcome.winner == "south" and level != LEVELS[-1]:
            harder = LEVELS[LEVELS.index(level) + 1]
            label = words("button-next-level", level=words(f"level-{harder}"))
            steps = [Button(label, QuickMatch(harder), GO), Button(steps[0].label, steps[0].route)]
        alone = [door for door in self._doors() if door.follows_a_match]
        steps += [Button(words(door.label), aside(door.route)) for door in alone[:2]]
        return [*steps, Button(words("button-more-ways"), aside(OpenPlay()))]
