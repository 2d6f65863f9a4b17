"""A tournament as pictures with alt text. A large field takes several pages."""

from typing import Final

from arena.tournaments import knockout
from arena.tournaments.model import Pairing, Tournament
from arena.tournaments.standings import Line, has_tie_breaks, podium, standings, winners
from cogs.tournaments.views.text import figure, name_of, result_of, why_out
from render.tournaments import Bracket, Name, Placing, Podium, Slot, Standings
from ui.i18n import Translator
from ui.message import Attachment
from ui.text import lines, plain

_ROWS: Final = 16
_COLUMNS: Final = 3
_STEPS: Final = 4


def page_count(tournament: Tournament) -> int:
    if tournament.format == "knockout":
        return len(_parts(tournament))
    return -(-len(tournament.field) // _ROWS)


def table(words: Translator, tournament: Tournament, page: int = 0) -> Attachment:
    """The standings or the bracket of a tournament that has started."""
    if tournament.format == "knockout":
        return _bracket(words, tournament, page)
    return _standings(words, tournament, page)


def podium_picture(words: Translator, tournament: Tournament) -> Attachment:
    placings = []
    for line in podium(tournament)[:_STEPS]:
        points = words("tournament-picture.scored", points=figure(line.points))
        figures = [] if tournament.format == "knockout" else [points]
        placings.append(Placing(line.rank, _name(words, tournament, line.entrant.number), figures))
    picture = Podium(_title(words, tournament), words(f"format-{tournament.format}"), placings)
    alt = lines(plain(tournament.name), *map(_in_words, placings))
    return Attachment("podium.png", picture, alt)


def _in_words(placing: Placing) -> str:
    parts = [plain(placing.name.text), *placing.figures, placing.note]
    return f"{placing.rank}. {', '.join(filter(None, parts))}"


def _title(words: Translator, tournament: Tournament) -> Name:
    return Name(tournament.name, words("tournament-picture"))


def _name(words: Translator, tournament: Tournament, number: int) -> Name:
    return Name(name_of(words, tournament, number), tournament.entrants[number].player.handle)


def _progress(words: Translator, tournament: Tournament) -> str:
    if tournament.over:
        return words(f"tournament-picture.{tournament.state}")
    if tournament.is_arena:
        return words("format-arena")
    facts = {"round": max(1, tournament.round), "rounds": tournament.rounds}
    return words("tournament-picture.round", **facts)


def _standings(words: Translator, tournament: Tournament, page: int) -> Attachment:
    everyone, start = standings(tournament), page * _ROWS
    shown, subtitle = everyone[start : start + _ROWS], _progress(words, tournament)
    if len(shown) < len(everyone):
        span = {"from": start + 1, "to": start + len(shown), "count": len(everyone)}
        subtitle += " · " + words("tournament-picture.places", **span)
    columns = _columns(tournament)
    headings = [words(f"tournament-picture.{key}") for key in ("player", *columns)]
    placings = [_placing(words, tournament, line, columns) for line in shown]
    medals = len(podium(tournament)[start:])
    picture = Standings(_title(words, tournament), subtitle, headings, placings, medals)
    heading = f"{subtitle}. {headings[0]}: {', '.join(headings[1:])}"
    return Attachment("standings.png", picture, lines(heading, *map(_in_words, placings)))


def _columns(tournament: Tournament) -> list[str]:
    if tournament.is_arena and any(each.score.wins for each in tournament.field):
        return ["points", "wins"] if tournament.over else ["points", "wins", "streak"]
    if not has_tie_breaks(tournament):
        return ["points"]
    # In a round robin, equal points mean an equal Buchholz.
    return ["points", *(["buchholz"] if tournament.format == "swiss" else []), "sonneborn-berger"]


def _placing(words: Translator, tournament: Tournament, line: Line, columns: list[str]) -> Placing:
    entrant = line.entrant
    values = {
        "points": line.points,
        "buchholz": line.buchholz,
        "sonneborn-berger": line.sonneborn_berger,
        "wins": line.score.wins,
        "streak": entrant.score.streak,
    }
    figures = [figure(values[column]) for column in columns]
    note = _note(words, tournament, entrant.number, None)
    return Placing(line.rank, _name(words, tournament, entrant.number), figures, note)


def _parts(tournament: Tournament) -> list[tuple[int, int]]:
    """Each page's first round, and which sixteen of its lines. The present comes first."""
    rounds = tournament.rounds or 1
    present = max(1, min(tournament.round, rounds - _COLUMNS + 1))
    firsts = [*range(present, 1, -_COLUMNS), 1]
    return [(n, part) for n in firsts for part in range(-(-(2 ** (rounds - n + 1)) // _ROWS))]


def _bracket(words: Translator, tournament: Tournament, page: int) -> Attachment:
    parts, rounds = _parts(tournament), tournament.rounds or 1
    first, part = parts[page]
    columns, described = [], []
    for number in range(first, min(first + _COLUMNS, rounds + 1)):
        size = _ROWS >> (number - first)
        placed = list(enumerate(knockout.lines(tournament, number)))[part * size :][:size]
        pairings = [tournament.pairings.get((number, line // 2 + 1)) for line, _ in placed]
        slots = [
            _slot(words, tournament, number, entrant, pairing)
            for (_, entrant), pairing in zip(placed, pairings, strict=True)
        ]
        columns.append((_stage(words, number, rounds), slots))
        told = [_described(words, tournament, each) for each in pairings[::2] if each]
        told += [f"{plain(slot.name.text)} ({slot.note})" for slot in slots if slot.note]
        if told:
            described.append(f"{columns[-1][0]}: {'; '.join(told)}.")
    subtitle = _progress(words, tournament)
    if len(parts) > 1:
        subtitle += " · " + words("tournament-picture.part", part=page + 1, parts=len(parts))
    picture = Bracket(_title(words, tournament), subtitle, columns)
    return Attachment("bracket.png", picture, lines(subtitle, *described))


def _stage(words: Translator, number: int, rounds: int) -> str:
    named = {0: ".final", 1: ".semi", 2: ".quarter"}.get(rounds - number, "")
    return words(f"tournament-stage{named}", round=number)


def _slot(
    words: Translator,
    tournament: Tournament,
    number: int,
    entrant: int | None,
    pairing: Pairing | None,
) -> Slot:
    if entrant is None:
        is_bye = number == 1 or pairing is not None
        return Slot(Name(words("tournament-picture.bye") if is_bye else ""))
    name, seed = _name(words, tournament, entrant), tournament.entrants[entrant].seed
    if pairing and pairing.winner == entrant and number != tournament.rounds:
        return Slot(name, seed, "won")
    # This is the last round that the entrant has reached.
    note = _note(words, tournament, entrant, pairing)
    if pairing is None or pairing.result is None:
        return Slot(name, seed, "open", note)
    won = number == tournament.rounds and tournament.entrants[entrant] in winners(tournament)
    return Slot(name, seed, "won") if won else Slot(name, seed, "out", note)


def _note(words: Translator, tournament: Tournament, number: int, pairing: Pairing | None) -> str:
    """Why the entrant is out, or gets no medal."""
    entrant, why = tournament.entrants[number], why_out(tournament, number, pairing)
    if entrant.status == "removed":
        why = "removed"
    elif why is None and tournament.state == "finished" and not entrant.played:
        why = "unplayed"
    return words(f"tournament-out.{why}") if why else ""


def _described(words: Translator, tournament: Tournament, pairing: Pairing) -> str:
    names = {each: plain(name_of(words, tournament, each)) for each in pairing.entrants}
    if pairing.result:
        return result_of(words, tournament, pairing, names.__getitem__)
    south, north = names.values()
    return words("tournament-match", south=south, north=north)
