"""What an activation would do: in full for a preview, and in 100 characters for a choice."""

from collections.abc import Iterator
from fractions import Fraction

from engine import EndTurn, Game, Move, apply, no_blocks, tile_name
from engine.board import Tile
from engine.forecast import Forecast, Impact
from ui.i18n import Translator
from ui.text import CHOICE_LIMIT, LABEL_LIMIT, first_fit
from ui.views.goals import out_of_turns


def in_full(words: Translator, forecast: Forecast, *, endings: bool = True) -> list[str]:
    """A line for the activation and its cost, the units that it touches, and any warnings.

    Without `endings`, nothing in it shows whether the match would end.
    """
    move = "plan-move.after" if forecast.steps_away else "plan-move"
    steps = [
        words(move, to=tile_name(step.to))
        if isinstance(step, Move)
        else words("plan-attack", to="none" if step.aim is None else tile_name(step.aim))
        for step in forecast.activation
    ]
    results = forecast.results()
    title = f"**{words.unit(forecast.unit)}**: {', '.join(steps)}"
    if any(not (endings and r.game.outcome) and forecast.end in r.game.units for r in results):
        title += f" · {words('plan-rest', turns=forecast.rest)}"
    found = [title, *_impact_lines(words, forecast)]
    if forecast.summoned:
        found.append(f"• {_summoned(words, forecast)}")
    found += _endings(words, forecast) if endings else []
    if any(result.stopped and not result.game.outcome for result in results):
        found.append(words("plan-step.barred", at=tile_name(forecast.unit.at)))
    elif forecast.steps_away and forecast.blockable:
        found.append(words("plan-step"))
    return found + [f"⚠️ {words(f'warning-{name}')}" for name in _warnings(forecast)]


def if_turn_ends(words: Translator, game: Game) -> str:
    """A warning, if ending the turn from here draws by a count, or uses up a goal's turns."""
    after, _ = apply(game, EndTurn(), no_blocks)
    if after.outcome is None:
        return words("goal-preview.resting") if out_of_turns(after) else ""
    if after.outcome.winner is None:
        return words("plan-ends.by-count")
    return words("goal-preview.win" if after.outcome.winner == game.turn else "goal-preview.time")


def with_odds(words: Translator, forecast: Forecast) -> str:
    """The attack's result in 50 characters, with any chance of a block."""
    if len(forecast.impacts) == 1 and not forecast.blockable:
        return _headline(words, forecast.impacts[0])
    return first_fit(CHOICE_LIMIT // 2, _lists(words, forecast))


def as_button(words: Translator, forecast: Forecast) -> str:
    """Such as "to f7: Knight f6 −17", or "Knight f6 −17, then to f2"."""
    to = tile_name(forecast.end)

    def label(result: str) -> str:
        if forecast.steps_away:
            return words("plan-then-move", result=result, to=to)
        return result if len(forecast.activation) == 1 else f"{words('plan-move', to=to)}: {result}"

    results = list(_lists(words, forecast))
    match forecast.impacts:
        case [impact] if impact.dies and impact.block and forecast.suits(impact):
            facts = {"foe": impact.unit, "chance": 100 - impact.block}
            results = [words("plan-may-kill", **facts), words("plan-may-kill.short", **facts)]
        case [_, _, *_] if totals := _totals(words, forecast):
            results = [*results[:2], totals]
        case _ if any(impact.status for impact in forecast.impacts):
            results.pop()  # It would be bare tiles, since a status has no sign.
    # This last wording always fits, so a label is never cut in the middle of a promise.
    warning = "⚠" if forecast.hurts_ally or forecast.helps_enemy else ""
    count = sum(bool(impact.harm) for impact in forecast.impacts) + len(forecast.summoned)
    results.append(warning + words("plan-totals.targets", count=count))
    return first_fit(LABEL_LIMIT, map(label, results))


def as_option(words: Translator, forecast: Forecast) -> tuple[str, str]:
    """A label, such as "to f5, hit Knight f6 from behind: 17", and the line under it."""
    way, notes = words("plan-move", to=tile_name(forecast.end)), _notes(words, forecast)
    if not forecast.attack:
        return way, " · ".join(notes)
    single, start = len(forecast.impacts) == 1, ""
    if forecast.end != forecast.unit.at:
        start = way + (", " if single else ": ")
    if single:
        [impact] = forecast.impacts
        return start + _headline(words, impact), " · ".join(_extras(words, impact) + notes)
    return start + first_fit(CHOICE_LIMIT - len(start), _lists(words, forecast)), " · ".join(notes)


def as_choice(
    words: Translator, forecast: Forecast, tile: Tile, *, signed: bool = False, titled: bool = False
) -> str:
    """Such as "f5 · Knight 50 HP · from behind · 17 damage · rest 1".

    `signed` names the attacker at the end, and `titled` at the start.
    """
    head = [tile_name(tile), words.hero(forecast.unit.hero)] if titled else [tile_name(tile)]
    notes, by = _notes(words, forecast), [words("choice-by", foe=forecast.unit)] if signed else []

    def results() -> Iterator[str]:
        if len(forecast.impacts) == 1:
            foe = forecast.impacts[0].unit
            who = words.hero(foe.hero) if foe.at == tile else words.unit(foe)
            who = words("state-named", name=who, hp=foe.hp)
            yield " · ".join([who, *_effects(words, forecast.impacts[0])])
        yield from _lists(words, forecast)

    tails = [*notes, *by], [notes[-1], *by], [notes[-1]]
    wordings = (" · ".join([*head, text, *tail]) for tail in tails for text in results())
    return first_fit(CHOICE_LIMIT, wordings)


def _impact_lines(words: Translator, forecast: Forecast) -> Iterator[str]:
    """Units of one side that fare alike share a line."""
    impacts = _largest_first(forecast)
    groups: dict[object, list[Impact]] = {}
    # Healing also reaches units at full HP, which are not worth listing.
    for impact in [it for it in impacts if it.harm or it.immune] or impacts:
        # A unit that dies or loses its focus gets a line of its own.
        alone = impact.unit.at if impact.dies or impact.loses_focus else None
        groups.setdefault((alone, impact.unit.side, *_effects(words, impact)), []).append(impact)
    for first, *others in groups.values():
        key = "impact-line"
        if first.unit.side == forecast.unit.side:
            key += ".allies" if others else ".ally"
        units = ", ".join(words.unit(impact.unit) for impact in (first, *others))
        yield "• " + words(key, units=units, effects=", ".join(_effects(words, first)))


def _largest_first(forecast: Forecast) -> list[Impact]:
    return sorted(forecast.impacts, key=lambda impact: -abs(impact.harm))


def _effects(words: Translator, impact: Impact) -> list[str]:
    main = [
        impact.immune and words("impact-immune", reason=impact.immune),
        impact.angle and words(f"angle-{impact.angle}"),
        impact.damage and words("impact-damage", damage=impact.damage),
        impact.healed and words("impact-healed", amount=impact.healed),
        impact.status and words(f"status-{impact.status}"),
    ]
    found = [part for part in main if isinstance(part, str)] + _extras(words, impact)
    return found or [words("impact-none")]


def _extras(words: Translator, impact: Impact) -> list[str]:
    """All but the HP and the status. Lost focus is certain, as a focusing unit never blocks."""
    unless = ".unless" if impact.block else ""
    extras = [
        impact.block and words("impact-block", chance=impact.block),
        impact.dies and words(f"impact-dies{unless}"),
        impact.loses_focus and not impact.dies and words("impact-focus"),
        impact.stunned and words(f"impact-stun{unless}", turns=impact.stunned),
    ]
    return [part for part in extras if isinstance(part, str)]


def _headline(words: Translator, impact: Impact) -> str:
    foe = impact.unit
    if impact.status:
        held = words(f"plan-hold.{impact.status}", foe=foe)
        return f"{held}: {impact.damage}" if impact.damage else held
    if impact.damage:
        return words("plan-hit", foe=foe, angle=impact.angle or "none", damage=impact.damage)
    return f"{words.unit(foe)}: {', '.join(_effects(words, impact))}"


def _lists(words: Translator, forecast: Forecast) -> Iterator[str]:
    """Every unit touched, in ever shorter wordings."""
    # Healing also reaches units at full HP, which are not worth listing.
    impacts = [impact for impact in _largest_first(forecast) if impact.harm or impact.immune]
    if not impacts:
        nothing = words("impact-none" if forecast.impacts else "plan-nobody")
        yield _summoned(words, forecast) or nothing
        return
    # A warning marks an ally that is harmed, or an enemy that is helped.
    rows = [
        ("⚠" if i.harm and not forecast.suits(i) else "", i, _figures(words, i)) for i in impacts
    ]
    yield ", ".join(f"{sign}{words.unit(impact.unit)} {text}" for sign, impact, text in rows)
    yield ", ".join(f"{sign}{tile_name(impact.unit.at)} {text}" for sign, impact, text in rows)
    if status := next((impact.status for impact in impacts if impact.status), None):
        held = " ".join(sign + tile_name(i.unit.at) for sign, i, _ in rows if i.status)
        yield f"{words(f'status-{status}')}: {held}"
    yield " ".join(sign + tile_name(impact.unit.at) + _signs(impact) for sign, impact, _ in rows)


def _totals(words: Translator, forecast: Forecast) -> str:
    """Such as "6 enemies −60, ⚠1 ally −4". Summoned units are not counted.

    Empty if dice or a status would make it untrue.
    """
    if forecast.blockable or any(impact.status for impact in forecast.impacts):
        return ""
    parts, heroes = [], [impact for impact in forecast.impacts if not impact.unit.hero.summoned]
    for key, own in (("enemies", False), ("allies", True)):
        group = [i for i in heroes if (i.unit.side == forecast.unit.side) == own]
        if group := [impact for impact in group if impact.damage or impact.healed]:
            sign = "" if forecast.suits(group[0]) else "⚠"
            part = f"{sign}{words(f'plan-totals.{key}', count=len(group))} {_hp_change(*group)}"
            deaths = sum(impact.dies for impact in group)
            parts.append(f"{part} {words('plan-totals.deaths', count=deaths)}" if deaths else part)
    return ", ".join(parts)


def _figures(words: Translator, impact: Impact) -> str:
    parts = [change] if (change := _hp_change(impact)) else []
    if impact.status:
        parts.append(words(f"status-{impact.status}"))
    extras = _extras(words, impact)
    parts += [f"({', '.join(extras)})"] if extras and (impact.block or impact.status) else extras
    return " ".join(parts) or words("impact-none")


def _signs(impact: Impact) -> str:
    figure = "∅" if impact.immune else _hp_change(impact)
    fate = "☠" if impact.dies else "👁" if impact.loses_focus else ""
    return f"{figure}{fate}?(🛡{impact.block}%)" if impact.block else figure + fate


def _hp_change(*impacts: Impact) -> str:
    change = sum(impact.healed - impact.damage for impact in impacts)
    return f"{change:+}".replace("-", "−") if change else ""


def _summoned(words: Translator, forecast: Forecast) -> str:
    if not forecast.summoned:
        return ""
    hero = forecast.after.units[forecast.summoned[0]].hero
    return words("plan-summon", foe=hero, tiles=" ".join(map(tile_name, forecast.summoned)))


def _endings(words: Translator, forecast: Forecast) -> list[str]:
    """How the activation can end the match, with its chance unless that is certain."""
    if not forecast.after.outcome:
        return []
    chances: dict[str, Fraction] = {}
    for result in forecast.results():
        if outcome := result.game.outcome:
            kind = {None: "draw", forecast.unit.side: "win"}.get(outcome.winner, "loss")
            chances[kind] = chances.get(kind, Fraction()) + result.chance
    return [
        words(f"plan-ends.{kind}")
        if chance == 1
        else words(f"plan-may-end.{kind}", chance=min(99, max(1, round(chance * 100))))
        for kind, chance in chances.items()
    ]


def _warnings(forecast: Forecast) -> list[str]:
    allies = [i for i in forecast.impacts if i.unit.side == forecast.unit.side and i.harm > 0]
    surely = any(not impact.block for impact in allies)
    flags = {
        "wasted": forecast.wasted,
        "hurts-ally": surely,
        "may-hurt-ally": forecast.hurts_ally and not surely,
        "helps-enemy": forecast.helps_enemy,
        "drops-focus": forecast.drops_focus,
        "drops-barrier": forecast.drops_barrier,
    }
    return [name for name, raised in flags.items() if raised]


def _notes(words: Translator, forecast: Forecast) -> list[str]:
    warnings = [f"⚠ {words(f'warning-{name}.short')}" for name in _warnings(forecast)]
    last = _endings(words, forecast) or [words("plan-rest", turns=forecast.rest)]
    return warnings + last
