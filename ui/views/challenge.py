"""A challenge's message."""

from arena.challenge import Challenge, Closing
from ui.i18n import Translator
from ui.message import DANGER, GO, Button, Message
from ui.routes.challenges import Accept, BringArmy, Decline
from ui.text import countdown, lines, quoted


def invitation(words: Translator, challenge: Challenge, default_army: str) -> Message:
    """It tells nothing of a challenger's own army, not even its name."""
    terms, name = challenge.terms, quoted(challenge.challenger.name)
    if challenge.opponent:
        call = words("challenge", name=name, opponent=f"<@{challenge.opponent}>")
    else:
        call = words("challenge.open", name=name)
    if terms.preset:
        armies = words("terms-mirror", army=words.army(terms.preset))
    else:
        armies = words("terms-own-armies", army=words.army(default_army))
    notes = [words(f"pace-{terms.pace}.term")]
    if terms.friendly:
        notes.append(words("terms-unrated"))
    if challenge.in_thread:
        notes.append(words("terms-thread"))
    notes.append(words("terms-lapses", when=countdown(challenge.expires)))
    buttons = [Button(words("button-accept"), Accept(challenge.id), GO)]
    if not terms.preset:
        buttons.append(Button(words("button-bring-army"), BringArmy(challenge.id)))
    buttons.append(Button(words("button-decline"), Decline(challenge.id), DANGER))
    ping = [challenge.opponent] if challenge.opponent else []
    return Message(lines(call, armies, " · ".join(notes)), rows=[buttons], ping=ping)


def closed(words: Translator, how: Closing, challenger: str, thread: int | None = None) -> Message:
    key = "moved" if thread else how
    return Message(
        words(f"challenge-closed.{key}", name=quoted(challenger), channel=f"<#{thread}>")
    )
