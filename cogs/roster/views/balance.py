"""A balance test's progress and its result."""

from typing import Final

from arena.rosters.balance import BalanceTest, Estimate, HeroScores, Scores, Verdict
from cogs.roster.model import Proposal
from cogs.roster.routes import MeasureDraft, StopMeasuring
from cogs.roster.views.draft import publish_button
from cogs.roster.views.listing import listing
from engine.roster import Hero
from render.rosters import Balance, BalanceEntry, Interval, Tone
from ui.i18n import Translator
from ui.message import MAIN, Attachment, Button, Message
from ui.text import countdown, lines

_BAR: Final = 10
_HEROES_A_PICTURE: Final = 4
_MOST_PICTURES: Final = 9
_TONES: Final[dict[Verdict, Tone]] = {
    "too-strong": "bad",
    "too-weak": "bad",
    "stronger": "warning",
    "weaker": "warning",
    "unchanged": "good",
    "fair": "good",
    "too-few": "plain",
}


def progress(words: Translator, test: BalanceTest, until: float) -> Message:
    games = min(each.games for each in test.scores.values())
    bar = ("▰" * int(_BAR * test.progress)).ljust(_BAR, "▱")
    text = words("roster-balance", bar=bar, games=games, goal=test.goal, when=countdown(until))
    return Message(text, rows=[[Button(words("button-stop-balance"), StopMeasuring())]])


def over(words: Translator) -> Message:
    again = Button(words("button-test-balance"), MeasureDraft(), MAIN)
    return Message(words("roster-balance.over"), rows=[[again]])


def result(words: Translator, proposal: Proposal, test: BalanceTest) -> Message:
    """The heroes that need attention come first."""
    order = list(_TONES)
    scored = sorted(test.scores.items(), key=lambda each: order.index(each[1].verdict))
    heroes = [(proposal.new.heroes[kind], scores) for kind, scores in scored]
    size = max(_HEROES_A_PICTURE, -(-len(heroes) // _MOST_PICTURES))
    files = [
        Attachment(
            f"balance{start // size + 1}.png",
            Balance(words("roster-balance.title"), [_entry(words, *each) for each in page]),
            lines(*(_line(words, *each) for each in page)),
        )
        for start in range(0, len(heroes), size)
        if (page := heroes[start : start + size])
    ]
    return listing(
        words,
        words("roster-balance.result"),
        [f"• {_line(words, *each)}" for each in heroes],
        foot=words("roster-balance.method"),
        files=files,
        rows=[[publish_button(words, proposal)]] if proposal.old != proposal.new else [],
    )


def _line(words: Translator, hero: Hero, scores: HeroScores) -> str:
    def told(when: str, games: Scores | None) -> str:
        if (estimate := Estimate.of(games or ())) is None:
            return ""
        shares = {name: round(100 * getattr(estimate, name)) for name in ("share", "low", "high")}
        return words(f"roster-score.{when}", games=estimate.games, **shares)

    verdict = f"{words.hero(hero)}: {words(f'roster-verdict.{scores.verdict}')}."
    return " ".join(
        filter(None, [verdict, told("before", scores.before), told("after", scores.after)])
    )


def _entry(words: Translator, hero: Hero, scores: HeroScores) -> BalanceEntry:
    def interval(when: str, games: Scores | None) -> Interval | None:
        estimate, label = Estimate.of(games or ()), words(f"roster-balance.{when}")
        return Interval(label, estimate.share, estimate.low, estimate.high) if estimate else None

    return BalanceEntry(
        hero,
        words.hero(hero),
        words(f"roster-verdict.{scores.verdict}"),
        _TONES[scores.verdict],
        interval("before", scores.before),
        interval("after", scores.after),
    )
