"""A review's first page: its progress, and then the chances, the accuracy and the luck."""

from collections.abc import Sequence
from typing import Final

from ai.review import TurnReview, summarise
from arena.matches.model import Match
from arena.reviews.model import Review
from cogs.replays.routes import ReplayStep
from cogs.reviews.routes import OpenReview, ShowMistake
from engine.board import SIDES, Side
from render.charts import Chart, Curve, Pin
from ui.i18n import Translator
from ui.message import MAIN, Attachment, Button, Message, Row
from ui.text import lines
from ui.views.narration import MARKS
from ui.views.scenes import names_in, said_names

_BAR: Final = 10
_ALT_POINTS: Final = 10


def percent(chance: float) -> int:
    return round(100 * chance)


def better_percent(mistake: TurnReview) -> int:
    return percent(mistake.after_choice + mistake.cost)


def overview(words: Translator, match: Match, review: Review) -> Message:
    if not review.whole:
        return _progress(words, match, review)
    mistakes = review.mistakes()
    text = lines(
        words("review-title", match=str(match.id)),
        *(_summary(words, match, review, side) for side in SIDES),
        words("review-mistakes" if mistakes else "review-mistakes.none"),
        "-# " + words("review-key"),
    )
    rows: list[Row] = [
        [
            _mistake_button(words, match, label, mistake)
            for label, mistake in enumerate(mistakes, 1)
            if mistake.side == side
        ]
        for side in SIDES
    ]
    rows.append([Button(words("button-replay"), ReplayStep(match.id))])
    chart = _chart(words, match, review.turns, mistakes)
    return Message(text, [Attachment("review.png", chart, _alt_text(words, chart))], rows)


def _progress(words: Translator, match: Match, review: Review) -> Message:
    done = len(review.turns)
    bar = ("▰" * (_BAR * done // review.total)).ljust(_BAR, "▱")
    text = lines(
        words("review-title", match=str(match.id)),
        words("review-progress", bar=bar, done=done, total=review.total),
        "-# " + words("review-progress.note"),
    )
    return Message(text, rows=[[Button(words("button-refresh-review"), OpenReview(match.id))]])


def _summary(words: Translator, match: Match, review: Review, side: Side) -> str:
    summary, name = summarise(review.turns, side), said_names(words, match)[side]
    points = percent(summary.luck)
    return words(
        "review-side.no-choice" if summary.accuracy is None else "review-side",
        mark=MARKS[side],
        name=name,
        accuracy=percent(summary.accuracy or 0),
        luck=f"{points:+}".replace("-", "−") if points else "0",
    )


def _mistake_button(words: Translator, match: Match, label: int, mistake: TurnReview) -> Button:
    cost = better_percent(mistake) - percent(mistake.after_choice)
    text = words("button-mistake", pin=label, turn=str(mistake.number), cost=cost)
    return Button(text, ShowMistake(match.id, mistake.number), MAIN, emoji=MARKS[mistake.side])


def _chart(
    words: Translator, match: Match, turns: Sequence[TurnReview], mistakes: Sequence[TurnReview]
) -> Chart:
    names = names_in(words, match)

    def curve(side: Side) -> Curve:
        def own(turn: TurnReview, chance: float) -> float:
            return 100 * (chance if turn.side == side else 1 - chance)

        start = own(turns[0], turns[0].before)
        values = [start, *(own(turn, turn.after_dice) for turn in turns)]
        before_dice = [start, *(own(turn, turn.after_choice) for turn in turns)]
        return Curve(side, names[side][0], values, names[side][1], before_dice)

    return Chart(
        words("review-chart"),
        [curve(side) for side in SIDES],
        percent=True,
        pins=[
            Pin(turns.index(mistake) + 1, str(label), SIDES.index(mistake.side))
            for label, mistake in enumerate(mistakes, 1)
        ],
        dice_label=words("review-chart.dice"),
    )


def _alt_text(words: Translator, chart: Chart) -> str:
    values = chart.curves[0].values
    last = len(values) - 1
    shown = sorted({last * step // _ALT_POINTS for step in range(_ALT_POINTS + 1)})
    return words("review-chart.alt", points="; ".join(f"{n}: {values[n]:.0f}%" for n in shown))
