"""What a tournament says as it goes: in its channel, and in the thread of each match."""

import functools
from collections.abc import Mapping
from typing import Final

from arena.tournaments.entries import can_join
from arena.tournaments.jobs import Notice
from arena.tournaments.model import Pairing, Tournament
from arena.tournaments.standings import standings, winners
from cogs.tournaments.routes import ShowStandings
from cogs.tournaments.views.pages import entry_buttons, join_buttons, pause_button
from cogs.tournaments.views.pictures import podium_picture
from cogs.tournaments.views.text import listed, mention, result_of, users_of
from ui.i18n import Translator
from ui.message import Button, Message
from ui.text import countdown, lines, quoted

_MOST_PINGED: Final = 20
_LIST_LENGTH: Final = 600


def announcement(words: Translator, tournament: Tournament, notice: Notice) -> Message | None:
    """None if there is no longer anything to say."""
    if notice.topic == "finished":
        return _podium(words, tournament)
    if notice.topic == "round":
        return _round(words, tournament, notice.round)
    if tournament.is_arena and notice.topic in ("absent", "started", "begun"):
        return _arena_news(words, tournament, notice)
    notices = [notice, *notice.consequences]
    concerned = [n for each in notices if each.pairing for n in each.pairing.entrants]
    text = lines(*(_sentence(words, tournament, each) for each in notices))
    return Message(text, ping=users_of(tournament, sorted({*concerned, notice.entrant or 0})))


def _arena_news(words: Translator, arena: Tournament, notice: Notice) -> Message | None:
    """These have buttons, since the arena's own message may be a week up the channel."""
    if arena.over:
        return None
    if notice.topic != "absent":
        ends = words("tournament-notice.arena-open", countdown=countdown(arena.ends_at or 0))
        text = lines(_sentence(words, arena, notice), ends, link(words, arena))
        return Message(text, rows=[entry_buttons(words, arena)])
    number = notice.entrant or 0
    if arena.entrants[number].status != "absent":
        return None
    text = words("tournament-notice.arena-absent", player=mention(words, arena, number))
    return Message(text, rows=[join_buttons(words, arena)], ping=users_of(arena, [number]))


def _sentence(words: Translator, tournament: Tournament, notice: Notice) -> str:
    topic: str = notice.topic
    name, pairing = functools.partial(mention, words, tournament), notice.pairing
    by = f"<@{notice.by}>" if notice.by else words("tournament-organiser")
    facts = {"name": quoted(tournament.name), "by": by, "player": name(notice.entrant)}
    if pairing:
        facts["round"] = str(pairing.round)
        facts["result"] = result_of(words, tournament, pairing, name)
        facts["players"] = ", ".join(map(name, pairing.entrants))
    if topic == "settled" and tournament.format != "knockout":
        topic = "two-voids"
    elif topic in ("absent", "left", "settled"):
        topic = "forfeit"
    elif topic in ("removed", "restored") and tournament.over:
        topic += "-after"
    elif topic in ("ruled", "paused") and tournament.is_arena:
        topic = f"arena-{topic}"
    notes = [words(f"tournament-notice.{topic}", **facts)]
    for number in pairing.losers if pairing and notice.topic == "absent" else ():
        if can_join(tournament, tournament.entrants[number].player.id):
            notes.append(words("tournament-notice.absent", player=name(number)))
    return lines(*notes, link(words, tournament) if notes[1:] else None)


def greeting(
    words: Translator,
    tournament: Tournament,
    pairing: Pairing,
    stand_ins: Mapping[int, str],
    *,
    in_thread: bool,
) -> Message:
    """It calls both players. `stand_ins` has the preset of each whose army no longer fits."""
    south, north = (mention(words, tournament, number) for number in pairing.seats)
    name = quoted(tournament.name)
    facts = {"name": name, "round": str(pairing.round), "south": south, "north": north}
    notes, buttons = [words("tournament-greeting", **facts)], []
    if tournament.is_arena:
        ends = countdown(tournament.ends_at or 0)
        facts["south"], facts["north"] = (_with_points(words, tournament, n) for n in pairing.seats)
        notes = [words("tournament-greeting.arena", **facts)]
        notes.append("-# " + words("tournament-greeting.arena-rules", countdown=ends))
        standings_button = Button(
            words("tournament-button.standings"), ShowStandings(tournament.id)
        )
        buttons = [pause_button(words, tournament), standings_button]
    if pairing.draws:
        notes.append(words("tournament-greeting.after-draw"))
    if pairing.voids:
        notes.append(words("tournament-greeting.after-void"))
    if not in_thread:
        notes.append(words("tournament-greeting.no-thread"))
    for number, preset in stand_ins.items():
        player = mention(words, tournament, number)
        notes.append(words("tournament-greeting.stand-in", player=player, army=words.army(preset)))
    return Message(lines(*notes), rows=[buttons], ping=users_of(tournament, pairing.seats))


def _with_points(words: Translator, arena: Tournament, number: int) -> str:
    points = words("tournament-points", count=arena.entrants[number].score.points)
    return f"{mention(words, arena, number)} ({points})"


def _round(words: Translator, tournament: Tournament, number: int) -> Message:
    facts = {"name": quoted(tournament.name), "round": number, "rounds": tournament.rounds}
    notes = [words("tournament-notice.round", **facts)]
    pairings = tournament.in_round(number)
    resting = [each.winner for each in pairings if each.winner and each.match is None]
    if tournament.format == "round-robin":
        paired = {entrant for each in pairings for entrant in each.entrants}
        resting += [each.number for each in tournament.active if each.number not in paired]
    if resting:
        players = listed(words, [mention(words, tournament, n) for n in resting], _LIST_LENGTH)
        notes.append(words("tournament-notice.bye", players=players))
    return Message(lines(*notes, link(words, tournament)))


def link(words: Translator, tournament: Tournament) -> str | None:
    place = tournament.place
    url = f"<https://discord.com/channels/{place.server}/{place.channel}/{tournament.message}>"
    return words("tournament-notice.link", link=url) if tournament.message else None


def _podium(words: Translator, tournament: Tournament) -> Message | None:
    if tournament.state != "finished":
        return None
    name, won = quoted(tournament.name), [each.number for each in winners(tournament)]
    playing = len(tournament.undecided)
    late = words("tournament-notice.arena-unfinished", count=playing) if playing else None
    if not won:
        first = standings(tournament)[:1]
        unplayed = any(line.points and not line.entrant.played for line in first)
        key = "unplayed" if unplayed else "no-winner"
        return Message(lines(words(f"tournament-notice.{key}", name=name), late))
    players = listed(words, [mention(words, tournament, number) for number in won], _LIST_LENGTH)
    key = "won" if len(won) == 1 else "shared"
    text = lines(words(f"tournament-notice.{key}", players=players, name=name), late)
    ping = users_of(tournament, won)[:_MOST_PINGED]
    return Message(text, [podium_picture(words, tournament)], ping=ping)
