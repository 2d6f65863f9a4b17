"""The messages that call people to a tournament before it starts."""

from typing import Final

from msgspec.structs import replace

from arena.tournaments.jobs import Call
from arena.tournaments.model import Tournament
from cogs.tournaments.views.notices import link
from cogs.tournaments.views.pages import join_buttons
from ui.i18n import Translator
from ui.message import Message
from ui.text import countdown, lines, quoted

# So many mentions fit in a message beside its text.
_PINGS_PER_MESSAGE: Final = 60


def calls(words: Translator, tournament: Tournament, call: Call, role: int | None) -> list[Message]:
    """None of them if there is nobody to ping."""
    users = [each.player.id for each in tournament.active] if call.occasion == "soon" else []
    if not (users or role):
        return []
    at, key = tournament.next_round_at, f"tournament-call.{call.occasion}"
    if call.occasion == "opened" and at is not None:
        key += "-timed"
    facts = {"time": f"<t:{int(at or 0)}:F>", "countdown": countdown(at or 0)}
    text = words(key, name=quoted(tournament.name), **facts)
    starts = range(0, len(users) or 1, _PINGS_PER_MESSAGE)
    groups = [users[start : start + _PINGS_PER_MESSAGE] for start in starts]
    first, *more = (Message(" ".join(f"<@{user}>" for user in g), ping=g) for g in groups)
    first = replace(
        first,
        text=lines(f"<@&{role}> {text}" if role else text, link(words, tournament), first.text),
        rows=[join_buttons(words, tournament)],
        ping_roles=[role] if role else [],
    )
    return [first, *more]
