"""`referee`, `think` and `analyse`."""

import json
import random

import pytest

import bot

CASES = bot.HOME.parent / "shared" / "cases" / "turns.jsonl"
LINE = {
    "id": "x",
    "turn": "south",
    "units": [
        {"kind": "knight", "side": "south", "at": "f4"},
        {"kind": "knight", "side": "north", "at": "f6"},
        {"kind": "cannon", "side": "south", "at": "c3", "rest": 1},
    ],
    "actor": "f4",
    "actions": [{"move": "f5"}, {"attack": "f6"}, {"face": "W"}],
}


def ask(blightwood, lines, *command):
    result = blightwood(*(command or ["referee"]), stdin="\n".join(map(json.dumps, lines)).encode())
    assert (result.code, result.err) == (0, "")
    return [json.loads(line) for line in result.out.splitlines()]


def unordered(value):
    if isinstance(value, dict):
        return sorted((key, unordered(item)) for key, item in value.items() if item != [])
    return sorted(map(repr, map(unordered, value))) if isinstance(value, list) else value


@pytest.mark.skipif(
    not CASES.exists(), reason="the outside engine's turns are not beside this clone"
)
def test_every_turn_gets_the_outside_engines_answer(blightwood):
    cases = [json.loads(line) for line in CASES.read_text().splitlines()]
    cases += [c | {"blocked": c["blocked"] + c["no_roll"]} for c in cases if "no_roll" in c]
    assert len(cases) > 1500
    for case, answer in zip(cases, ask(blightwood, cases), strict=True):
        for key, expected in case["expect"].items():
            assert unordered(answer[key]) == unordered(expected), (case["id"], key)


def test_a_turn_with_defaults_a_block_and_a_pass(blightwood):
    lines = [LINE, LINE | {"blocked": ["f6"]}, LINE | {"actor": None, "actions": [], "passes": 5}]
    hit, blocked, passed = ask(blightwood, lines)
    assert unordered(hit["after"]) == unordered(
        [
            {"kind": "knight", "side": "south", "at": "f5", "facing": "W", "hp": 50, "rest": 1},
            {"kind": "knight", "side": "north", "at": "f6", "facing": "S", "hp": 33, "rest": 0},
            {"kind": "cannon", "side": "south", "at": "c3", "hp": 56, "rest": 0},
        ]
    )
    assert sorted(hit["aims"]) == ["e4", "f3", "f5", "g4"]
    assert [unit["hp"] for unit in blocked["after"] if unit["at"] == "f6"] == [50]
    assert (passed["moves"], passed["passes"], passed["outcome"]) == ([], 6, "draw")


def with_unit(**fields):
    return {"units": [LINE["units"][0] | fields, *LINE["units"][1:]]}


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"actor": "f6", "actions": []}, "enemy's"),
        ({"actor": "c3", "actions": []}, "resting"),
        ({"actor": None}, "no actor"),
        ({"actions": [{"face": "N"}, {"move": "f5"}]}, "after the turn"),
        ({"actions": [{"attack": None}]}, "needs a target"),
        ({"actions": [{"move": "f5", "face": "N"}]}, "move | attack | face"),
        ({"actions": [{"dance": 1}]}, "move | attack | face"),
        ({"units": LINE["units"][:1]}, "already over"),
        ({"turn": "east"}, "turn"),
        ({"quiet": -1}, "quiet"),
        (with_unit(kind="priest") | {"actions": [{"attack": "f4"}]}, "takes no aim"),
        (with_unit(kind="dragon"), "dragon"),
        (with_unit(at="f6"), "share f6"),
        (with_unit(at="a1"), "no tile"),
        (with_unit(hp=0), "1 to 50"),
        (with_unit(focus=["f6"]), "focuses"),
    ],
)
def test_a_wrong_line_gets_its_error_and_the_next_is_still_read(blightwood, change, words):
    wrong, right = ask(blightwood, [LINE | change, LINE])
    assert wrong.keys() == {"id", "error"} and wrong["id"] == "x" and words in wrong["error"]
    assert "after" in right


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_junk_blank_and_endless_lines_in_any_encoding(blightwood, encoding):
    lines = [json.dumps(LINE), "", " ", "[1]", "{", "[" * 5000, "x" * 300_000, '{"id": "\\ud800"}']
    out = blightwood("referee", stdin="\r\n".join([*lines, lines[0]]).encode(encoding)).out
    answers = [json.loads(line) for line in out.splitlines()]
    assert [answer["id"] for answer in answers] == ["x", None, None, None, None, None, "x"]
    assert "limit" in answers[4]["error"]


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "master"])
def test_an_answer_of_think_is_a_legal_referee_line(blightwood, level):
    lines = [
        LINE,
        LINE | {"turn": "north"},
        LINE | with_unit(rest=1),
        LINE | with_unit(kind="golem"),
    ]
    plans = ask(blightwood, lines, "think", "--level", level, "--seed", "3")
    assert plans == ask(blightwood, lines, "think", "--level", level, "--seed", "3")
    assert plans[2] == {"id": "x", "actor": None, "actions": []}
    merged = [line | plan for line, plan in zip(lines, plans, strict=True)]
    assert not [answer for answer in ask(blightwood, merged) if "error" in answer]


def shouted(value):
    if isinstance(value, dict):
        return {key.upper(): shouted(item) for key, item in value.items()}
    return list(map(shouted, value)) if isinstance(value, list) else value


@pytest.mark.parametrize("command", ["referee", "think"])
def test_the_case_of_a_key_or_a_word_does_not_matter(blightwood, command):
    line = LINE | with_unit(hp=7, facing="E") | {"blocked": ["f6"], "passes": 2}
    typed = line | with_unit(hp=7, facing="e", kind="Knight", side="SOUTH") | {"turn": "South"}
    clean, *others = ask(blightwood, [line, shouted(line), typed], command)
    assert others == [clean, clean] and not clean.keys() & {"error", "ignored"}


@pytest.mark.parametrize("command", ["referee", "think", "analyse"])
def test_other_keys_change_nothing_and_are_listed(blightwood, command):
    actions = [{"move": "f5", "why": "closer"}, *LINE["actions"][1:]]
    noisy = {"Turn": "north"} | LINE | with_unit(health=1) | {"actions": actions, "block": ["f6"]}
    clean, answer = ask(blightwood, [LINE, noisy], command)
    assert answer == clean | {"ignored": ["Turn", "health", "why", "block"]}


def test_an_id_of_any_depth_gets_an_answer(blightwood):
    depths = [1, 499, 501, *range(900, 1010), 30_000]
    lines = [json.dumps(LINE).replace('"x"', "[" * depth + "]" * depth) for depth in depths]
    out = blightwood("referee", stdin="\n".join(lines).encode()).out
    answers = [json.loads(line) for line in out.splitlines()]
    assert ["error" in answer for answer in answers] == [depth > 500 for depth in depths]
    assert answers[0]["id"] == [] and answers[2]["id"] is None and "1,000" in answers[2]["error"]


def mutated(value, chance):
    """The same JSON with one value, somewhere in it, replaced or left out."""
    if not isinstance(value, dict | list) or not value or chance.random() < 0.15:
        junk = [None, True, -1, 0, 7, 1.5, 10**30, "", "f5", "f6", "a1", "N", "x" * 4000, "\x1b["]
        return chance.choice([*junk, [], {}, ["f6"], [value], {"units": value}])
    copy = value.copy()
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if chance.random() < 0.2:
        del copy[key]
    else:
        copy[key] = mutated(value[key], chance)
    return copy


@pytest.mark.parametrize(("command", "count"), [("referee", 2000), ("think", 100)])
def test_any_line_gets_one_answer_or_one_short_error(blightwood, command, count):
    chance = random.Random(0)
    line = LINE | with_unit(hp=50, rest=0, facing="N", focus=[]) | {"blocked": [], "quiet": 3}
    answers = ask(blightwood, [mutated(line, chance) for _ in range(count)], command)
    errors = [answer["error"] for answer in answers if "error" in answer]
    assert len(answers) == count and count * 0.2 < len(errors) < count * 0.95
    assert not [e for e in errors if len(e) > 500 or "???" in e or not e.isprintable()]


def test_analyse_gives_the_movers_chance_and_a_legal_turn(blightwood):
    south, north, _ = LINE["units"]
    dying = {"units": [south, north | {"kind": "priest", "hp": 1}]}
    lines = [LINE, LINE | {"turn": "north"}, LINE | dying, LINE | with_unit(rest=1), {"id": 5}]
    ahead, behind, winning, waiting, wrong = answers = ask(blightwood, lines, "analyse")
    assert ahead.keys() == {"id", "chance", "actor", "actions"}
    assert 0 <= behind["chance"] < 0.5 < ahead["chance"] <= winning["chance"] == 1
    assert (waiting["actor"], waiting["actions"]) == (None, []) and 0 < waiting["chance"] <= 1
    assert wrong.keys() == {"id", "error"}
    played = ask(blightwood, [line | answer for line, answer in zip(lines, answers, strict=True)])
    assert [answer["outcome"] for answer in played[:4]] == [None, None, "south", None]


def test_a_map_lists_the_tiles_that_exist(blightwood):
    tiles = ["C3", "e4", "f4", "f5", "f6"]
    lines = [
        LINE | {"Map": tiles},
        LINE | {"map": tiles[1:]},
        LINE | {"map": [*tiles, "a1"]},
        LINE | {"map": tiles, "actions": [{"move": "g4"}]},
        LINE | {"map": []},
        LINE | {"map": "f4"},
    ]
    played, *refused = ask(blightwood, lines)
    assert sorted(played["moves"]) == sorted(played["aims"]) == ["e4", "f5"]
    assert "ignored" not in played
    for answer, words in zip(
        refused, ["c3 is not", "a1", "g4 is not", "f4 is not", "map"], strict=True
    ):
        assert words in answer["error"]
    [thought] = ask(blightwood, lines[:1], "think")
    assert "error" not in ask(blightwood, [lines[0] | thought])[0]
