"""`blightwood missions`."""

import json


def test_every_mission_is_a_line_that_the_referee_accepts(blightwood):
    printed = blightwood("missions")
    assert (printed.code, printed.err) == (0, "")
    lines = [json.loads(line) for line in printed.out.splitlines()]
    assert [line["chapter"] for line in lines] == [1] * 8 + [2] * 8 + [3] * 8
    assert len({line["id"] for line in lines}) == 24
    assert all(line["goal"] and line["actions"] == [] for line in lines)
    assert all(unit["at"] in line["map"] for line in lines for unit in line["units"])

    judged = blightwood("referee", stdin=printed.out.encode())
    for line, answer in zip(lines, map(json.loads, judged.out.splitlines()), strict=True):
        assert not {"error", "ignored"} & answer.keys(), answer
        assert (answer["id"], answer["outcome"]) == (line["id"], None)
