"""What a player has won, and what that opens."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Final

from msgspec import Struct

from arena.matches.model import Match
from arena.rosters.looks import with_heroes_of, with_looks_of
from engine import Roster, Setup
from missions import Mission

PROLOGUE: Final = 0
_DEFEATS_BEFORE_HINT: Final = 2


class MissionResult(Struct, frozen=True):
    """`stars` is the most that one game has won. A won mission has at least one."""

    stars: int = 0
    defeats: int = 0
    heroes: tuple[str, ...] = ()


def is_lesson(mission: Mission) -> bool:
    return mission.chapter == PROLOGUE


@dataclass(frozen=True)
class Progress:
    """Results are kept by a mission's id, so missions can be added between those already won."""

    missions: Sequence[Mission]
    results: Mapping[str, MissionResult]

    def of(self, mission: Mission) -> MissionResult:
        return self.results.get(mission.id, MissionResult())

    def has_won(self, mission: Mission) -> bool:
        return self.of(mission).stars > 0

    def chapter(self, number: int) -> list[Mission]:
        return [mission for mission in self.missions if mission.chapter == number]

    @property
    def chapters(self) -> list[int]:
        return sorted({mission.chapter for mission in self.missions})

    @property
    def battles(self) -> list[Mission]:
        """Every mission after the prologue."""
        return [mission for mission in self.missions if not is_lesson(mission)]

    def is_open(self, mission: Mission) -> bool:
        """Lessons can be skipped. Each later mission is opened by a win in the one before it."""
        if is_lesson(mission) or self.has_won(mission):
            return True
        index = self.battles.index(mission)
        return index == 0 or self.has_won(self.battles[index - 1])

    def after(self, mission: Mission) -> Mission | None:
        return next(iter(self.missions[self.missions.index(mission) + 1 :]), None)

    @property
    def next_lesson(self) -> Mission | None:
        """The lesson after the furthest that was won."""
        lessons = self.chapter(PROLOGUE)
        furthest = max((n for n, each in enumerate(lessons, 1) if self.has_won(each)), default=0)
        return next(iter(lessons[furthest:]), None)

    @property
    def next_mission(self) -> Mission | None:
        """Whoever has finished a game after the prologue is not sent back to its lessons."""
        skipped = any(self.has_won(each) or self.of(each).defeats for each in self.battles)
        lesson = None if skipped else self.next_lesson
        return lesson or next((each for each in self.battles if not self.has_won(each)), None)

    @property
    def trophies(self) -> list[int]:
        """The chapters whose last mission was won."""
        return [n for n in self.chapters if n != PROLOGUE and self.has_won(self.chapter(n)[-1])]

    def stars(self, missions: Sequence[Mission]) -> tuple[int, int]:
        """How many were won in these missions, and how many there are."""
        return sum(self.of(m).stars for m in missions), sum(len(m.stars) for m in missions)

    def needs_hint(self, mission: Mission) -> bool:
        """A lesson gives its hint after the first defeat."""
        return self.of(mission).defeats >= (1 if is_lesson(mission) else _DEFEATS_BEFORE_HINT)

    def setup(self, mission: Mission, local: Roster) -> tuple[Setup, Roster]:
        """With the player's choice of heroes, the mission's figures, and the looks of `local`."""
        roster = with_looks_of(mission.roster, local)
        return with_heroes_of(mission.setup(self.heroes_for(mission)), roster), roster

    def heroes_for(self, mission: Mission) -> tuple[str, ...]:
        """The last choice, if the mission still offers it, or else the default."""
        choices, last = list(mission.choices()), self.of(mission).heroes
        return last if last in choices else choices[0]


def has_begun(match: Match) -> bool:
    """Whether the player has done anything in it."""
    return bool(match.counters.played.get("south"))
