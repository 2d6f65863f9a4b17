"""One costly turn of a review: what was played beside what was better, and trying it again."""

import contextlib
from collections.abc import Sequence

from msgspec.structs import replace

from ai.plan import Plan, Step
from ai.reasons import reason_for
from ai.review import TurnReview
from arena.matches.history import PlayedTurn
from arena.matches.model import Match, Version
from arena.reviews.model import play_turn, standing
from cogs.replays.routes import ReplayStep
from cogs.reviews.routes import OpenReview, ShowMistake
from cogs.reviews.views.review import better_percent, percent
from engine import Attack, Move, Refusal, Unit
from engine.danger import dangers
from engine.events import Rolled
from render.pictures import Comparison
from render.scene import Scene
from ui.i18n import Translator
from ui.message import GO, MAIN, Attachment, Button, Message
from ui.routes.turns import PickUnit, Practice
from ui.text import lines
from ui.views.narration import tell_turn, tell_unrolled, within_limit
from ui.views.panel import Stage, unit_buttons
from ui.views.position import alt_text
from ui.views.scenes import names_in, picture, said_names, scene_of, turn_scene


class MistakeView:
    def __init__(
        self,
        words: Translator,
        match: Match,
        turns: Sequence[PlayedTurn],
        mistakes: Sequence[TurnReview],
        number: int,
        flipped: bool,
    ) -> None:
        self._words = words
        self._match = match
        self._flipped = flipped
        self._mistakes = mistakes
        self._index = [each.number for each in mistakes].index(number)
        self._mistake = mistakes[self._index]
        self._opening = turns[0].before
        self._played, *self._later = (turn for turn in turns if turn.before.number >= number)
        self._ref = Practice("review", match.id, number).ref
        self._comparison = ShowMistake(match.id, number)
        self._to_overview = Button(words("button-review.back"), OpenReview(match.id))
        self.position = self._played.before

    def comparison(self, *, large: bool = False) -> Message:
        words, mistake, plan = self._words, self._mistake, self._mistake.better
        assert plan
        better = play_turn(self.position, plan.actions)
        followed = tell_turn(words, self._later[0]) if self._later else ""
        text = lines(
            self._title(),
            words("review-played", chance=percent(mistake.after_choice)),
            tell_turn(words, self._played),
            words("review-played.followed", story=followed) if followed else "",
            words("review-better", chance=better_percent(mistake)),
            tell_unrolled(words, better),
            words("review-better.why", reason=self._reason(plan)),
            self._danger_note(better),
            self._dice_note(better),
        )
        first = [Button(words("button-try-it"), PickUnit(self._ref), GO), *self._neighbours()]
        other_size = words("button-compare" if large else "button-compare.large")
        second = [
            Button(other_size, replace(self._comparison, large=not large)),
            self._to_overview,
            Button(words("button-replay"), ReplayStep(self._match.id, mistake.number)),
        ]
        return within_limit(Message(text, [self._picture(better, large=large)], [first, second]))

    def stage(self) -> Stage:
        words = self._words
        scene = scene_of(words, names_in(words, self._match), self.position)
        heading = lines(self._title(), words("review-try"))
        return Stage(replace(scene, flipped=self._flipped), self._ref, heading=heading)

    def question(self) -> Message:
        words, stage = self._words, self.stage()
        units = unit_buttons(words, self.position, self._ref, Version(0))
        back = [Button(words("button-back"), self._comparison)]
        return Message(stage.heading, [picture(words, stage.scene)], [*units, back])

    def answer(self, tried: PlayedTurn, chance: float) -> Message:
        """The verdict on a tried turn, which leaves its player this `chance`."""
        words, mistake = self._words, self._mistake
        text = lines(
            self._title(),
            tell_unrolled(words, tried),
            words(f"review-verdict.{standing(chance, mistake)}"),
            words(
                "review-chances",
                tried=percent(chance),
                played=percent(mistake.after_choice),
                better=better_percent(mistake),
            ),
            self._dice_note(tried),
        )
        buttons = [
            Button(words("button-again"), PickUnit(self._ref), MAIN),
            Button(words("button-compare"), self._comparison),
            self._to_overview,
        ]
        return Message(text, [picture(words, self._scene(tried, preview=True))], [buttons])

    def _title(self) -> str:
        words, mistake = self._words, self._mistake
        name = said_names(words, self._match)[mistake.side]
        return words(
            "review-title.turn", match=str(self._match.id), turn=str(mistake.number), name=name
        )

    def _reason(self, plan: Plan) -> str:
        """What the better turn does. Where the played one did that too, how they differ."""
        words, played = self._words, self._mistake.played
        if _activation(plan.actions) and _activation(plan.actions) == _activation(played):
            return words("review-better.facing")
        # A match from before a change of the rules may hold a turn that is now refused.
        with contextlib.suppress(Refusal):
            if reason_for(self.position, played) == plan.reason != "damages":
                return words("review-better.same-idea")
        return words(f"reason.{plan.reason.replace('_', '-')}")

    def _picture(self, better: PlayedTurn, *, large: bool) -> Attachment:
        words, scene = self._words, self._scene(better, preview=True)
        if large:
            banner = replace(scene.banners[better.before.turn], note=words("review-caption.better"))
            return picture(
                words, replace(scene, banners={**scene.banners, better.before.turn: banner})
            )
        captions = words("review-caption.played"), words("review-caption.better")
        both = Comparison(self._scene(self._played), captions[0], scene, captions[1])
        alt = alt_text(words, self.position, title=words("review-caption.alt"))
        return Attachment("comparison.png", both, alt)

    def _danger_note(self, better: PlayedTurn) -> str:
        """The units that the played turn left to be killed, if the better one leaves none."""
        exposed = _in_mortal_danger(self._played)
        if not exposed or _in_mortal_danger(better):
            return ""
        return self._words("review-better.safe", units=", ".join(map(self._words.unit, exposed)))

    def _dice_note(self, turn: PlayedTurn) -> str:
        rolled = any(isinstance(event, Rolled) for event in turn.events)
        return "-# " + self._words("review-unblocked") if rolled else ""

    def _scene(self, turn: PlayedTurn, *, preview: bool = False) -> Scene:
        scene = turn_scene(self._words, names_in(self._words, self._match), self._opening, turn)
        return replace(scene, flipped=self._flipped, preview=preview)

    def _neighbours(self) -> list[Button]:
        indexes = {"◀": self._index - 1, "▶": self._index + 1}
        return [
            Button(label, ShowMistake(self._match.id, self._mistakes[index].number))
            for label, index in indexes.items()
            if 0 <= index < len(self._mistakes)
        ]


def _activation(turn: Sequence[Step]) -> list[Move | Attack]:
    return [step for step in turn if isinstance(step, Move | Attack)]


def _in_mortal_danger(turn: PlayedTurn) -> list[Unit]:
    found = {} if turn.after.outcome else dangers(turn.after, turn.before.turn)
    return [each.unit for each in found.values() if each.can_die and not each.unit.hero.summoned]
