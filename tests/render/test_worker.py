"""The drawing process, for real. With the painter's own renderer broken, only it can answer."""

import asyncio
import os
import signal
from unittest import mock

import pytest

from engine import preset_game
from render import worker
from render.painter import Painter
from render.pictures import Emoji, Gallery, Legend
from render.renderer import Renderer
from render.scene import Scene

SCENES = [Scene(preset_game(army)) for army in ("classic", "skirmish", "coven")]


@pytest.fixture(scope="module")
def expected():
    return list(map(Renderer().render, SCENES))


@pytest.fixture
async def painter(monkeypatch):
    """A painter whose worker is up, with each process that it starts put in `painter.started`."""
    painter, launch = Painter(), asyncio.create_subprocess_exec
    painter.started = asyncio.Queue()

    async def noted(*command, **options):
        painter.started.put_nowait(process := await launch(*command, **options))
        return process

    monkeypatch.setattr(asyncio, "create_subprocess_exec", noted)
    monkeypatch.setattr(worker, "_RESTART_SECONDS", 0)
    painter.start_worker()
    painter.process = await painter.started.get()
    yield painter
    painter.close()
    await painter.process.wait()


def only_the_worker(painter):
    return mock.patch.object(painter._renderer, "render", side_effect=AssertionError)


async def test_each_of_many_gets_its_own_picture_even_if_another_gave_up(painter, expected):
    knight = SCENES[0].game.roster.heroes["knight"]
    with only_the_worker(painter):
        dropped = asyncio.create_task(painter.draw(Emoji(knight, "south")))
        await asyncio.sleep(0)
        dropped.cancel()
        drawings = [painter.draw(s, urgent=urgent) for urgent in (True, False) for s in SCENES]
        assert await asyncio.gather(*drawings) == expected * 2
        assert (await painter.draw(Gallery([(knight, "Рыцарь")]))).startswith(b"\x89PNG")


async def test_a_killed_worker_loses_no_picture_and_is_replaced(painter, expected, caplog):
    os.kill(painter.process.pid, signal.SIGSTOP)
    drawings = asyncio.gather(*map(painter.draw, SCENES))
    await asyncio.sleep(0)
    painter.process.kill()
    assert await drawings == expected
    painter.process = await painter.started.get()
    assert "the drawing process ended with status -9" in caplog.text
    with only_the_worker(painter):
        assert await painter.draw(SCENES[0]) == expected[0]


async def test_a_fault_in_a_picture_is_raised_in_the_bot_and_the_worker_goes_on(painter, expected):
    with pytest.raises(KeyError):
        await painter.draw(Legend({}))
    with only_the_worker(painter):
        assert await painter.draw(SCENES[1]) == expected[1]
    assert painter.started.empty()


async def test_it_ends_by_itself_when_the_bots_end_of_the_pipe_closes(painter):
    painter.process.stdin.close()
    assert await painter.process.wait() == 0
    painter.process = await painter.started.get()
