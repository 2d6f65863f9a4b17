"""A tournament's table as a CSV file that a spreadsheet opens as it is."""

import csv
import io
import re
from collections.abc import Iterator
from typing import Final

from arena.tournaments import knockout
from arena.tournaments.arena_scores import running_scores
from arena.tournaments.model import Entrant, Pairing, Tournament
from arena.tournaments.standings import Line, has_tie_breaks, standings, winners
from cogs.tournaments.views.text import name_of
from ui.i18n import Translator

# A spreadsheet set to another language splits at the other delimiter, even inside quotes.
_FORMULA_START: Final = re.compile(r"""(^|[,;])(?=[\s"]*[-=+@＝＋－＠])""")


def table_csv(words: Translator, tournament: Tournament) -> bytes:
    """A row for each player, in order of rank. The byte order mark tells Excel that it is UTF-8."""
    table, text = standings(tournament), io.StringIO()
    # An arena has no rounds, so its columns are each player's own matches.
    most = max((len(line.history) for line in table), default=0)
    rounds = range(1, (most if tournament.is_arena else tournament.round) + 1)
    stage = "tournament-csv.match" if tournament.is_arena else "tournament-stage"
    tie_breaks = ("buchholz", "sonneborn-berger") if has_tie_breaks(tournament) else ()
    columns = ("rank", "name", "handle", "seed", "rating", "points", *tie_breaks)
    columns += ("wins", "draws", "losses", "status")
    writer = csv.writer(text, delimiter=words("tournament-csv.delimiter"))
    headings = [words(f"tournament-csv.{column}") for column in columns]
    writer.writerow([*headings, *(words(stage, round=number) for number in rounds)])
    knocked_out = knockout.knocked_out(tournament) - {each.number for each in winners(tournament)}
    for line in table:
        own = line.entrant.number
        games = {each.round: _game(words, tournament, own, each) for each in line.history}
        if tournament.is_arena:
            games = dict(enumerate(_arena_games(words, tournament, line), 1))
        cells = [
            *_totals(words, tournament, line, tie_breaks=bool(tie_breaks)),
            words(_status(tournament, line.entrant, knocked_out)),
        ]
        cells += [games.get(number, "") for number in rounds]
        writer.writerow(_inert(cell) if isinstance(cell, str) else cell for cell in cells)
    return text.getvalue().encode("utf-8-sig")


def _totals(
    words: Translator, tournament: Tournament, line: Line, *, tie_breaks: bool
) -> list[str | int | None]:
    entrant, score, decimal = line.entrant, line.score, words("tournament-csv.decimal")
    figures = (line.points, line.buchholz, line.sonneborn_berger) if tie_breaks else (line.points,)
    return [
        *(line.rank, name_of(words, tournament, entrant.number), entrant.player.handle),
        *(entrant.seed or None, entrant.rating),
        *(f"{value:g}".replace(".", decimal) for value in figures),
        *(score.wins, score.draws, score.losses),
    ]


def _status(tournament: Tournament, entrant: Entrant, knocked_out: set[int]) -> str:
    if entrant.active and entrant.number in knocked_out:
        return "tournament-csv.out"
    stayed = entrant.active or (tournament.is_arena and entrant.status != "removed")
    if stayed and tournament.over:
        return "tournament-csv.finished" if entrant.played else "tournament-out.unplayed"
    return f"tournament-status.{entrant.status}"


def _game(words: Translator, tournament: Tournament, own: int, pairing: Pairing) -> str:
    """Such as "win (by forfeit): Ann"."""
    if pairing.second is None:
        return words("tournament-picture.bye")
    text = words("tournament-csv.undecided")
    if pairing.result and pairing.reason != "void":
        outcome = {1: "win", 0.5: "draw", 0: "loss"}[pairing.points(own)]
        text = words(f"outcome-{outcome}")
    if pairing.reason != "played":
        text += f" ({words(f'tournament-csv.{pairing.reason}')})"
    elif tournament.is_arena and pairing.result and not pairing.counts:
        text += f" ({words('tournament-csv.no-fighting')})"
    return f"{text}: {name_of(words, tournament, pairing.opponent(own))}"


def _arena_games(words: Translator, arena: Tournament, line: Line) -> Iterator[str]:
    """Such as "#17 win: Ann (+3)", with the number that a ruling takes."""
    own, before = line.entrant.number, 0
    for pairing, score in zip(line.history, running_scores(own, line.history), strict=True):
        yield f"#{pairing.round} {_game(words, arena, own, pairing)} (+{score.points - before})"
        before = score.points


def _inert(cell: str) -> str:
    """An apostrophe keeps a cell from being read as a formula."""
    return _FORMULA_START.sub(r"\1'", " ".join(cell.split()))
