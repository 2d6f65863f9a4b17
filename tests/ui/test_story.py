"""The turn's story, alt text and previews as plain values."""

import random
import re
from fractions import Fraction
from pathlib import Path

import pytest
from msgspec.structs import replace

import bot
from engine import MAPS, TILES, Map, Refusal, apply, new_game
from engine import events as ev
from engine.board import SIDES
from engine.forecast import forecast, strikes
from tools.harness.diagrams import ROSTER, action, diagram, record, scene
from tools.harness.playing import eager_action
from ui.i18n import Languages, emoji_key
from ui.message import Button, Menu, Message
from ui.parsing.directions import read_direction
from ui.routes import Cancel
from ui.text import clip, length
from ui.views import preview_text, suggestions
from ui.views.narration import tell
from ui.views.position import alt_text, in_words


@pytest.fixture
def languages():
    return Languages(Path(bot.HOME, "locales"))


@pytest.mark.parametrize(
    ("field", "details", "script", "english", "russian"),
    [
        (
            "f g\n6 knight knight\n4 Mage .",
            {"hp": {"g6": 5}},
            "f4xf6",
            "kills Knight g6 with 11, hits Knight f6 for 11.",
            "убивает Рыцаря g6 ударом на 11, бьёт Рыцаря f6 на 11.",
        ),
        (
            "f g\n6 countess countess\n4 Mage .",
            {"focus": {"g6": "a3"}},
            "f4xf6",
            "f6 for 15, Dead Countess g6 for 15 (focus broken).",
            "f6 на 15, Мёртвую Графиню g6 на 15 (фокусировка сбита).",
        ),
        (
            "f g\n4 Knight Crystal",
            {"focus": {"g4": "f4"}},
            "f4-f5",
            "; Knight f4 leaves the barrier",
            "; Рыцарь f4 теряет Барьер",
        ),
        (
            "f g\n6 knight Knight\n4 Mage .",
            {},
            "f4xf6",
            "f6 for 11, Knight g6 for 11 (friendly fire).",
            "f6 на 11, Рыцаря g6 на 11 (по своим).",
        ),
        ("f\n5 golem\n4 Berserker", {}, "f4xf5", "for 22 (+1 rest).", "на 22 (отдых +1)."),
        (
            "f\n6 mage\n5 knight\n4 Spider",
            {"hp": {"f5": 6}},
            "f4x end",
            "Spider f4 poisons Knight f5 for 5, Mage f6 for 8.",
            "f4 отравляет Рыцаря f5 на 5, Мага f6 на 8.",
        ),
        ("f\n5 mage\n4 Spider", {"hp": {"f5": 1}}, "f4x end", "poisons Mage f5.", "Мага f5."),
        (
            "e f g\n6 golem golem golem\n4 Spider Cannon .",
            {"focus": {"e4": "e6 f6 g6"}},
            "f4xf6",
            "Golem f6 for 30 (poison takes 4); poison takes 4 from Golem e6, 4 from Golem g6.",
            "f6 на 30 (яд отнимает 4); яд отнимает 4 у Голема e6, 4 у Голема g6.",
        ),
    ],
)
def test_each_clause_says_which_unit(languages, field, details, script, english, russian):
    game = scene(field, **details)
    _, events = record(game, script)
    assert english in tell(languages["en"], game, events)
    assert russian in tell(languages["ru"], game, events)


@pytest.mark.parametrize("seed", range(3))
def test_a_story_names_each_victim_once_and_leaves_none_out(languages, seed):
    chance, named = random.Random(seed), 0
    game = new_game(ROSTER, ROSTER.armies["classic"], ROSTER.armies["coven"], "south")
    while not game.outcome and game.number < 60:
        before, events = game, []
        while not game.outcome and game.number == before.number:
            game, happened = apply(
                game, eager_action(game, chance), lambda *_: chance.randint(1, 100)
            )
            events += happened
        story = tell(languages["en"], before, events)
        for then, event in ev.unfold(before, events):
            if isinstance(event, ev.Hurt | ev.Blocked | ev.Held | ev.Died):
                victim = then.units[event.at]
                if then.actor != victim.at and victim.side != before.turn:
                    named += 1
                    assert len(re.findall(rf"{languages['en'].unit(victim)}\b", story)) == 1, story
    assert named > 20


def test_russian_alt_text_is_russian(languages):
    game = diagram("f\n6 cannon\n4 Countess", rest={"f4": 2})
    assert alt_text(languages["ru"], game) == (
        "Поле боя, ход 1. Юг: Мёртвая Графиня f4, жизнь 35, смотрит на север, отдых 2."
        " Север: Пушка f6, жизнь 56."
    )


def test_a_long_story_drops_its_emojis_and_none_is_cut_in_half(languages):
    languages.emojis |= {
        emoji_key(hero, side): f"<:{hero.id}:{10**18}>"
        for hero in ROSTER.heroes.values()
        for side in SIDES
    }
    game = diagram("f\n9 knight\n4 Knight")
    short = record(game, "f4-f5 end")[1]
    long = record(game, "f4-f5 end f9-f8 end f5-f4 end f8-f9 end " * 4)[1]
    assert "<:knight:" in tell(languages["ru"], game, short)
    assert "<:" not in tell(languages["ru"], game, long)
    assert clip(f"hits <:knight:{10**18}>", 20) == "hits …"


def test_a_message_can_be_sent_again_without_emojis():
    button = Button("Knight f4", Cancel(), emoji="<:k:1>")
    plain = Message("<:k:1> Knight f4", rows=[[button], Menu("", [button])]).without_emojis()
    bare = Button("Knight f4", Cancel())
    assert plain == Message("Knight f4", rows=[[bare], Menu("", [bare])])
    standard = Message("✅ Safe", rows=((Button("↑ N", Cancel(), emoji="🛡️"),), Menu("", (bare,))))
    assert standard.without_emojis() is standard


def test_the_chance_of_a_win_counts_every_roll(languages):
    game = diagram("e f g\n5 knight> Assassin archer^", hp={"e5": 1, "g5": 1})
    seen = forecast(game, [action("f5x")])
    chances = [result.chance for result in seen.results() if result.game.outcome]
    assert chances == [Fraction(20 * 55, 100 * 100)] and sum(r.chance for r in seen.results()) == 1
    assert "🏆 11% chance to win the match" in preview_text.in_full(languages["en"], seen)


def test_a_unit_that_kills_itself_is_promised_no_rest(languages):
    seen = forecast(scene("f\n4 Mage", hp={"f4": 1}), [action("f4xf4")])
    assert "rest" not in " ".join(preview_text.in_full(languages["en"], seen))


def test_a_button_names_the_status_of_a_crowd(languages):
    seen = forecast(diagram("e f g\n6 . golem .\n5 Mage Countess mage"), [action("f5x")])
    assert preview_text.as_button(languages["en"], seen) == "paralysed: ⚠e5 g5 f6"


def brawls(chance):
    """Weak units at close quarters, so that blows often kill and may end the match."""
    kinds = ["knight", "assassin", "archer", "lancer", "berserker", "mage", "countess"]
    for _ in range(60):
        tiles = chance.sample([file + rank for file in "efg" for rank in "567"], 4)
        cells = [chance.choice(kinds) + chance.choice("^>v<") for _ in tiles]
        south = chance.randint(1, 3)
        extra = dict(zip(tiles, [*map(str.capitalize, cells[:south]), *cells[south:]], strict=True))
        yield diagram("f\n1 .", extra=extra, hp={tile: chance.randint(1, 25) for tile in tiles})


def test_no_wording_promises_what_the_dice_can_deny(languages):
    words, doubtful = languages["en"], 0
    for game in brawls(random.Random(4)):
        for way in strikes(game, game.ready()[0].at)[:6]:
            blocked = game
            for step in way.activation:
                blocked, _ = apply(blocked, step, lambda tile, chance: 1)
            wordings = [
                "\n".join(preview_text.in_full(words, way)),
                " · ".join(preview_text.as_option(words, way)),
                preview_text.as_choice(words, way, way.aim, signed=True),
                preview_text.as_button(words, way),
                preview_text.with_odds(words, way),
            ]
            assert not any(impact.block and impact.loses_focus for impact in way.impacts)
            certain = [i for i in way.impacts if i.dies and i.unit.at not in blocked.units]
            for text in wordings if way.blockable else ():
                doubtful += 1
                assert "%" in text, text
                assert len(re.findall(r"dies(?! unless)|☠(?!\?)", text)) <= len(certain), text
                assert blocked.outcome or "wins the match" not in text, text
                assert not re.search(r"\+1 rest(?! unless)", text) or len(way.impacts) > 1, text
            assert length(wordings[3]) <= 80
    assert doubtful > 300


@pytest.mark.parametrize(
    ("typed", "plain", "flipped"),
    [
        ("N", "N", "N"),
        ("w", "W", "W"),
        ("south", "S", "S"),
        ("в", "E", "E"),
        ("up", "N", "S"),
        ("←", "W", "E"),
        ("вправо", "E", "W"),
    ],
)
def test_only_words_of_the_screen_follow_a_flipped_board(languages, typed, plain, flipped):
    assert read_direction(languages, languages["ru"], typed) == plain
    assert read_direction(languages, languages["ru"], typed, flipped=True) == flipped


@pytest.mark.parametrize("code", ["en", "ru"])
@pytest.mark.parametrize("flipped", [False, True])
def test_a_pasted_suggestion_means_its_own_direction(languages, code, flipped):
    for way, label in suggestions.directions(languages[code], flipped=flipped):
        assert read_direction(languages, languages[code], label, flipped=flipped) == way


def test_a_bad_direction_is_explained_for_the_users_own_picture(languages):
    with pytest.raises(Refusal) as raised:
        read_direction(languages, languages["en"], "sideways", flipped=True)
    assert "S (up)" in languages["en"].refusal(raised.value)


def test_a_status_and_what_follows_from_it_do_not_run_together(languages):
    game = diagram("f g\n6 countess .\n4 Khardhun Knight", focus={"f6": "g4"})
    seen = forecast(game, [action("f4xf6")])
    assert preview_text.as_button(languages["en"], seen).endswith("paralysed (loses focus)")
    assert preview_text.as_button(languages["ru"], seen).endswith("паралич (потеряет фокусировку)")


def test_a_button_sums_up_a_crowd_by_side(languages):
    game = scene("e f g\n6 mage mage mage\n5 Mage Golem mage", hp={"e6": 1})
    seen = forecast(game, [action("f5x")])
    assert preview_text.as_button(languages["en"], seen) == "4 enemies −50 (1 dies), ⚠1 ally −15"
    assert preview_text.as_button(languages["ru"], seen) == "4 врага −50 (1 гибнет), ⚠1 свой −15"


def test_alt_text_says_who_is_focusing_and_on_whom(languages):
    game = diagram("f\n9 mage\n6 knight\n4 Countess", focus={"f4": "f6"})
    assert "Dead Countess f4 35 HP north focusing on f6" in alt_text(languages["en"], game)
    assert "фокусировка на f6" in alt_text(languages["ru"], game)


@pytest.mark.parametrize(
    ("tiles", "said"),
    [
        (MAPS["glade"], "The map is c–i by 3–9, without c3 i3 c9 i9."),
        ([TILES[name] for name in ("f4", "f5", "f6")], "The map is f by 4–6."),
        ([TILES[name] for name in ("f4", "f6", "h6")], "The map has only the tiles f4 f6 h6."),
    ],
)
def test_a_position_in_words_tells_its_map(languages, tiles, said):
    game = replace(diagram("f\n6 knight\n4 Knight"), map=Map.of(tiles))
    assert said in alt_text(languages["en"], game)
    assert in_words(languages["en"], game)[0] == said
