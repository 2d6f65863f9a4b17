"""Everything that `ai` offers to call has an example, and the example runs."""

import doctest
import inspect
import re

import pytest

import ai
from ai import review
from tools.harness.diagrams import ROSTER_PATH

OFFERED = [getattr(module, name) for module in (ai, review) for name in module.__all__]


@pytest.mark.parametrize("function", [each for each in OFFERED if inspect.isfunction(each)])
def test_the_example_runs(function):
    [example] = doctest.DocTestFinder().find(function)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted and not failed


def test_the_manuals_example_runs(capsys):
    page = (ROSTER_PATH.parent / "docs" / "players" / "computer.md").read_text(encoding="utf-8")
    [example] = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    exec(example, {})
    assert 0.3 < float(capsys.readouterr().out.splitlines()[-1]) < 0.7
