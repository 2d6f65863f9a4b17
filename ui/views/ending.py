"""What the last message adds: the verdict, the score, the luck, the chart and the way on."""

import asyncio

from ai import LEVELS
from arena.history import luck_of, positions, total_hp, turning_point, turns_of
from arena.match import FORGOTTEN, History, Match
from arena.refusals import LogDamaged
from client.services import Services
from engine.board import ENEMY, SIDES, Side
from render.charts import Chart, Curve
from ui.i18n import Translator
from ui.message import GO, Attachment, Button
from ui.routes.challenges import Rematch
from ui.routes.replays import ReplayStep, SendRecord
from ui.text import lines
from ui.views.narration import MARKS
from ui.views.scenes import names_in, said_name


def verdict(words: Translator, match: Match) -> str:
    """Who won and why. The winner is mentioned first."""
    outcome = match.game.outcome
    assert outcome

    def mention(side: Side) -> str:
        player = match.players[side]
        return said_name(words, player) if player.id == FORGOTTEN else f"<@{player.id}>"

    first = outcome.winner or "south"
    key = f"verdict.{outcome.termination.replace('_', '-')}"
    return words(key, first=mention(first), second=mention(ENEMY[first]))


def dice_seed(words: Translator, match: Match) -> str:
    return "-# " + words("dice-seed", seed=match.seed.secret.hex())


async def summary(
    services: Services, words: Translator, match: Match
) -> tuple[str, list[Attachment]]:
    seed = dice_seed(words, match)
    standing = await _standing(services, words, match)
    try:
        history = await services.store.matches.history(match)
    except LogDamaged:
        return lines(standing, seed), []
    review, charts = await asyncio.to_thread(_review, services, words, match, history)
    return lines(standing, review, seed), charts


def next_steps(words: Translator, match: Match) -> list[Button]:
    buttons = [Button(words("button-rematch"), Rematch(match.id, False), GO)]
    level, outcome = match.terms.level, match.game.outcome
    if level and level != LEVELS[-1] and outcome and outcome.winner == "south":
        harder = words(f"level-{LEVELS[LEVELS.index(level) + 1]}")
        buttons.append(
            Button(words("button-next-level", level=harder), Rematch(match.id, True), GO)
        )
    return [
        *buttons,
        Button(words("button-replay"), ReplayStep(match.id, 0, "open")),
        Button(words("button-record"), SendRecord(match.id)),
    ]


async def _standing(services: Services, words: Translator, match: Match) -> str:
    south, north = match.players["south"], match.players["north"]
    if FORGOTTEN in (south.id, north.id):
        return ""
    score = await services.store.ladder.between(match.place.server, south.id, north.id)
    changes = await services.store.ladder.changes(match.id)
    ratings = [
        f"{said_name(words, player)} {changes[player.id][0]} → {changes[player.id][1]}"
        for player in (south, north)
        if player.id in changes
    ]
    return lines(
        words(
            "ending-score",
            south=said_name(words, south),
            north=said_name(words, north),
            wins=score.wins,
            losses=score.losses,
            draws=score.draws,
        ),
        words("ending-ratings", ratings=", ".join(ratings)) if ratings else words("ending-unrated"),
    )


def _review(
    services: Services, words: Translator, match: Match, history: History
) -> tuple[str, list[Attachment]]:
    turns = turns_of(history.opening, history.events)
    blocks = [
        words(
            "ending-luck",
            mark=MARKS[side],
            blocks=luck.blocks,
            rolls=luck.rolls,
            expected=round(luck.expected, 1),
        )
        for side, luck in luck_of(turns).items()
        if luck.rolls
    ]
    point = turning_point(history.opening, turns)
    title = words("chart-hp.turning", turn=str(point)) if point else words("chart-hp")
    names, games = names_in(words, match), list(positions(history.opening, turns))
    curves = [
        Curve(side, names[side][0], [total_hp(game, side) for game in games], names[side][1])
        for side in SIDES
    ]
    data = Chart(title, curves, from_zero=True, mark=point)
    ends = "; ".join(
        f"{words(f'side-{curve.side}')} {curve.values[0]} → {curve.values[-1]}" for curve in curves
    )
    text = words("ending-blocks", sides=" · ".join(blocks)) if blocks else ""
    return text, [Attachment("chart.png", data, f"{title}. {ends}.")]
