"""What every private message of the daily battle says of its reader's own result."""

from dataclasses import dataclass
from datetime import date

from arena.daily.model import DayResult, FirstTry, TableRow
from arena.matches.model import NO_SERVER, Place
from cogs.daily.routes import OpenBattle, ShareBattle, ShowTables
from render.lights import LIGHTS, Light
from ui.i18n import Translator
from ui.message import GO, Button, Style
from ui.routes import aside


@dataclass(frozen=True)
class Standing:
    """One user's scored try of one day, and that day's table where they ask."""

    user: int
    day: date
    over: bool
    first: FirstTry
    place: Place
    table: list[TableRow]

    @property
    def on_a_server(self) -> bool:
        return self.place.server != NO_SERVER

    @property
    def own_row(self) -> TableRow | None:
        return next((row for row in self.table if row.user == self.user), None)

    def sharing_line(self, words: Translator) -> str:
        """Their place in the table, or how to get one."""
        if row := self.own_row:
            return words("daily-rank", rank=row.rank, count=len(self.table))
        if self.first.result is None or (self.over and not self.on_a_server):
            return ""
        return "-# " + words("daily-share" if self.on_a_server else "daily-share.elsewhere")

    def share_buttons(self, words: Translator) -> list[Button]:
        if self.first.result is None or self.own_row or self.place.is_dm:
            return []
        return [Button(words("button-share"), ShareBattle(self.day), GO)]

    def table_buttons(self, words: Translator, *, keep_message: bool = False) -> list[Button]:
        route = aside(ShowTables()) if keep_message else ShowTables()
        return [Button(words("button-daily-tables"), route)] if self.on_a_server else []


def battle_button(words: Translator, style: Style = GO) -> Button:
    return Button(words("button-daily-battle"), OpenBattle(), style)


def result_text(words: Translator, result: DayResult) -> str:
    """Such as "2,254 points · 6 turns · 54 HP"."""
    if not result.points:
        return words("daily-result.lost")
    return words("daily-result", points=result.points, turns=result.turns, hp=result.hp)


def light_of(day: date) -> Light:
    """A day's battle looks unlike the last. Goals come round in four days too, so this drifts."""
    number = day.toordinal()
    return list(LIGHTS)[(number + number // len(LIGHTS)) % len(LIGHTS)]
