"""What the daily battle adds to the board of a private match, and its ending."""

from msgspec.structs import replace

from arena.daily.model import TryTag, result_of
from arena.matches.model import Match
from arena.puzzles.model import end_of
from cogs.daily.routes import StartBattle
from cogs.daily.views.standing import Standing, battle_button, light_of, result_text
from cogs.replays.routes import ReplayStep, SendRecord
from cogs.reviews.routes import OpenReview
from cogs.turn.views.ending import dice_seed
from ui.i18n import Translator
from ui.message import MAIN, Attachment, Button, Message, Row
from ui.routes import aside
from ui.text import CONTENT_LIMIT, clip, countdown, length, lines
from ui.views.goals import goal_verdict
from ui.views.position import alt_text
from ui.views.scenes import match_scene


def title(words: Translator, tag: TryTag) -> str:
    return words("daily-title" if tag.scored else "daily-title.practice", day=str(tag.day))


def stakes(words: Translator, tag: TryTag, *, over: bool) -> str:
    if not tag.scored:
        return ""
    if over:
        return words("daily-stakes.over")
    return "-# " + words("daily-stakes", deadline=countdown(end_of(tag.day)))


def board_buttons(words: Translator, match: Match, *, over: bool) -> list[Button]:
    tag = TryTag.of(match)
    if match.computer_to_play:
        return []
    if over:
        return [battle_button(words, MAIN)]
    if tag.scored or not match.counters.played.get("south"):
        return []
    return [Button(words("button-retry"), StartBattle(tag.day, False))]


def ending(words: Translator, match: Match, standing: Standing, told: str) -> Message:
    """The dice's seed, and all that holds it, are offered only once the day is over."""
    tag, game, result = TryTag.of(match), match.game, result_of(match.game)
    top, won = f"**{title(words, tag)}**", bool(result.points)
    headline = words("daily-end.won" if won else "daily-end.lost")
    bottom = lines(
        f"{'🏆' if won else '❌'} **{headline}.** {goal_verdict(words, game)}",
        f"**{result_text(words, result)}**" if won else "",
        _counts(words, tag, standing),
        standing.sharing_line(words),
        dice_seed(words, match) if standing.over else _sealed(words, tag),
    )
    text = lines(top, clip(told, max(1, CONTENT_LIMIT - length(top + bottom) - 2)), bottom)
    strip = [("best" if won else "no-star", headline)]
    scene = replace(match_scene(words, match), goal=strip, light=light_of(tag.day))
    board = Attachment("board.png", scene, alt_text(words, game, title=f"{headline}."))
    return Message(text, [board], _next_steps(words, match, standing))


def _counts(words: Translator, tag: TryTag, standing: Standing) -> str:
    scored = standing.first.result
    if tag.scored:
        return words("daily-counts" if scored else "daily-counts.late")
    if scored:
        return words("daily-counts.practice", result=result_text(words, scored))
    return words("daily-counts.unscored")


def _sealed(words: Translator, tag: TryTag) -> str:
    return "-# " + words("daily-sealed", deadline=countdown(end_of(tag.day)))


def _next_steps(words: Translator, match: Match, standing: Standing) -> list[Row]:
    share, tables = standing.share_buttons(words), standing.table_buttons(words, keep_message=True)
    if not standing.over:
        again = Button(words("button-daily-practice"), StartBattle(standing.day, False), MAIN)
        return [[*share, again, *tables]]
    looking_back = [
        Button(words("button-review"), aside(OpenReview(match.id))),
        Button(words("button-replay"), aside(ReplayStep(match.id))),
        Button(words("button-record"), SendRecord(match.id)),
    ]
    return [[*share, battle_button(words, MAIN), *tables], looking_back]
