"""Everything that `ai` offers to call has an example, and the example runs."""

import doctest
import inspect

import pytest

import ai
from tests.diagrams import ROSTER_PATH


@pytest.mark.parametrize("name", [n for n in ai.__all__ if inspect.isfunction(getattr(ai, n))])
def test_the_example_runs(name, monkeypatch):
    monkeypatch.chdir(ROSTER_PATH.parent)
    [example] = doctest.DocTestFinder().find(getattr(ai, name))
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted and not failed
