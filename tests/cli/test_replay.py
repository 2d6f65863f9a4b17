import re

import pytest
from PIL import Image

import bot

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
    ],
)
def test_a_wrong_record_gets_the_line_and_the_cause(check, pattern, changed, words):
    result = check(re.sub(pattern, changed, RECORD, count=1))
    assert result.code == 1
    assert result.err.startswith(f"Line {line_of(pattern)}: ") and words in result.err


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "not a match record"),
        (RECORD[: RECORD.index("\n7. ")], "cut short"),
        (re.sub("Dice seed.*\n", "", RECORD), 'no "Dice seed:" line'),
        (re.sub("Hero.*\n", "", RECORD), "has no hero"),
        ("x" * 2**20 + "x", "limit"),
    ],
    ids=["empty", "cut", "no seed", "no heroes", "large"],
)
def test_what_is_no_whole_record_is_refused(check, text, words):
    result = check(text)
    assert result.code == 1 and words in result.err


def test_a_record_from_before_a_correction_still_draws(check, tmp_path, monkeypatch):
    monkeypatch.setattr("cli.replay.REVISION", 2)
    monkeypatch.setattr("engine.rules.rest_cost", lambda hero, **_: hero.rest + 1)
    result = check(RECORD)
    assert result.code == 0 and "the rules give" in result.err and "revision 1" in result.out
    assert (
        Image.open(tmp_path / "match.gif").n_frames == len(re.findall(r"(?m)^\d+\. ", RECORD)) + 1
    )
