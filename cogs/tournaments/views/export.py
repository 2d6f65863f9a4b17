"""A tournament's table as a CSV file that a spreadsheet opens as it is."""

import csv
import io
import re
from typing import Final

from arena.tournaments import knockout
from arena.tournaments.model import Entrant, Pairing, Tournament
from arena.tournaments.standings import Line, standings, winners
from cogs.tournaments.views.text import name_of
from ui.i18n import Translator

_COLUMNS: Final = (
    *("rank", "name", "handle", "seed", "rating", "points", "buchholz", "sonneborn-berger"),
    *("wins", "draws", "losses", "status"),
)
# A spreadsheet set to another language splits at the other delimiter, even inside quotes.
_FORMULA_START: Final = re.compile(r"""(^|[,;])(?=[\s"]*[-=+@＝＋－＠])""")


def table_csv(words: Translator, tournament: Tournament) -> bytes:
    """A row for each player, in order of rank. The byte order mark tells Excel that it is UTF-8."""
    rounds = range(1, tournament.round + 1)
    text = io.StringIO()
    writer = csv.writer(text, delimiter=words("tournament-csv.delimiter"))
    headings = [words(f"tournament-csv.{column}") for column in _COLUMNS]
    writer.writerow([*headings, *(words("tournament-stage", round=number) for number in rounds)])
    knocked_out = knockout.knocked_out(tournament) - {each.number for each in winners(tournament)}
    for line in standings(tournament):
        own = line.entrant.number
        games = {each.round: _game(words, tournament, own, each) for each in line.history}
        cells = [
            *_totals(words, tournament, line),
            words(_status(tournament, line.entrant, knocked_out)),
        ]
        cells += [games.get(number, "") for number in rounds]
        writer.writerow(_inert(cell) if isinstance(cell, str) else cell for cell in cells)
    return text.getvalue().encode("utf-8-sig")


def _totals(words: Translator, tournament: Tournament, line: Line) -> list[str | int | None]:
    entrant, score, decimal = line.entrant, line.score, words("tournament-csv.decimal")
    figures = (line.points, line.buchholz, line.sonneborn_berger)
    return [
        *(line.rank, name_of(words, tournament, entrant.number), entrant.player.handle),
        *(entrant.seed or None, entrant.rating),
        *(f"{value:g}".replace(".", decimal) for value in figures),
        *(score.wins, score.draws, score.losses),
    ]


def _status(tournament: Tournament, entrant: Entrant, knocked_out: set[int]) -> str:
    if entrant.active and entrant.number in knocked_out:
        return "tournament-csv.out"
    if entrant.active and tournament.over:
        return "tournament-csv.finished" if entrant.played else "tournament-out.unplayed"
    return f"tournament-status.{entrant.status}"


def _game(words: Translator, tournament: Tournament, own: int, pairing: Pairing) -> str:
    """Such as "win (by forfeit): Ann"."""
    if pairing.second is None:
        return words("tournament-picture.bye")
    text = words("tournament-csv.undecided")
    if pairing.result:
        outcome = {1: "win", 0.5: "draw", 0: "loss"}[pairing.points(own)]
        text = words(f"outcome-{outcome}")
    if pairing.reason != "played":
        text += f" ({words(f'tournament-csv.{pairing.reason}')})"
    return f"{text}: {name_of(words, tournament, pairing.opponent(own))}"


def _inert(cell: str) -> str:
    """An apostrophe keeps a cell from being read as a formula."""
    return _FORMULA_START.sub(r"\1'", " ".join(cell.split()))
