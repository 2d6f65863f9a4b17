"""The featured board's message. It shows the position and nobody's opinion of it."""

from collections.abc import Sequence

from arena.matches.model import Match
from arena.tournaments.model import Tournament
from cogs.turn.views.ending import verdict
from ui.i18n import Translator
from ui.message import Button, Message, button_rows
from ui.text import lines, quoted
from ui.views.scenes import match_scene, picture, said_names


def featured_board(
    words: Translator, tournament: Tournament, match: Match, buttons: Sequence[Button]
) -> Message:
    names, thread = said_names(words, match), match.destinations[-1].place.channel
    players = words("tournament-match", south=names["south"], north=names["north"])
    heading = words("tournament-featured", name=quoted(tournament.name), players=players)
    if match.running:
        turn = str(match.game.number)
        status = words("tournament-featured.turn", turn=turn, channel=f"<#{thread}>")
    else:
        status = verdict(words, match)
    return Message(
        lines(heading, status), [picture(words, match_scene(words, match))], button_rows(buttons)
    )
