"""A challenge's message, and the choice of an army to meet it with."""

from collections.abc import Mapping

from msgspec.structs import replace

from arena.armies.presets import is_random, mixable_or_default, mixable_presets, usual_length
from arena.challenges.model import Challenge, Closing
from cogs.armies.length import length_text
from cogs.armies.names import own_army
from cogs.armies.views import army_picture, fingerprint
from cogs.challenges.routes import Accept, Decline, ViewArmy
from engine import Refusal, Roster
from engine.army import check_army
from engine.maps import WHOLE_BOARD
from engine.roster import Army
from ui.i18n import Translator
from ui.message import DANGER, GO, PLAIN, Button, Message, paged
from ui.text import countdown, lines, plain, quoted


def invitation(words: Translator, challenge: Challenge, roster: Roster) -> Message:
    """It tells nothing of a challenger's own army, not even its name or its size."""
    terms, name = challenge.terms, quoted(challenge.challenger.name)
    if challenge.opponent:
        call = words("challenge", name=name, opponent=f"<@{challenge.opponent}>")
    else:
        call = words("challenge.open", name=name)
    armies, length = _armies(words, challenge, roster), usual_length(roster, terms.preset)
    notes = [words(f"pace-{terms.pace}.term")]
    notes.append(length_text(words, length, terms.pace, hidden=not terms.preset))
    if terms.friendly:
        notes.append(words("terms-unrated"))
    if challenge.in_thread:
        notes.append(words("terms-thread"))
    notes.append(words("terms-lapses", when=countdown(challenge.expires)))
    buttons = []
    if not terms.preset:
        buttons.append(Button(words("button-bring-army"), ViewArmy(challenge.id), GO))
    if not challenge.needs_army:
        accept = Accept(challenge.id)
        buttons.append(Button(words("button-accept"), accept, GO if terms.preset else PLAIN))
    buttons.append(Button(words("button-decline"), Decline(challenge.id), DANGER))
    ping = [challenge.opponent] if challenge.opponent else []
    guest = words("challenge-reply-only") if challenge.place.reply_only else None
    return Message(lines(call, armies, " · ".join(notes), guest), rows=[buttons], ping=ping)


def _armies(words: Translator, challenge: Challenge, roster: Roster) -> str:
    preset = challenge.terms.preset
    if is_random(roster, preset):
        return words("terms-mirror.random")
    if preset:
        key = "terms-mirror" if roster.map_of(preset) == WHOLE_BOARD else "terms-mirror.map"
        return words(key, army=words.army(preset))
    if challenge.opponent_army:
        return words("terms-own-armies.rematch")
    if challenge.needs_army:
        return words("terms-own-armies")
    default = mixable_or_default(roster, challenge.default_army)
    return words("terms-own-armies.friendly", army=words.army(default))


def army_choice(
    words: Translator,
    roster: Roster,
    saved: Mapping[str, Army],
    route: ViewArmy,
    army: Army,
    note: str = "",
) -> Message:
    """The army that `route` names, a menu of the others, and the button that accepts with it."""
    titles = {preset: words.army(preset) for preset in mixable_presets(roster)}
    armies = dict(roster.armies)
    for name, each in saved.items():
        titles[own_army(name)], armies[own_army(name)] = own_army(plain(name)), each

    def option(reference: str) -> Button:
        detail = words("army-size", count=len(armies[reference]))
        return Button(titles[reference], replace(route, army=reference), detail=detail)

    def more(page: int) -> Button:
        return Button(words("menu-more"), replace(route, page=page))

    title, buttons = titles.get(route.army, route.army), []
    try:
        check_army(roster, army)
        accept = Accept(route.challenge_id, False, fingerprint(army), route.army)
        buttons.append(Button(words("button-accept-army"), accept, GO))
    except Refusal as problem:
        note = f"⚠️ {words.refusal(problem, quoted)}"
    text = lines(words("ask-army", army=quoted(title)), note)
    menu = paged(words("menu-armies"), list(titles), option, route.page, more)
    picture = army_picture(words, roster, army, title, words("army-size", count=len(army)))
    return Message(text, [picture], [menu, buttons])


def closed(words: Translator, how: Closing, challenger: str, thread: int | None = None) -> Message:
    key = f"challenge-closed.{'moved' if thread else how}"
    return Message(words(key, name=quoted(challenger), channel=f"<#{thread}>"))
