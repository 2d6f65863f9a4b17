"""The armies that an interaction's user can name, and the two that a match starts with."""

from arena.armies.edits import check_fit
from arena.armies.model import ArmySettings, LineUp
from arena.armies.presets import fresh_army, mixable_or_default, mixable_presets, preset_or_default
from arena.armies.refusals import PresetNotMixable
from arena.armies.service import ArmyService
from client.context import Context
from cogs.armies.names import ArmyNames
from engine import Roster
from engine.presets import preset_names
from engine.roster import Army


async def army_names(ctx: Context, roster: Roster | None = None) -> ArmyNames:
    saved = await ctx.services[ArmyService].saved(ctx.player.id)
    return ArmyNames(ctx.services.languages, roster or ctx.roster, saved)


async def line_up(ctx: Context, own: str | None = None, other: str | None = None) -> LineUp:
    """The user's army and the opponent's, from any names or codes. Both are legal.

    A preset named alone is for both sides. Otherwise a side that has none gets the default.
    """
    names, roster, usual = await army_names(ctx), ctx.roster, ctx.settings.of(ArmySettings).army
    presets, mixable = preset_names(roster), mixable_presets(roster)
    mine, theirs = (names.read(text) if text and text.strip() else None for text in (own, other))
    stand_in = mixable_or_default(roster, usual)
    default = stand_in, roster.armies[stand_in]
    if mine is None and theirs is None:
        preset = preset_or_default(roster, usual)
        mine = preset, fresh_army(roster, preset)
    elif mine is None and theirs and theirs[0] in presets and theirs[0] not in mixable:
        mine = theirs
    mine = mine or default
    theirs = theirs or (mine if mine[0] in presets else default)
    for name, army in (mine, theirs):
        check_fit(roster, name, army)
    if mine[0] == theirs[0] and mine[0] in presets:
        return LineUp(mine[0], mine[1], mine[1])
    for name, _ in (mine, theirs):
        if name in roster.armies:
            _check_mixable(ctx, roster, name)
    return LineUp(None, mine[1], theirs[1], from_code=not mine[0])


async def army_to_bring(ctx: Context, roster: Roster, text: str) -> tuple[str, Army]:
    """An army to meet another player's hidden one with. It may be unfit for today's roster."""
    name, army = (await army_names(ctx, roster)).read(text)
    if name in preset_names(roster):
        _check_mixable(ctx, roster, name)
    return name, army


def _check_mixable(ctx: Context, roster: Roster, preset: str) -> None:
    if preset not in mixable_presets(roster):
        raise PresetNotMixable(ctx.words.army(preset))
