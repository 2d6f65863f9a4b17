"""`blightwood puzzles`."""

import json

from puzzles import GOALS, load_puzzles


def test_every_puzzle_is_a_line_that_the_referee_plays(blightwood):
    printed = blightwood("puzzles")
    assert (printed.code, printed.err) == (0, "")
    lines = [json.loads(line) for line in printed.out.splitlines()]
    assert [(line["id"], line["goal"]) for line in lines] == [
        (puzzle.number, puzzle.goal) for puzzle in load_puzzles()
    ]
    assert len(lines) >= 365 and {line["goal"] for line in lines} == set(GOALS)

    judged = blightwood("referee", stdin=printed.out.encode())
    for line, answer in zip(lines, map(json.loads, judged.out.splitlines()), strict=True):
        assert not {"error", "ignored"} & answer.keys(), answer
        if line["goal"] == "win-in-1":
            assert answer["outcome"] == "south"
        else:
            assert answer["outcome"] in (None, "south")
