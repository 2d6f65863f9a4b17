"""Everything that `ai` offers to call has an example, and the example runs."""

import doctest
import inspect

import pytest

import ai
from ai import review

OFFERED = [getattr(module, name) for module in (ai, review) for name in module.__all__]


@pytest.mark.parametrize("function", [each for each in OFFERED if inspect.isfunction(each)])
def test_the_example_runs(function):
    [example] = doctest.DocTestFinder().find(function)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted and not failed
