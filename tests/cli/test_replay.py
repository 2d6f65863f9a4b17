import re

import pytest
from PIL import Image, ImageSequence

import bot
from arena.matches import dice
from tools.harness.simulator import seeds

RECORD = (bot.HOME / "tests" / "data" / "0.1" / "record.txt").read_text()


@pytest.fixture
def check(blightwood, tmp_path):
    def run(text, encoding="utf-8"):
        (tmp_path / "match.txt").write_bytes(text.encode(encoding))
        return blightwood("replay", "match.txt")

    return run


def line_of(pattern):
    return RECORD[: re.search(pattern, RECORD).start()].count("\n") + 1


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (RECORD.replace("\n", "\r\n"), "utf-8-sig"),
        (RECORD.replace("\n", "\r\n"), "utf-16"),
        (f"ann — Today at 12:00\nlook!\n```text\n{RECORD}```\nwhat a game", "utf-8"),
        ("".join(f"> {line}  \n\n" for line in RECORD.replace(" ", "\u00a0").split("\n")), "utf-8"),
    ],
    ids=["notepad", "utf-16", "code block", "quoted"],
)
def test_a_record_as_people_save_it_reads_the_same(check, tmp_path, text, encoding):
    clean = check(RECORD), (tmp_path / "match.gif").read_bytes()
    assert clean[0].code == 0 and "All follow from the seed" in clean[0].out
    assert (check(text, encoding), (tmp_path / "match.gif").read_bytes()) == clean


def test_one_changed_roll_fails_the_check(check):
    roll = re.search(r"rolls (\d+)", RECORD)
    result = check(RECORD.replace(roll[0], f"rolls {int(roll[1]) % 100 + 1}", 1))
    assert result.code == 1
    assert f"Line {line_of('rolls')}: the record has a roll of" in result.err
    assert "fails the check" in result.out and "All follow" not in result.out


@pytest.mark.parametrize(
    ("pattern", "changed", "words"),
    [
        (r"takes \d+", "takes 1", "the rules give"),
        (r"takes \d+", "suffers", "not a phrase"),
        (r"\w+ takes", "k3 takes", "cannot happen"),
        (r"(?m)^5\. .*\n", "", 'expected turn "5.'),
        (r"seed: 0", "seed: 1", "does not have the hash"),
        (r"hash: \w", "hash: ", "cut short"),
        (r"record 1", "record 2", "Upgrade"),
        (r"hp \d+", "hp many", "1 to 999"),
        (r"Result: \w+", "Result: nobody", "the turns lead to"),
        (r"Rules: 1", "Rules: 0", "never been a revision 0"),
        (r"Rules: 1", "Rules: 99", "Upgrade"),
        (r"First: south", "First by: me", "mistyped"),
        (r"; name Cannon", "; art /cannon.svg; name Cannon", 'has no "art"'),
        (r"South: south", "South: " + "x" * 101, "longer than 100 "),
        (r"Pace: relaxed", "Pace: " + "x" * 1001, "longer than 1000 "),
        (r"hp \d+", "hp " + "9" * 1001, "longer than 1000 "),
        (r"e6 faces N;", "e6 faces N;" * 1000, "longer than 10000 "),
        (r"f4-e4", "f4-e4-" * 20 + "e4", "not a phrase"),
        (r"rolls \d+", "rolls 1000", "cannot happen"),
        (r"quiet 1", "quiet 1000", "cannot happen"),
    ],
)
def test_a_wrong_record_gets_the_line_and_the_cause(check, pattern, changed, words):
    result = check(re.sub(pattern, changed, RECORD, count=1))
    assert result.code == 1
    assert result.err.startswith(f"Line {line_of(pattern)}: ") and words in result.err
    assert "All follow" not in result.out


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "not a match record"),
        (RECORD[: RECORD.index("\n7. ")], "cut short"),
        (re.sub("Dice seed.*\n", "", RECORD), 'no "Dice seed:" line'),
        (re.sub("Hero.*\n", "", RECORD), "has no hero"),
        ("x" * 2**20 + "x", "limit"),
        (RECORD + "Hero: x\n" * 100, "more than 100 heroes"),
        (RECORD + "1. south: pass\n" * 3000, "more than 3000 turns"),
        (RECORD + "what a \x1b[2Jgame " * 300, 'Line 32: "what a  [2Jgame'),
    ],
    ids=["empty", "cut", "no seed", "no heroes", "large", "heroes", "turns", "prose"],
)
def test_what_is_no_whole_record_is_refused(check, text, words):
    result = check(text)
    assert result.code == 1 and words in result.err and len(result.err) < 500


def test_a_record_from_before_a_correction_still_draws(check, tmp_path, monkeypatch):
    monkeypatch.setattr("cli.replay.REVISION", 2)
    monkeypatch.setattr("engine.rules.rest_cost", lambda hero, **_: hero.rest + 1)
    result = check(RECORD)
    assert result.code == 0 and "the rules give" in result.err and "revision 1" in result.out
    frames = ImageSequence.Iterator(Image.open(tmp_path / "match.gif"))
    positions = sum(frame.info["duration"] >= 1000 for frame in frames)
    assert positions == len(re.findall(r"(?m)^\d+\. ", RECORD)) + 1


def test_a_first_mover_that_a_tournament_chose_is_said_and_the_rolls_are_still_checked(check):
    # This seed's roll 0 gives the first turn to north.
    seed = next(seeds("north"))
    text = RECORD[: RECORD.index("\n3. ")].replace("north wins by deaths", "running")
    text = re.sub("hash: .*", f"hash: {dice.commitment(seed)}", text)
    text = re.sub("seed: .*", f"seed: {seed.hex()}", text)
    assert "first turn to north" in check(text).err
    text = text.replace("First: south", "First: south\nFirst by: tournament")
    assert check(text).err.startswith("Line 20: the record has a roll of 83")
    result = check(text[: text.index("\n2. ")])
    assert result.code == 0 and "the first move was set beforehand" in result.out
