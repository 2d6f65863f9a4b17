"""What a deed would do, in words: in full for a preview, and in 100 characters for a choice."""

from collections.abc import Iterator

from engine import Move, tile_name
from engine.board import Tile
from engine.forecast import Forecast, Impact
from ui.i18n import Translator
from ui.text import CHOICE_LIMIT, first_fit


def in_full(words: Translator, forecast: Forecast) -> list[str]:
    """A line for the deed, one for each unit that it touches, its cost, and any warnings."""
    steps = [
        words("plan-move", to=tile_name(step.to))
        if isinstance(step, Move)
        else words("plan-attack", to="none" if step.aim is None else tile_name(step.aim))
        for step in forecast.deed
    ]
    found = [f"**{words.unit(forecast.unit)}**: {', '.join(steps)}"]
    for impact in _gravest_first(forecast):
        effects = ", ".join(_effects(words, impact))
        own = impact.unit.side == forecast.unit.side
        key = "impact-line.ally" if own else "impact-line"
        found.append("• " + words(key, foe=impact.unit, hp=impact.unit.hp, effects=effects))
    if forecast.summoned:
        found.append(f"• {_summoned(words, forecast)}")
    found.append(
        _ending(words, forecast) or words("plan-rest", foe=forecast.unit, turns=forecast.rest)
    )
    return found + [f"⚠️ {words(f'warning-{name}')}" for name in _warnings(forecast)]


def result(words: Translator, forecast: Forecast, room: int = CHOICE_LIMIT // 2) -> str:
    """The attack's result alone, as fully as fits."""
    if len(forecast.impacts) == 1:
        return _headline(words, forecast.impacts[0])
    return first_fit(room, _lists(words, forecast))


def as_option(words: Translator, forecast: Forecast) -> tuple[str, str]:
    """A label, such as "to f5, hit Knight f6 from behind: 17", and the line under it."""
    way, notes = words("plan-move", to=tile_name(forecast.end)), _notes(words, forecast)
    if not forecast.attack:
        return way, " · ".join(notes)
    single, start = len(forecast.impacts) == 1, ""
    if forecast.end != forecast.unit.at:
        start = way + (", " if single else ": ")
    extras = _extras(words, forecast.impacts[0]) if single else []
    return start + result(words, forecast, CHOICE_LIMIT - len(start)), " · ".join(extras + notes)


def as_choice(
    words: Translator, forecast: Forecast, tile: Tile, *, signed: bool = False, titled: bool = False
) -> str:
    """Such as "f5 · Knight 50 HP · from behind · 17 damage · rest 1".

    `signed` names the attacker at the end, and `titled` at the start.
    """
    head = [tile_name(tile), *[words.hero(forecast.unit.hero)] * titled]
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


def _gravest_first(forecast: Forecast) -> list[Impact]:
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
    """What a headline or a figure leaves unsaid."""
    extras = [
        impact.block and words("impact-block", chance=impact.block),
        impact.dies and words("impact-dies.unless" if impact.block else "impact-dies"),
        impact.loses_focus and not impact.dies and words("impact-focus"),
        impact.stunned and words("impact-stun", turns=impact.stunned),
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
    # Healing touches the unhurt too, and they would crowd out those who matter.
    impacts = [impact for impact in _gravest_first(forecast) if impact.harm or impact.immune]
    if not impacts:
        nothing = words("impact-none" if forecast.impacts else "plan-nobody")
        yield _summoned(words, forecast) or nothing
        return
    # A sign marks each unit that would get what its side should not.
    rows = [
        ("⚠" * (not forecast.suits(i) and bool(i.harm)), i, _figures(words, i)) for i in impacts
    ]
    yield ", ".join(f"{sign}{words.unit(impact.unit)} {text}" for sign, impact, text in rows)
    yield ", ".join(f"{sign}{tile_name(impact.unit.at)} {text}" for sign, impact, text in rows)
    yield " ".join(sign + tile_name(impact.unit.at) + _signs(impact) for sign, impact, _ in rows)


def _figures(words: Translator, impact: Impact) -> str:
    parts = [change] if (change := _hp_change(impact)) else []
    if impact.status:
        parts.append(words(f"status-{impact.status}"))
    parts += _extras(words, impact)
    return " ".join(parts) or words("impact-none")


def _signs(impact: Impact) -> str:
    figure = _hp_change(impact) or "∅" * bool(impact.immune)
    block = f"({impact.block}%)" if impact.block else ""
    return figure + block + ("☠" if impact.dies else "👁" * impact.loses_focus)


def _hp_change(impact: Impact) -> str:
    change = impact.healed - impact.damage
    return f"{change:+}".replace("-", "−") if change else ""


def _summoned(words: Translator, forecast: Forecast) -> str:
    if not forecast.summoned:
        return ""
    hero = forecast.after.units[forecast.summoned[0]].hero
    return words("plan-summon", foe=hero, tiles=" ".join(map(tile_name, forecast.summoned)))


def _ending(words: Translator, forecast: Forecast) -> str:
    outcome = forecast.after.outcome
    if outcome is None:
        return ""
    if outcome.winner is None:
        return words("plan-ends.draw")
    return words("plan-ends.win" if outcome.winner == forecast.unit.side else "plan-ends.loss")


def _warnings(forecast: Forecast) -> list[str]:
    flags = ("wasted", "hurts_ally", "helps_enemy", "drops_focus", "drops_barrier")
    return [flag.replace("_", "-") for flag in flags if getattr(forecast, flag)]


def _notes(words: Translator, forecast: Forecast) -> list[str]:
    warnings = [f"⚠ {words(f'warning-{name}.short')}" for name in _warnings(forecast)]
    return [*warnings, _ending(words, forecast) or words("plan-rest.short", turns=forecast.rest)]
