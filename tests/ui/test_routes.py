"""Every route, with seeded random ids. New routes are found without being listed."""

import random
import re
import subprocess
import sys
from datetime import date

import pytest
from msgspec import inspect

import bot
from tests.ui.route_kinds import route_kinds
from ui.refusals import UnknownControl

each_route = pytest.mark.parametrize("kind", route_kinds(), ids=lambda kind: kind.tag())
TEXTS = ["", "0", "knight", "m60a71", "a", "m2", "-3", "p17", "r12.37", "▶", "Старая гвардия"]
JUNK = [*TEXTS, "-1", "1", "121", "9" * 30, "1.5", "1e3", "nan", "null", "true", " 1", "٣", "\n"]


def value_for(field, chance, last):
    match field:
        case inspect.UnionType(types=types):
            value = value_for(chance.choice(types), chance, last)
            # 0 is how None is written, so such a field has no 0 of its own.
            return None if field.includes_none and value in (0, "0") else value
        case inspect.NoneType():
            return None
        case inspect.BoolType():
            return chance.random() < 0.5
        case inspect.LiteralType(values=values):
            return chance.choice(values)
        case inspect.IntType(ge=low, le=high, lt=above):
            assert low is not None and (high or above), "a number in a route needs its limits"
            high = high or above - 1
            return chance.choice([low, high, chance.randint(low, min(high, 200))])
        case inspect.StrType(pattern=pattern):
            texts = [*TEXTS, "a: b:c"] if last else TEXTS
            return chance.choice([text for text in texts if re.search(pattern or "", text)])
        case inspect.DateType():
            return date.fromordinal(chance.randint(1, date.max.toordinal()))
    raise AssertionError(f"teach this test to make a {field}")


def any_route(kind, chance):
    fields = inspect.type_info(kind).fields
    return kind(*(value_for(field.type, chance, field is fields[-1]) for field in fields))


def test_no_two_routes_share_a_tag():
    tags = [kind.tag() for kind in route_kinds()]
    assert len(tags) == len(set(tags)) >= 42 and not [tag for tag in tags if ":" in tag]


@each_route
def test_a_route_comes_back_from_its_id(kind):
    chance = random.Random(0)
    for _ in range(50):
        route = any_route(kind, chance)
        assert kind.parse(route.id) == route and len(route.id) <= 100


@each_route
def test_a_forged_id_is_refused_or_is_a_sound_route(kind):
    chance, refused = random.Random(0), 0
    for _ in range(200):
        parts = any_route(kind, chance).id.split(":")
        start = chance.randrange(len(parts) + 1)
        parts[start : start + chance.randrange(3)] = chance.choices(JUNK, k=chance.randrange(3))
        try:
            route = kind.parse(":".join(parts))
        except UnknownControl:
            refused += 1
        else:
            assert kind.parse(route.id) == route
    assert refused


def test_mypy_rejects_swapped_fields():
    program = (
        "from arena.matches.model import Version\n"
        "from ui.routes.turns import ActivationCode, GameRef, Preview\n"
        "Preview(GameRef('1'), Version(2), 49, ActivationCode('m60'))\n"
        "Preview(Version(2), GameRef('1'), 49, ActivationCode('m60'))\n"
    )
    command = [sys.executable, "-m", "mypy", "--config-file=", "--follow-imports=silent"]
    result = subprocess.run([*command, "-c", program], cwd=bot.HOME, capture_output=True, text=True)
    assert re.findall(r"<string>:(\d+): error: Argument (\d)", result.stdout) == [
        ("4", "1"),
        ("4", "2"),
    ]
