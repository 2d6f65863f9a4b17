"""The drawing process, for real. With the painter's own renderer broken, only it can answer."""

import asyncio
import os
import signal
from functools import partial
from unittest import mock

import pytest
from msgspec.structs import replace

from bot import HOME
from engine import TILES, Move, preset_game
from engine.refusals import TooFar
from render.painter import Painter
from render.pictures import Animation, Emoji, Gallery, Legend
from render.scene import Scene
from ui.i18n import Languages, emoji_key
from ui.routes.turns import match_ref
from ui.views.panel import Panel, Stage
from ui.views.panel_menu import choices
from ui.views.panel_preview import preview

SCENES = [Scene(preset_game(army)) for army in ("classic", "skirmish", "coven")]


@pytest.fixture
def expected(renderer):
    return list(map(renderer.render, SCENES))


@pytest.fixture
async def painter():
    painter = Painter()
    painter.start_worker()
    yield painter
    painter.close()
    await painter._pictures.wait_closed()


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
        assert (await painter.draw(Animation([(SCENES[0], 100)]))).startswith(b"GIF")


@pytest.mark.parametrize(
    ("blow", "logged"),
    [(signal.SIGKILL, "ended with status -9"), (signal.SIGSTOP, "ran out of time")],
)
async def test_a_dead_or_hung_worker_loses_no_picture(painter, expected, caplog, blow, logged):
    await painter.draw(SCENES[0])
    [process] = painter._pictures.processes
    process.transport.send_signal(blow)
    with mock.patch.object(painter._pictures, "_seconds", 0.1 if blow == signal.SIGSTOP else 60):
        assert await painter.draw(SCENES[0]) == expected[0]
    assert f"the drawing process {logged}" in caplog.text
    assert process.transport.get_returncode() == -signal.SIGKILL
    with only_the_worker(painter):
        assert await asyncio.gather(*map(painter.draw, SCENES)) == expected


async def test_a_fault_in_a_picture_is_raised_in_the_bot_and_the_worker_goes_on(painter, expected):
    with pytest.raises(KeyError):
        await painter.draw(Legend({}))
    started = list(painter._pictures.processes)
    with only_the_worker(painter):
        assert await painter.draw(SCENES[1]) == expected[1]
    assert painter._pictures.processes == started


async def test_a_live_match_waits_behind_one_of_many_private_ones(painter):
    done = []

    async def note(name, work):
        await work
        done.append(name)

    for ask in (partial(painter.draw, SCENES[0]), partial(painter.compose, int)):
        done.clear()
        private = [note("private", ask(unhurried=True)) for _ in range(10)]
        await asyncio.gather(*private, note("live", ask()))
        assert done.index("live") <= 1


async def test_the_worker_makes_a_panel_in_the_users_language_with_the_bots_emojis(painter):
    languages, game = Languages(HOME / "locales"), SCENES[1].game
    knight = game.units[TILES["f4"]]
    languages.emojis[emoji_key(knight.hero, "south")] = "<:knight:1>"
    panel = Panel(languages["ru"], Stage(Scene(game), match_ref(1)), knight.at)
    assert await painter.compose(os.getpid) != os.getpid()
    made = await painter.compose(partial(choices, panel))
    assert made == choices(panel) and "<:knight:1> Рыцарь" in made.text
    with pytest.raises(TooFar) as refused:
        await painter.compose(partial(preview, panel, (Move(knight.at, TILES["f10"]),)))
    assert vars(refused.value) == {"unit": knight, "to": TILES["f10"], "steps": 6, "limit": 3}


async def test_the_panel_of_a_hero_that_reaches_everywhere_holds_up_no_board(painter):
    def is_slow(hero):
        game, at = SCENES[1].game, TILES["f4"]
        game = replace(game, units={**game.units, at: replace(game.units[at], hero=hero)})
        return Panel(words, Stage(Scene(game), match_ref(1)), at).is_slow

    words, heroes = Languages(HOME / "locales")["en"], SCENES[1].game.roster.heroes
    assert not any(map(is_slow, heroes.values())) and is_slow(replace(heroes["mage"], move=20))
    assert await painter.compose(os.getpid, slow=True) == os.getpid()
