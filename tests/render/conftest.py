import pytest

from render.renderer import Renderer


@pytest.fixture(scope="session")
def renderer():
    return Renderer()
