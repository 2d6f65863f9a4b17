"""What a tournament says as it goes: in its channel, and in the thread of each match."""

import re
from collections.abc import Mapping
from typing import Final

from arena.tournaments.jobs import Notice
from arena.tournaments.model import Pairing, Tournament
from arena.tournaments.standings import winners
from cogs.tournaments.views.pages import join_button
from cogs.tournaments.views.pictures import podium_picture
from cogs.tournaments.views.text import listed, mention, name_of, result_of, users_of
from ui.i18n import Translator
from ui.message import Message
from ui.text import clip, lines, plain, quoted

_THREAD_NAME_LIMIT: Final = 100
_MOST_PINGED: Final = 20
_LIST_LENGTH: Final = 600


def announcement(words: Translator, tournament: Tournament, notice: Notice) -> Message | None:
    """None if there is no longer anything to say."""
    if notice.topic == "finished":
        return _podium(words, tournament)
    if notice.topic == "round":
        return _round(words, tournament, notice.round)
    if notice.topic == "absent":
        return _absence(words, tournament, notice.entrant or 0)
    topic: str = notice.topic
    facts: dict[str, object] = {"name": quoted(tournament.name), "by": f"<@{notice.by}>"}
    player, concerned = notice.entrant, [notice.entrant or 0]
    if pairing := notice.pairing:
        facts |= {"round": pairing.round, "result": result_of(words, tournament, pairing)}
        concerned = list(pairing.entrants)
        if notice.topic == "settled":
            topic, player = pairing.reason, pairing.winner
    facts["player"] = mention(words, tournament, player)
    if notice.topic == "left":
        # Discord shows a mention of someone who has gone as a bare number.
        facts["player"] = f"**{quoted(name_of(words, tournament, player))}**"
    text = words(f"tournament-notice.{topic}", **facts)
    return Message(text, ping=users_of(tournament, concerned))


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
    notes = [words("tournament-greeting", name=name, round=pairing.round, south=south, north=north)]
    if pairing.draws:
        notes.append(words("tournament-greeting.after-draw"))
    if pairing.voids:
        notes.append(words("tournament-greeting.after-void"))
    if not in_thread:
        notes.append(words("tournament-greeting.no-thread"))
    for number, preset in stand_ins.items():
        player = mention(words, tournament, number)
        notes.append(words("tournament-greeting.stand-in", player=player, army=words.army(preset)))
    return Message(lines(*notes), ping=users_of(tournament, pairing.seats))


def thread_names(words: Translator, tournament: Tournament, pairing: Pairing) -> list[str]:
    """The second has nobody's own words, for when AutoMod refuses the first."""
    south, north = (_unmarked(name_of(words, tournament, number)) for number in pairing.seats)
    facts = {"south": south, "north": north, "name": _unmarked(tournament.name)}
    return [
        clip(words("tournament-thread", round=pairing.round, **facts), _THREAD_NAME_LIMIT),
        words("tournament-thread.plain", round=pairing.round, board=pairing.board),
    ]


def _unmarked(text: str) -> str:
    """Discord repeats a thread's name in a message of its own, where nothing can be escaped."""
    return plain(re.sub(r"[\\*_~`|#<>@\[\]:/]", " ", text)) or "?"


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
    if tournament.message:
        place = tournament.place
        link = f"<https://discord.com/channels/{place.server}/{place.channel}/{tournament.message}>"
        notes.append(words("tournament-notice.link", link=link))
    return Message(lines(*notes))


def _absence(words: Translator, tournament: Tournament, number: int) -> Message | None:
    """Only a player who can still come back is told how."""
    can_return = tournament.format != "knockout" and tournament.round != tournament.rounds
    if tournament.over or not can_return or tournament.entrants[number].status != "absent":
        return None
    player, name = mention(words, tournament, number), quoted(tournament.name)
    text = words("tournament-notice.absent", player=player, name=name)
    rows = [[join_button(words, tournament)]]
    return Message(text, rows=rows, ping=users_of(tournament, [number]))


def _podium(words: Translator, tournament: Tournament) -> Message | None:
    if tournament.state != "finished":
        return None
    name, won = quoted(tournament.name), [each.number for each in winners(tournament)]
    if not won:
        return Message(words("tournament-notice.no-winner", name=name))
    players = listed(words, [mention(words, tournament, number) for number in won], _LIST_LENGTH)
    key = "won" if len(won) == 1 else "shared"
    text = words(f"tournament-notice.{key}", players=players, name=name)
    ping = users_of(tournament, won)[:_MOST_PINGED]
    return Message(text, [podium_picture(words, tournament)], ping=ping)
