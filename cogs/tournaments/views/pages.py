"""A tournament's one public message, and the private pages behind its buttons."""

import math
from collections.abc import Callable
from datetime import datetime
from typing import Final

from arena.matches.pace import DAY, HOUR, MINUTE
from arena.tournaments import arena_scores, timetable
from arena.tournaments.entries import can_join
from arena.tournaments.model import MOST_PLAYERS, Pairing, Tournament
from arena.tournaments.standings import has_tie_breaks, standings, winners
from cogs.armies.length import length_text
from cogs.tournaments.routes import (
    JoinTournament,
    LeaveTournament,
    PauseEntry,
    ShowMatches,
    ShowStandings,
    StartTournament,
)
from cogs.tournaments.views.pictures import page_count, table
from cogs.tournaments.views.text import figure, fitting, listed, name_of
from ui.i18n import Translator
from ui.message import DANGER, GO, MAIN, Button, Message
from ui.routes import Route
from ui.text import CONTENT_LIMIT, countdown, length, lines, pages, quoted

_NAME_LENGTH: Final = 20
_ROUNDED_TO: Final = 5 * MINUTE
# Room for "and 12 more" after a list that is cut short.
_SPARE: Final = 120
# The id of a user who has not joined.
_NEWCOMER: Final = -1


def public(words: Translator, tournament: Tournament) -> Message:
    """It is edited as the tournament goes, from the call for players to the final table."""
    top = lines(_heading(words, tournament), _state(words, tournament), _times(words, tournament))
    rows = [_buttons(words, tournament)]
    key = _key(words, tournament)
    if tournament.over and not _has_table(tournament):
        return Message(top)
    if not _has_table(tournament):
        entered = _entered(words, tournament, _room(top + key))
        return Message(lines(top, entered, key if tournament.is_arena else None), rows=rows)
    text = lines(top, _links(words, tournament, _room(top + key)), key)
    return Message(text, [table(words, tournament)], rows)


def private(words: Translator, tournament: Tournament, user: int, page: int = 0) -> Message:
    """A page of the standings or the bracket, with the reader's own place."""
    if not _has_table(tournament):
        return public(words, tournament)
    count = page_count(tournament)
    page = min(page, count - 1)
    text = lines(
        _heading(words, tournament),
        _state(words, tournament),
        _times(words, tournament),
        _own_line(words, tournament, user),
        _key(words, tournament),
    )
    buttons = _page_buttons(words, page, count, lambda to: ShowStandings(tournament.id, to))
    if _in_play(tournament):
        buttons.append(Button(words("tournament-button.matches"), ShowMatches(tournament.id)))
    entry = entry_buttons(words, tournament) if tournament.is_arena else []
    return Message(text, [table(words, tournament, page)], [buttons, entry])


def matches(words: Translator, tournament: Tournament, user: int, page: int) -> Message:
    """Every match in play, the reader's own first."""
    own = tournament.entrant_of(user)
    in_play = sorted(_in_play(tournament), key=lambda p: not (own and own.number in p.entrants))
    texts = pages(_link(words, tournament, pairing) for pairing in in_play)
    if not texts:
        return Message(words("tournament-match.none"))
    page = min(page, len(texts) - 1)
    buttons = _page_buttons(words, page, len(texts), lambda to: ShowMatches(tournament.id, to))
    return Message(texts[page], rows=[buttons])


def _has_table(tournament: Tournament) -> bool:
    return any(entrant.seed for entrant in tournament.entrants.values())


def _in_play(tournament: Tournament) -> list[Pairing]:
    return [] if tournament.over else tournament.undecided


def _room(used: str) -> int:
    return CONTENT_LIMIT - _SPARE - length(used)


def _heading(words: Translator, tournament: Tournament) -> str:
    terms = [words(f"format-{tournament.format}")]
    if tournament.minutes:
        terms.append(words("tournament-minutes", count=tournament.minutes))
    if tournament.rounds:
        terms.append(words("tournament-rounds", count=tournament.rounds))
    terms.append(words(f"pace-{tournament.pace}.term"))
    if tournament.preset:
        terms.append(words("tournament-army", army=words.army(tournament.preset)))
    else:
        terms.append(words("tournament-own-armies"))
    if tournament.length and not tournament.over:
        usual = length_text(words, tournament.length, tournament.pace, hidden=not tournament.preset)
        terms.append(words("match-length.each", length=usual))
    return lines(f"🏆 **{quoted(tournament.name)}**", " · ".join(terms))


def _state(words: Translator, tournament: Tournament) -> str:
    at, facts = tournament.next_round_at, {"round": tournament.round, "rounds": tournament.rounds}
    if tournament.state == "open":
        if at is None:
            return words("tournament-open")
        return words("tournament-open.timed", time=f"<t:{int(at)}:F>", countdown=countdown(at))
    if tournament.over:
        names = [_short(words, tournament, each.number) for each in winners(tournament)]
        medal = f" 🥇 {listed(words, names, 300)}" if names else ""
        return words(f"tournament-state.{tournament.state}") + medal
    if tournament.is_arena:
        key = "arena-paused" if tournament.paused else "arena"
        return words(f"tournament-state.{key}", count=len(tournament.undecided))
    now = None
    if tournament.undecided:
        now = words("tournament-state.playing", count=len(tournament.undecided), **facts)
    elif at is not None and tournament.round:
        now = words("tournament-state.break", countdown=countdown(at), **facts)
    elif at is not None:
        now = words("tournament-state.starting")
    paused = words("tournament-state.paused", next=tournament.round + 1)
    return lines(now, paused if tournament.paused else None)


def _times(words: Translator, tournament: Tournament) -> str:
    if tournament.over:
        return ""
    return lines(_end(words, tournament), _repeats(words, tournament))


def _end(words: Translator, tournament: Tournament) -> str | None:
    """Exact for an arena. For the other formats it is an estimate, which a pause makes unknown."""
    end, seconds = tournament.ends_at, timetable.duration(tournament)
    if tournament.state == "open" and seconds:
        if tournament.next_round_at is None:
            return None if tournament.is_arena else _duration(words, tournament, seconds)
        end = tournament.next_round_at + seconds
    if end is None or (tournament.paused and not tournament.is_arena):
        return None
    if tournament.is_arena:
        return words("tournament-end.exact", time=f"<t:{int(end)}:t>", countdown=countdown(end))
    end = math.ceil(end / _ROUNDED_TO) * _ROUNDED_TO
    key = "tournament-end.so-far" if _may_grow(tournament) else "tournament-end"
    return words(key, time=f"<t:{end}:f>")


def _duration(words: Translator, tournament: Tournament, seconds: float) -> str:
    unit, count = "minutes", math.ceil(seconds / _ROUNDED_TO) * _ROUNDED_TO // MINUTE
    if seconds > 2 * DAY:
        unit, count = "days", round(seconds / DAY)
    elif seconds > 2 * HOUR:
        unit, count = "hours", round(seconds / HOUR)
    key = "tournament-end.lasts-so-far" if _may_grow(tournament) else "tournament-end.lasts"
    return words(key, time=words(f"match-time.{unit}", count=count))


def _may_grow(tournament: Tournament) -> bool:
    """Whether more entries could add rounds."""
    return tournament.rounds is None


def _repeats(words: Translator, tournament: Tournament) -> str | None:
    weekly = tournament.weekly
    if weekly is None:
        return None
    if weekly.first is None:
        return words("tournament-weekly.untimed")
    first = datetime.fromtimestamp(weekly.first, timetable.zone_of(weekly))
    return words("tournament-weekly", time=f"{first:%H:%M}", zone=quoted(str(first.tzinfo)))


def _key(words: Translator, tournament: Tournament) -> str:
    """How the table is read."""
    key = words(
        f"tournament-key.{tournament.format}",
        win=arena_scores.WIN_POINTS,
        draw=arena_scores.DRAW_POINTS,
        streak=arena_scores.STREAK_LENGTH,
        bonus=arena_scores.WIN_POINTS + arena_scores.STREAK_BONUS,
    )
    if has_tie_breaks(tournament) and tournament.format != "knockout":
        key += " " + words(f"tournament-ties.{tournament.format}")
    return f"-# {key}"


def _entered(words: Translator, tournament: Tournament, room: int) -> str:
    limit = MOST_PLAYERS[tournament.format]
    names = [quoted(entrant.player.name) for entrant in tournament.active]
    if not names:
        return words("tournament-entered.nobody", limit=limit)
    shown = listed(words, names, room)
    return words("tournament-entered", count=len(names), limit=limit, names=shown)


def _links(words: Translator, tournament: Tournament, room: int) -> str:
    """A thread's link shows the players' names, so only a match with no thread spells them out.

    So does every match of an arena, whose threads have numbers.
    """
    home = tournament.place.channel
    links = [
        f"<#{each.channel}>"
        if each.channel != home and not tournament.is_arena
        else _link(words, tournament, each)
        for each in _in_play(tournament)
        if each.playing
    ]
    kept = fitting(links, room)
    more = len(links) - len(kept)
    return lines(*kept, words("tournament-more-matches", count=more) if more else None)


def _link(words: Translator, tournament: Tournament, pairing: Pairing) -> str:
    south, north = (_short(words, tournament, number) for number in pairing.seats)
    where = f"<#{pairing.channel}>" if pairing.playing else words("tournament-match.waiting")
    return f"{words('tournament-match', south=south, north=north)}: {where}"


def _short(words: Translator, tournament: Tournament, number: int) -> str:
    return quoted(name_of(words, tournament, number), _NAME_LENGTH)


def _own_line(words: Translator, tournament: Tournament, user: int) -> str | None:
    line = next((each for each in standings(tournament) if each.entrant.player.id == user), None)
    if line is None or tournament.format == "knockout":
        return None
    return words("tournament-own-line", rank=line.rank, points=figure(line.points))


def join_buttons(words: Translator, tournament: Tournament) -> list[Button]:
    """Join, if anybody could use it."""
    may_return = (each.player.id for each in tournament.field if not each.active)
    if not any(can_join(tournament, user) for user in (_NEWCOMER, *may_return)):
        return []
    return [Button(words("tournament-button.join"), JoinTournament(tournament.id), GO)]


def pause_button(words: Translator, arena: Tournament) -> Button:
    return Button(words("tournament-button.pause"), PauseEntry(arena.id))


def entry_buttons(words: Translator, tournament: Tournament) -> list[Button]:
    buttons = join_buttons(words, tournament)
    if tournament.is_arena and tournament.state == "running":
        buttons.append(pause_button(words, tournament))
    if not tournament.over:
        leave = LeaveTournament(tournament.id)
        buttons.append(Button(words("tournament-button.leave"), leave, DANGER))
    return buttons


def _buttons(words: Translator, tournament: Tournament) -> list[Button]:
    buttons = entry_buttons(words, tournament)
    if tournament.state == "open":
        start = Button(words("tournament-button.start"), StartTournament(tournament.id), MAIN)
        return [*buttons, start]
    key = "bracket" if tournament.format == "knockout" else "standings"
    buttons.append(Button(words(f"tournament-button.{key}"), ShowStandings(tournament.id)))
    if _in_play(tournament):
        buttons.append(Button(words("tournament-button.matches"), ShowMatches(tournament.id)))
    return buttons


def _page_buttons(
    words: Translator, page: int, count: int, route: Callable[[int], Route]
) -> list[Button]:
    buttons = []
    if page:
        buttons.append(Button(words("button-back"), route(page - 1)))
    if page + 1 < count:
        buttons.append(Button(words("menu-more"), route(page + 1)))
    return buttons
