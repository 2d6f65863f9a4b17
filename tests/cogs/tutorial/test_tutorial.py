"""The tutorial: played through its buttons, and each answer checked against every legal try."""

import re
from dataclasses import dataclass

import pytest

import bot
from cogs.tutorial import views as lessons
from cogs.tutorial.views import LESSONS
from engine import TILES, Attack, EndTurn, Face, Game, Move, apply, legal_actions, no_blocks
from engine.board import DIRECTIONS, distance
from engine.position import Position
from tools.harness.diagrams import ROSTER
from tools.harness.simulator import buttons, labels, menus
from ui.i18n import Languages
from ui.routes.turns import activation_code

LANGUAGES = Languages(bot.HOME / "locales")
F6, F7, F8, F10, F11, H7 = (TILES[name] for name in ("f6", "f7", "f8", "f10", "f11", "h7"))


@dataclass
class Try:
    """A whole turn, known by its actions and positions, not by the events that judges read."""

    before: Game
    start: int
    activation: tuple
    after: Game
    """With every block made."""
    unblocked: Game

    @property
    def kind(self):
        return self.before.units[self.start].hero.id

    @property
    def attack(self):
        return next((step for step in self.activation if isinstance(step, Attack)), None)

    @property
    def unit(self):
        return self.own(self.kind)

    @property
    def blocked(self):
        return enemy_hp(self.after) > enemy_hp(self.unblocked)

    def own(self, kind):
        return next(u for u in self.after.units.values() if (u.side, u.hero.id) == ("south", kind))

    def lost(self, at):
        """The HP that a unit which cannot have moved has lost."""
        now = self.after.units.get(at)
        return self.before.units[at].hp - (now.hp if now and now.side == "north" else 0)

    def dead(self, at):
        return self.lost(at) == self.before.units[at].hp


def enemy_hp(game):
    return sum(unit.hp for unit in game.units.values() if unit.side == "north")


def activations(game, at, done=()):
    """Every legal move and attack, alone and in either order, and doing neither."""
    yield done, game
    for action in legal_actions(game, at):
        if not isinstance(action, Face):
            after, _ = apply(game, action, no_blocks)
            now = action.to if isinstance(action, Move) else at
            yield from activations(after, now, (*done, action))


def tries(lesson):
    game = Position("south", lesson.pieces).to_game(ROSTER)
    for unit in game.usable():
        for activation, unblocked in activations(game, unit.at):
            end = next((step.to for step in activation if isinstance(step, Move)), unit.at)
            for finish in (*(Face(end, way) for way in DIRECTIONS), EndTurn()):
                attempt = lessons.play(game, [*activation, finish])
                yield (
                    lesson.judge(attempt),
                    Try(game, unit.at, activation, attempt.after, unblocked),
                )


def advice(holds):
    """A sentence that says what to do. It is true if some right try does that."""
    return "advice", holds


def fact(holds):
    return "fact", holds


def from_f7(t):
    return t.attack == Attack(F7, F6)


def by_the_edge(t):
    return t.kind == "mage" and distance(t.attack.aim, F11) == 1


def barrier(t):
    return t.after.has(F7, "barrier")


KNIGHT, CRYSTAL = ROSTER.heroes["knight"], ROSTER.heroes["crystal"]
GOALS = {
    "moving": lambda t: t.lost(F8) > 0,
    "facing": lambda t: t.lost(F6) > 0 and t.unit.facing == "S",
    "rest": lambda t: t.dead(F7) and t.unit.rest == 1,
    "magic": lambda t: t.dead(F11) and t.own("knight").hp == 50 and t.own("mage").hp == 30,
    "barrier": lambda t: not barrier(t),
    "paralysis": lambda t: bool(t.after.outcome) and t.after.outcome.winner == "south",
}
CLAIMS = {
    "Three steps and a blow": fact(lambda t: distance(t.start, t.unit.at) == 3 and t.lost(F8)),
    "An arrow ends the turn": fact(lambda t: t.after.turn == "north"),
    "The Priest is untouched": fact(lambda t: not t.lost(F8)),
    "A Knight hits only the tile next to it": advice(lambda t: distance(t.unit.at, F8) == 1),
    "No block from behind, and your own shield": fact(
        lambda t: from_f7(t) and not t.blocked and (t.unit.at, t.unit.facing) == (F7, "S")
    ),
    "He could block that, and did": fact(lambda t: t.blocked),
    "He starts facing south": advice(lambda t: t.before.units[F6].facing == "S" and from_f7(t)),
    "You did not attack": fact(lambda t: t.attack is None),
    "Your blow fell on an empty tile": fact(
        lambda t: t.attack and t.attack.aim not in t.before.units.keys() - {t.start}
    ),
    "Walk round to f7": advice(from_f7),
    "A good blow, but he stands south of you and you look elsewhere": fact(
        lambda t: t.lost(F6) and t.unit.at == F7 and t.unit.facing != "S"
    ),
    "Finish with ↓": advice(lambda t: t.unit.facing == "S"),
    "The Knight misses only one turn, and the Mage stays ready": fact(
        lambda t: (t.own("knight").rest, t.own("mage").rest) == (1, 0)
    ),
    "The Priest lives": fact(lambda t: not t.dead(F7)),
    "Both the Knight and the Mage can reach him": advice(lambda t: t.kind == "knight"),
    "That kills, but the Mage now misses several": fact(
        lambda t: t.dead(F7) and t.own("mage").rest > 1
    ),
    "The Knight does it for one": advice(lambda t: t.own("knight").rest == 1),
    "No block, 11 damage through 25% armour, and the cross missed": fact(
        lambda t: t.kind == "mage" and t.lost(F11) == 11 and t.own("knight").hp == KNIGHT.hp
    ),
    "He stands with his back to the edge": fact(lambda t: t.kind == "knight" and t.blocked),
    "Use the Mage": advice(lambda t: t.kind == "mage"),
    "He lives": fact(lambda t: not t.dead(F11)),
    "The Mage can move closer": advice(lambda t: by_the_edge(t) and t.attack.unit != t.start),
    "He is dead, but you burned your own Knight": fact(
        lambda t: t.dead(F11) and t.own("knight").hp < KNIGHT.hp
    ),
    "Aim beside him": advice(by_the_edge),
    "He is dead, but the Mage burned himself": fact(lambda t: t.dead(F11) and t.unit.hp < 30),
    "Cast from a tile outside the cross": advice(lambda t: distance(t.unit.at, t.attack.aim) > 1),
    "A Crystal shrugs off swords, except": fact(lambda t: CRYSTAL.inanimate and t.lost(H7)),
    "The Mage is now open": fact(lambda t: not barrier(t)),
    "The barrier took the whole blow": fact(lambda t: t.attack.aim == F7 and not t.lost(F7)),
    "The barrier stands": fact(barrier),
    "Follow the dashed line": advice(lambda t: t.attack.aim == H7),
    "Every living enemy is paralysed": fact(
        lambda t: t.after.has(F8, "paralyse") and t.after.outcome.winner == "south"
    ),
    "Poison always leaves 1 HP": fact(lambda t: t.after.units[F8].hp == 1),
    "Paralyse the Golem with the Countess": advice(lambda t: t.kind == "countess"),
    "The Golem is still free": fact(lambda t: not t.after.statuses(F8)),
    "The Countess paralyses everyone within two": advice(lambda t: distance(t.unit.at, F8) == 2),
}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_every_sentence_of_the_answer_is_true_of_every_legal_try(lesson):
    by_verdict = {}
    for verdict, attempt in tries(lesson):
        assert (verdict == "right") == bool(GOALS[lesson.name](attempt)), attempt.activation
        by_verdict.setdefault(verdict, []).append(attempt)
    for verdict, attempts in by_verdict.items():
        key = f"lesson-{lesson.name}.{verdict}"
        assert all(words.find(key) for words in LANGUAGES.values())
        for sentence in re.split(r"(?<=\.) ", LANGUAGES["en"](key)):
            [(kind, holds)] = [c for start, c in CLAIMS.items() if sentence.startswith(start)]
            if kind == "advice":
                assert any(map(holds, by_verdict["right"])), sentence
            else:
                assert [t.activation for t in attempts if not holds(t)] == [], sentence


def move(start, to):
    return Move(TILES[start], TILES[to])


def attack(start, aim=None):
    return Attack(TILES[start], aim and TILES[aim])


PLAYED = [
    # For each lesson: a mistake, words of its answer, and a right try.
    ([move("f4", "f5")], "untouched", [move("f4", "f7"), attack("f7", "f8")]),
    ([attack("e5", "e6")], "empty tile", [move("e5", "f7"), attack("f7", "f6")]),
    ([attack("h5", "g7")], "misses several", [move("f4", "f6"), attack("f6", "f7")]),
    ([attack("f10", "f11")], "can be blocked", [move("h8", "h9"), attack("h9", "g11")]),
    ([attack("f6", "f7")], "took the whole", [move("f6", "h6"), attack("h6", "h7")]),
    ([move("h4", "f6"), attack("f6")], "leaves 1 HP", [move("e4", "f6"), attack("f6")]),
]


async def press_route(club, message, start, end=""):
    """Press the first button or menu option whose id starts and ends so."""
    for button in buttons(message):
        if (own := button["custom_id"]).startswith(start) and own.endswith(end):
            return (await club.watcher.click(message, custom_id=own)).response
    for menu in menus(message):
        for value in (option["value"] for option in menu["options"]):
            if value.startswith(start):
                reply = await club.watcher.select(message, [value], custom_id=menu["custom_id"])
                return reply.response
    raise AssertionError(f"nothing leads to {start}")


async def make(club, lesson, number, activation):
    """Choose the unit, then the activation or its steps, and finish facing south if asked."""
    table = f"{-number}:0:{activation[0].unit}:"
    panel = await press_route(club, lesson, f"unit:{table}")
    whole = f"plan:{table}{activation_code(activation)}:"
    if whole not in str([buttons(panel), menus(panel)]):
        panel = await press_route(club, panel, f"plan:{table}{activation_code(activation[:1])}:")
    panel = await press_route(club, panel, whole)
    assert "Do it, continue" not in labels(panel)
    ids = [button["custom_id"] for button in buttons(panel)]
    facing = ":S" if any(own.startswith("answer") and own.endswith(":S") for own in ids) else ""
    return await press_route(club, panel, "answer:", facing)


async def test_the_tutorial_explains_mistakes_and_can_be_finished(club):
    lesson = (await club.watcher.slash(club.channel, "tutorial")).response
    assert len(PLAYED) == len(LESSONS)
    for number, (mistake, explained, right) in enumerate(PLAYED, 1):
        result = await make(club, lesson, number, mistake)
        assert "❌" in result.content and explained in result.content
        lesson = (await club.watcher.click(result, label="Try again")).response
        result = await make(club, lesson, number, right)
        assert "✅" in result.content
        assert not club.public()
        lesson = (await club.watcher.click(result, label=labels(result)[0])).response
    assert [each.level for each in await club.services.private.running(club.watcher.id)] == ["easy"]


def test_a_step_that_a_block_shuts_is_dropped_and_the_block_explained():
    actions = [attack("f10", "f11"), move("f10", "f11"), Face(F11, "S")]
    assert "can be blocked" in lessons.LessonView(ROSTER, LANGUAGES["en"], 4).answer(actions).text
