"""How messages refer to a tournament's entrants, results and titles."""

from collections.abc import Callable, Sequence
from typing import Final

from arena.matches.model import FORGOTTEN
from arena.tournaments.model import Pairing, Tournament
from ui.i18n import Translator
from ui.text import length, quoted

_TITLES_LENGTH: Final = 400


def name_of(words: Translator, tournament: Tournament, number: int | None) -> str:
    """As the player wrote it: quote it before it goes into a message."""
    entrant = tournament.entrants.get(number or 0)
    if entrant is None or entrant.player.id == FORGOTTEN:
        return words("player-forgotten")
    return entrant.player.name


def mention(words: Translator, tournament: Tournament, number: int | None) -> str:
    users = users_of(tournament, [number or 0])
    # Discord shows a mention of someone who has left the server as a bare number.
    if users and tournament.entrants[number or 0].status == "left":
        return f"**{quoted(name_of(words, tournament, number))}**"
    return f"<@{users[0]}>" if users else words("player-forgotten")


def users_of(tournament: Tournament, numbers: Sequence[int]) -> list[int]:
    known = (tournament.entrants[n].player.id for n in numbers if n in tournament.entrants)
    return [user for user in known if user != FORGOTTEN]


def why_out(tournament: Tournament, number: int, pairing: Pairing | None = None) -> str | None:
    """The end of a key that says why the entrant lost this pairing unplayed, or is not playing."""
    entrant = tournament.entrants[number]
    if tournament.is_arena and tournament.over and pairing is None:
        # People come and go in an arena, and their points stand.
        return None
    if pairing is None or pairing.result is None:
        return None if entrant.active else entrant.status
    if number not in pairing.losers or pairing.reason == "played":
        return None
    by_status = pairing.reason in ("forfeit", "bye") and not entrant.active
    return entrant.status if by_status else pairing.reason.replace("bye", "forfeit")


def result_of(
    words: Translator, tournament: Tournament, pairing: Pairing, name: Callable[[int], str]
) -> str:
    """Who won, and for a pairing that was not played out, why."""
    if pairing.result == "draw":
        south, north = map(name, pairing.entrants)
        return words("tournament-result.draw", south=south, north=north)
    losers = [(name(each), why_out(tournament, each, pairing)) for each in pairing.losers]
    parts = [words(f"tournament-loss.{why}", player=loser) for loser, why in losers if why]
    if pairing.winner:
        how = pairing.reason if pairing.reason in ("played", "bye", "forfeit") else "awarded"
        facts = {"winner": name(pairing.winner), "loser": losers[0][0] if losers else ""}
        parts.append(words(f"tournament-result.{how}", **facts))
    return ", ".join(parts)


def figure(value: float) -> str:
    """Points come in halves, and Sonneborn-Berger in quarters."""
    whole, quarters = divmod(round(4 * value), 4)
    return f"{whole if whole or not quarters else ''}{('', '¼', '½', '¾')[quarters]}"


def fitting(items: Sequence[str], limit: int) -> list[str]:
    """As many as fit in this length, with two characters between them."""
    kept = []
    for item in items:
        limit -= length(item) + 2
        if limit < 0:
            break
        kept.append(item)
    return kept


def listed(words: Translator, items: Sequence[str], limit: int) -> str:
    kept = fitting(items, limit)
    if len(kept) == len(items):
        return ", ".join(kept)
    return f"{', '.join(kept)} {words('tournament-more', count=len(items) - len(kept))}"


def titles_line(words: Translator, titles: Sequence[str]) -> str:
    """For a profile. It is empty if there are none."""
    if not titles:
        return ""
    names = listed(words, [f"**{quoted(title)}**" for title in titles], _TITLES_LENGTH)
    return words("tournament-titles", count=len(titles), names=names)
