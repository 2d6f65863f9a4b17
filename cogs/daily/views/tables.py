"""A server's tables, and what everyone sees of the daily battle. None of it shows a move."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Final

from arena.daily.model import DayResult, TableRow, Tables, week_of
from arena.matches.model import Player
from cogs.daily.routes import ShowTables
from cogs.daily.views.standing import Standing, battle_button, result_text
from ui.i18n import Translator
from ui.message import MAIN, Button, Message
from ui.text import CONTENT_LIMIT, first_fit, lines, quoted

_MEDALS: Final = {1: "🥇", 2: "🥈", 3: "🥉"}
_TOP: Final = 10
_WINNERS_NAMED: Final = 3


def page(words: Translator, tables: Tables, standing: Standing, dice: bytes | None) -> Message:
    """`dice` is the seed of a day that is over. With long names, fewer rows are shown."""
    monday, sunday = week_of(tables.day)

    def of_day(row: TableRow) -> str:
        return result_text(words, row.total)

    def of_week(row: TableRow) -> str:
        return words("daily-week-total", points=row.total.points, days=row.days)

    def text(top: int) -> str:
        day = lines(
            words("daily-heading", day=str(tables.day)),
            *_rows(words, tables.of_day, standing.user, top, of_day),
        )
        week = lines(
            words("daily-week", first=str(monday), last=str(sunday)),
            *_rows(words, tables.of_week, standing.user, top, of_week),
            "-# " + words("daily-tables-note"),
            "-# " + words("dice-seed", seed=dice.hex()) if dice else "",
        )
        return f"{day}\n\n{week}"

    other = "button-daily-tables.today" if standing.over else "button-daily-tables.yesterday"
    buttons = [
        *standing.share_buttons(words),
        battle_button(words, MAIN),
        Button(words(other), ShowTables(not standing.over)),
    ]
    return Message(first_fit(CONTENT_LIMIT, map(text, range(_TOP, 0, -1))), rows=[buttons])


def shared(
    words: Translator, player: Player, day: date, result: DayResult, table: Sequence[TableRow]
) -> Message:
    """Off a server, `table` is empty."""
    rank = next((row.rank for row in table if row.user == player.id), None)
    text = lines(
        words("daily-heading", day=str(day)),
        words("daily-shared", name=quoted(player.name), result=result_text(words, result)),
        words("daily-shared.rank", rank=rank, count=len(table)) if len(table) > 1 else "",
    )
    tables = [Button(words("button-daily-tables"), ShowTables())] if table else []
    return Message(text, rows=[[battle_button(words), *tables]])


def announcement(words: Translator, yesterday: Tables) -> str:
    """For the daily post. On a Monday it names the week's winners too."""
    week_is_over = yesterday.day == week_of(yesterday.day)[1]
    return lines(
        words("daily-post"),
        _winners(words, "daily-post.yesterday", yesterday.of_day),
        _winners(words, "daily-post.week", yesterday.of_week) if week_is_over else "",
    )


def _rows(
    words: Translator,
    table: Sequence[TableRow],
    reader: int,
    top: int,
    figures: Callable[[TableRow], str],
) -> list[str]:
    """The first rows, and the reader's own wherever it is."""

    def line(row: TableRow) -> str:
        # Discord would renumber a line that begins with "3." as an item of a list.
        rank = (row.total.points and _MEDALS.get(row.rank)) or f"`{row.rank}`"
        name = f"**{quoted(row.name)}**" if row.user == reader else quoted(row.name)
        return f"{rank} {name} — {figures(row)}"

    shown = [*table[:top], *(row for row in table[top:] if row.user == reader)]
    hidden = len(table) - len(shown)
    more = ["-# " + words("daily-table.more", count=hidden)] if hidden else []
    return [*map(line, shown), *more] or [words("daily-table.empty")]


def _winners(words: Translator, key: str, table: Sequence[TableRow]) -> str:
    best = [row for row in table if row.rank == 1 and row.total.points]
    if not best:
        return ""
    names = ", ".join(quoted(row.name) for row in best[:_WINNERS_NAMED])
    if len(best) > _WINNERS_NAMED:
        names += " " + words("daily-table.more", count=len(best) - _WINNERS_NAMED)
    return words(key, names=names, points=best[0].total.points)
