"""A seek's public card, and what its maker sees while they wait."""

from collections.abc import Sequence

from arena.matches.model import NO_SERVER
from arena.seeks.model import Seek
from cogs.notices.routes import ShowNotices
from cogs.play.routes import QuickMatch
from cogs.seeks.routes import AcceptSeek, ShowAvoided, WithdrawSeek
from ui.i18n import Translator
from ui.message import DANGER, GO, MAIN, Button, Message
from ui.routes import aside
from ui.text import countdown, lines, quoted


def card(words: Translator, seek: Seek, length: str) -> Message:
    """A seek for everywhere has one only when it returns to the queue, and nobody can accept it."""
    name, user = quoted(seek.player.name), seek.player.id
    call = words("seek-card", name=name)
    if seek.returned:
        call = words("seek-card.returned", player=f"<@{user}>")
    buttons = [_withdraw(words, seek)]
    if seek.scope == "server":
        buttons.insert(0, Button(words("button-accept"), AcceptSeek(seek.id), GO))
    if seek.returned:
        buttons.append(Button(words("button-solo"), aside(QuickMatch())))
    text = lines(call, _terms(words, seek), length)
    return Message(text, rows=[buttons], ping=[user] if seek.returned else [])


def waiting(
    words: Translator,
    seek: Seek,
    length: str,
    others: Sequence[Seek],
    channel: int,
    *,
    avoids: bool,
) -> Message:
    """For its maker, who reads it in `channel`. `others` are their other waiting seeks."""
    where = "in-thread" if seek.in_thread else "here"
    if seek.home.place.channel != channel:
        where = "in-dm"
    text = lines(
        words(f"seek-waiting.{seek.scope}"),
        _terms(words, seek),
        length,
        words(f"seek-waiting.{where}"),
        words("seek-waiting.daily" if seek.daily else "seek-waiting.live"),
        *(words("seek-waiting.other", terms=_terms(words, other)) for other in others),
    )
    first = [Button(words("button-solo"), aside(QuickMatch()), MAIN), _withdraw(words, seek)]
    if seek.home.place.server != NO_SERVER:
        first.append(Button(words("button-notify"), ShowNotices()))
    label = words("button-withdraw-seek.other")
    second = [Button(label, WithdrawSeek(each.id, other=True)) for each in others]
    if avoids:
        second.append(Button(words("button-avoided"), ShowAvoided()))
    return Message(text, rows=[row for row in (first, second) if row])


def _terms(words: Translator, seek: Seek) -> str:
    pace = words(f"pace-{seek.pace}.term") if seek.pace else words("seek-terms.any-pace")
    army = words("seek-terms.any-army")
    if seek.army:
        army = words("seek-terms.army", army=words.army(seek.army))
    return words("seek-terms", pace=pace, army=army, when=countdown(seek.expires))


def _withdraw(words: Translator, seek: Seek) -> Button:
    return Button(words("button-withdraw-seek"), WithdrawSeek(seek.id), DANGER)
