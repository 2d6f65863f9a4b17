"""What the last message adds: the verdict, the score, the luck, the result card and the way on."""

from collections.abc import Sequence
from dataclasses import dataclass

from ai import LEVELS
from arena.ladder.rating import Aftermath
from arena.matches.history import (
    PlayedTurn,
    luck_of,
    positions,
    standout,
    total_hp,
    turning_point,
    turns_of,
)
from arena.matches.model import FORGOTTEN, NO_SERVER, Destination, History, Match
from cogs.avoiding.views import avoid_buttons
from cogs.challenges.routes import Rematch
from cogs.replays.routes import ReplayStep, SendRecord, SendTurningPoint
from cogs.reviews.routes import OpenReview
from cogs.turn.views.players import address
from engine import Game
from engine.board import ENEMY, SIDES
from render.charts import Chart, Curve
from render.pictures import ResultCard, Standout
from ui.i18n import Translator
from ui.message import GO, Attachment, Button
from ui.text import ALT_TEXT_LIMIT, clip, length, lines
from ui.views.narration import MARKS
from ui.views.scenes import match_scene, names_in, picture, said_names


@dataclass(frozen=True)
class Summary:
    """All that the store knows of a finished match. A damaged log leaves no `history`."""

    aftermath: Aftermath
    history: History | None
    # Others may still play with its dice, so their seed is not shown.
    sealed: bool = False


def verdict(words: Translator, match: Match, destination: Destination | None = None) -> str:
    """Who won and why. The winner comes first."""
    outcome = match.game.outcome
    assert outcome
    first, how = outcome.winner or "south", outcome.termination.replace("_", "-")
    return words(
        "verdict.ruled-draw" if how == "ruling" and not outcome.winner else f"verdict.{how}",
        first=address(words, match, first, destination),
        second=address(words, match, ENEMY[first], destination),
    )


def dice_seed(words: Translator, match: Match) -> str:
    return "-# " + words("dice-seed", seed=match.seed.secret.hex())


def result(words: Translator, match: Match, summary: Summary) -> tuple[str, Attachment]:
    """The lines under the verdict, and the picture."""
    standing = lines(_unscored(words, match), _standing(words, match, summary.aftermath))
    seed = "" if summary.sealed else dice_seed(words, match)
    board = picture(words, match_scene(words, match))
    if summary.history is None:
        return lines(standing, seed), board
    opening = summary.history.opening
    turns = turns_of(opening, summary.history.events)
    card = _card(words, match, summary.aftermath, opening, turns)
    about = _describe(words, card)
    alt = f"{board.alt} {clip(about, max(1, ALT_TEXT_LIMIT - length(board.alt) - 1))}"
    return lines(standing, _blocks(words, turns), seed), Attachment("result.png", card, alt)


def next_steps(words: Translator, match: Match) -> list[Button]:
    rematch = Button(words("button-rematch"), Rematch(match.id, harder=False), GO)
    buttons = [] if match.terms.arena else [rematch]
    level, outcome = match.level, match.game.outcome
    if level and level != LEVELS[-1] and outcome and outcome.winner == "south":
        label = words("button-next-level", level=words(f"level-{LEVELS[LEVELS.index(level) + 1]}"))
        buttons.append(Button(label, Rematch(match.id, harder=True), GO))
    return [
        *buttons,
        *turning_point_buttons(words, match),
        Button(words("button-review"), OpenReview(match.id)),
        Button(words("button-replay"), ReplayStep(match.id)),
        Button(words("button-record"), SendRecord(match.id)),
        *avoid_buttons(words, match),
    ]


def turning_point_buttons(words: Translator, match: Match) -> list[Button]:
    button = Button(words("button-turning-point"), SendTurningPoint(match.id))
    return [button] if match.had_fighting else []


def _unscored(words: Translator, match: Match) -> str:
    """An organiser's ruling earns its points even with no fighting."""
    outcome = match.game.outcome
    played = outcome and not outcome.void and outcome.termination != "ruling"
    unscored = match.terms.arena and played and not match.had_fighting
    return words("ending-unscored") if unscored else ""


def _standing(words: Translator, match: Match, aftermath: Aftermath) -> str:
    if match.private or any(player.id == FORGOTTEN for player in match.players.values()):
        return ""
    names = said_names(words, match)
    ratings = [
        f"{names[side]} {change[0]} → {change[1]}"
        for side in SIDES
        if (change := aftermath.ratings.get(match.players[side].id))
    ]
    score = aftermath.score
    counts = {"wins": score.wins, "losses": score.losses, "draws": score.draws}
    key = "ending-ratings.global" if match.server == NO_SERVER else "ending-ratings"
    return lines(
        words("ending-score", south=names["south"], north=names["north"], **counts),
        words(key, ratings=", ".join(ratings)) if ratings else words("ending-unrated"),
    )


def _blocks(words: Translator, turns: Sequence[PlayedTurn]) -> str:
    sides = [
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
    return words("ending-blocks", sides=" · ".join(sides)) if sides else ""


def _card(
    words: Translator, match: Match, aftermath: Aftermath, opening: Game, turns: list[PlayedTurn]
) -> ResultCard:
    outcome, names = match.game.outcome, names_in(words, match)
    assert outcome
    point, games = turning_point(opening, turns), list(positions(opening, turns))
    curves = [
        Curve(side, names[side][0], [total_hp(game, side) for game in games], names[side][1])
        for side in SIDES
    ]
    title = words("chart-hp.turning", turn=str(point)) if point else words("chart-hp")
    headline = fallback = words("result-headline.void" if outcome.void else "result-headline.draw")
    if outcome.winner:
        headline = words("result-headline", name=names[outcome.winner][0])
        fallback = words("result-headline", name=words(f"side-{outcome.winner}"))
    ratings = {
        side: f"{change[0]} → {change[1]} ({change[1] - change[0]:+})"
        for side in SIDES
        if (change := aftermath.ratings.get(match.players[side].id))
    }
    hero = None
    if best := standout(turns):
        feat = words("result-hero.feat", damage=best.damage, kills=best.kills)
        hero = Standout(best.hero, best.side, words("result-hero"), words.hero(best.hero), feat)
    return ResultCard(
        match_scene(words, match),
        headline,
        words(f"result-reason.{outcome.termination.replace('_', '-')}"),
        Chart(title, curves, from_zero=True, mark=point),
        standout=hero,
        ratings=ratings,
        headline_fallback=fallback,
    )


def _describe(words: Translator, card: ResultCard) -> str:
    """The card's alt text, apart from the board. The message itself has the result and ratings."""
    ends = "; ".join(
        f"{words(f'side-{curve.side}')} {curve.values[0]} → {curve.values[-1]}"
        for curve in card.chart.curves
    )
    text = f"{words('chart-hp')}: {ends}."
    if card.chart.mark:
        text += f" {card.chart.title}."
    if best := card.standout:
        feat = ", ".join(best.feat.splitlines())
        text += f" {best.heading}: {best.name} ({words(f'side-{best.side}')}), {feat}."
    return text
