"""Picking an entrant who has used `/forget`, by their line in the standings."""

from arena.matches.model import FORGOTTEN
from arena.tournaments.model import Tournament
from arena.tournaments.refusals import NoFormerPlayer
from arena.tournaments.standings import standings
from cogs.tournaments.routes import ChangeFormerPlayer
from ui.i18n import Translator
from ui.message import Button, Menu, Message
from ui.text import CHOICES, quoted


def ask_former_player(words: Translator, tournament: Tournament, *, remove: bool) -> Message:
    options = [
        Button(
            words("tournament-former.option", rank=str(line.rank), line=str(number)),
            ChangeFormerPlayer(tournament.id, line.entrant.number, remove),
        )
        for number, line in enumerate(standings(tournament), 1)
        if line.entrant.player.id == FORGOTTEN and (line.entrant.status != "removed") == remove
    ]
    if not options:
        raise NoFormerPlayer(tournament.name)
    key = "tournament-former.remove" if remove else "tournament-former.restore"
    menu = Menu(words("tournament-former"), options[:CHOICES])
    return Message(words(key, name=quoted(tournament.name)), rows=[menu])
