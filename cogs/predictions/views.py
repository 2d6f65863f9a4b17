"""The question, what the result says of predictions, and the table of predictors."""

from collections.abc import Sequence
from typing import Final

from arena.matches.model import NO_SERVER, Match, Place
from arena.predictions.model import LAST_TURN, Prediction
from arena.predictions.ranking import NEEDED, Predictor
from cogs.predictions.routes import PickSide, ShowPredictors
from engine.board import SIDES, Side
from ui.i18n import Translator
from ui.message import Button, Message
from ui.routes import Cancel
from ui.text import CONTENT_LIMIT, LABEL_LIMIT, clip, first_fit, lines, plain, quoted
from ui.views.narration import MARKS
from ui.views.scenes import name_of, said_names

_PAGE: Final = 10
_MOST_NAMES: Final = 10
_NAMES_LENGTH: Final = 300
# Escaping can make a name three times as long, so a full page may have to shorten them.
_NAME_LIMITS: Final = (32, 16)


def question(words: Translator, match: Match) -> Message:
    sides = [
        Button(
            clip(plain(name_of(words, match.players[side])), LABEL_LIMIT) or words(f"side-{side}"),
            PickSide(match.id, side),
            emoji=MARKS[side],
        )
        for side in SIDES
    ]
    cancel = Button(words("button-cancel"), Cancel())
    return Message(words("predict-ask", turn=LAST_TURN), rows=[[*sides, cancel]])


def taken(words: Translator, match: Match, side: Side, place: Place) -> Message:
    text = words("predict-taken", mark=MARKS[side], name=said_names(words, match)[side])
    return Message(text, rows=[buttons] if (buttons := table_buttons(words, place)) else [])


def table_buttons(words: Translator, place: Place) -> list[Button]:
    button = Button(words("button-predictors"), ShowPredictors())
    return [] if place.server == NO_SERVER else [button]


def outcome(
    words: Translator, match: Match, predictions: Sequence[Prediction], channel: int
) -> str:
    """The counts are the whole match's. Only those who predicted in this channel are named."""
    counts = (f"{MARKS[side]} {sum(each.side == side for each in predictions)}" for side in SIDES)
    tally = words("predictions", counts=" · ".join(counts))
    right = [each for each in predictions if each.correct]
    names = [quoted(each.name, _NAME_LIMITS[0]) for each in right if each.channel == channel]
    if all(each.correct is None for each in predictions):
        return f"{tally} {words(f'predictions-uncounted.{_why_uncounted(match)}')}"
    if not names:
        key = "predictions-right.elsewhere" if right else "predictions-right.nobody"
        return f"{tally} {words(key)}"

    def naming(count: int) -> str:
        shown, more = ", ".join(names[:count]), len(right) - count
        if more:
            return words("predictions-right.more", names=shown, more=more)
        return words("predictions-right", names=shown)

    fewer = range(min(len(names), _MOST_NAMES), 0, -1)
    return f"{tally} {first_fit(_NAMES_LENGTH, map(naming, fewer))}"


def _why_uncounted(match: Match) -> str:
    ending = match.game.outcome
    assert ending
    if ending.termination == "ruling":
        return "ruling"
    if not (ending.void or ending.winner):
        return "draw"
    return "void" if ending.void or match.had_fighting else "quiet"


def table_page(words: Translator, table: Sequence[Predictor], user: int, skip: int) -> Message:
    if not table:
        return Message(lines(words("predictors"), words("predictors.empty", turn=LAST_TURN)))
    # The table may have become shorter since the button was made.
    skip = skip if skip < len(table) else 0
    texts = (_page(words, table, user, skip, limit) for limit in _NAME_LIMITS)
    buttons = [Button(words("button-back"), ShowPredictors(max(0, skip - _PAGE)))] if skip else []
    if skip + _PAGE < len(table):
        buttons.append(Button(words("menu-more"), ShowPredictors(skip + _PAGE)))
    return Message(first_fit(CONTENT_LIMIT, texts), rows=[buttons] if buttons else [])


def _page(words: Translator, table: Sequence[Predictor], user: int, skip: int, limit: int) -> str:
    def row(predictor: Predictor) -> str:
        # Equal scores share a place.
        place = 1 + sum(each.placed and each.score > predictor.score for each in table)
        facts = {"score": round(100 * predictor.score), "right": predictor.right}
        line = words(
            "predictors.line", name=quoted(predictor.name, limit), total=predictor.total, **facts
        )
        return f"`{place}` {line}" if predictor.placed else line

    page = table[skip : skip + _PAGE]
    others = [row(each) for each in page if not each.placed]
    own = (each for each in table if each.user == user and each not in page)
    return lines(
        words("predictors"),
        *(row(each) for each in page if each.placed),
        words("predictors.unplaced") if others else None,
        *others,
        *(words("predictors.own", line=row(each)) for each in own),
        "-# " + words("predictors.key", needed=NEEDED),
    )
