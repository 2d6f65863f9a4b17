"""An army as people name it: a preset in any language, a saved name, or a code."""

from arena.army_code import decode_army, looks_like_code
from arena.refusals import UnknownArmy
from client.autocomplete import Suggestion, containing
from client.context import Context
from client.services import Services
from engine.roster import Army
from ui.parsing.names import fold
from ui.text import plain


async def read_army(services: Services, ctx: Context, text: str) -> tuple[str, Army]:
    """The army and its name, which a code lacks. It may be unfit for today's roster."""
    saved = await services.store.armies.saved(ctx.player.id)
    if text in saved:
        return text, saved[text]
    for wanted in (fold(text), fold(text.rpartition(" · ")[0] or text)):
        for name, army in saved.items():
            if wanted in (fold(name), fold(plain(name))):
                return name, army
        for preset, army in services.roster.armies.items():
            if wanted in (
                preset,
                *(fold(words.army(preset)) for words in services.languages.values()),
            ):
                return preset, army
    if looks_like_code(text):
        return "", decode_army(text)
    raise UnknownArmy(text, ", ".join([*services.roster.armies, *saved]))


async def army_suggestions(services: Services, ctx: Context, typed: str) -> list[Suggestion]:
    words, saved = ctx.words, await services.store.armies.saved(ctx.player.id)
    presets = [
        (preset, f"{words.army(preset)} · {words('choice-preset', count=len(army))}")
        for preset, army in services.roster.armies.items()
    ]
    own = [
        (name, f"{plain(name)} · {words('choice-saved', count=len(army))}")
        for name, army in saved.items()
    ]
    return containing(typed, presets + own)
