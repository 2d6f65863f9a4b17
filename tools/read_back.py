"""Can a crowded board be read on a phone by someone who has only the legend?

    python -m tools.read_back draw FOLDER --seed 1
    python -m tools.read_back score FOLDER --seed 1

`draw` writes six boards, the legend, the heroes and the reader's task. The reader writes
`answers.txt` beside them. `score` makes the same boards again, so no file holds the truth.
"""

import argparse
import io
import random
from pathlib import Path

from msgspec.structs import replace
from PIL import Image

from engine import MAPS, Game, tile_name
from engine.board import DIRECTIONS, SIDES, distance
from engine.events import Hurt
from engine.maps import WHOLE_BOARD
from engine.position import Piece, Position
from render.pictures import LEGEND, Gallery, Legend
from render.renderer import Renderer
from render.scene import Danger, Scene
from tools.harness.diagrams import ROSTER, ROSTER_PATH
from ui.i18n import Languages
from ui.views.scenes import practice_names, scene_of

PHONE = 340
UNITS = 14
HOLDERS = ("spider", "countess", "crystal", "oltrodor")
SIGNS = ("rest", "poison", "paralyse", "armour", "barrier", "focus")
TASK = f"""# Read six boards

`legend.png` explains the signs, and `heroes.png` names the heroes. Look at `board1.png` to
`board6.png` as they are, without enlarging them. Each has {UNITS} units.

Write `answers.txt` in this folder, with one line for each unit: the board's number, the tile, the
side, the hero as `heroes.png` names it, the facing (N is up; `-` if it has none), its HP, and then
any of {", ".join(SIGNS)}. Leave out damage and threats. For example:

    1 f5 south knight N 33 rest poison
    1 g7 north cannon - 56
"""


def crowd(chance: random.Random, game_map) -> Game:
    """Units packed round one tile, with a holder of each status among them."""
    middle = chance.choice([at for at in MAPS["glade"] if distance(at, 60) <= 1])
    tiles = sorted(game_map, key=lambda at: distance(at, middle) + 2 * chance.random())[:UNITS]
    chance.shuffle(tiles)
    others = [kind for kind in ROSTER.heroes if kind not in (*HOLDERS, "tombstone")]
    kinds = [*HOLDERS, *chance.sample(others, UNITS - len(HOLDERS))]
    heroes = {at: ROSTER.heroes[kind] for at, kind in zip(tiles, kinds, strict=True)}
    victims = [at for at in tiles[len(HOLDERS) :] if not heroes[at].inanimate]
    held = {"spider": 3, "countess": 3, "crystal": 1, "oltrodor": 3}
    pieces = [
        Piece(
            hero.id,
            SIDES[number % 2],
            tile_name(at),
            None if hero.inanimate else chance.choice(DIRECTIONS),
            chance.randint(1, hero.hp),
            chance.choice((0, 0, 1, 2)) if hero.attack else 0,
            tuple(map(tile_name, chance.sample(victims, held.get(hero.id, 0)))),
        )
        for number, (at, hero) in enumerate(heroes.items())
    ]
    return Position("south", tuple(pieces), 0, 0, tuple(map(tile_name, game_map))).to_game(ROSTER)


def scenes(words, seed: int) -> list[Scene]:
    """Four on the whole board and two on the glade, with fresh damage and with threats."""
    chance, found = random.Random(seed), []
    for game_map in [WHOLE_BOARD] * 4 + [MAPS["glade"]] * 2:
        game = crowd(chance, game_map)
        events = [Hurt(at, chance.randint(4, 28)) for at in chance.sample(sorted(game.units), 4)]
        own = [at for at, unit in game.units.items() if unit.side == "south"]
        blows = {at: chance.randint(4, 30) for at in chance.sample(own, 3)}
        dangers = {at: Danger(blow, blow >= game.units[at].hp) for at, blow in blows.items()}
        scene = scene_of(words, practice_names(words), game, game, events)
        found.append(replace(scene, dangers=dangers))
    return found


def truth(boards: list[Scene]) -> str:
    """The answers of a perfect reader."""
    lines = []
    for number, game in enumerate((scene.game for scene in boards), 1):
        for at, unit in game.units.items():
            signs = ["rest"] * bool(unit.rest) + ["focus"] * bool(game.held_by(at))
            facts = number, tile_name(at), unit.side, unit.hero.id, unit.facing or "-", unit.hp
            lines.append(" ".join(map(str, (*facts, *signs, *game.statuses(at)))))
    return "\n".join(lines)


def score(right: str, given: str) -> tuple[dict[str, tuple[int, int]], list[str]]:
    """How many of each kind of fact were read rightly, out of how many; and the wrong lines.

    A status counts if it is there or if the reader saw it, so absent ones earn nothing.
    """

    def units(text):
        return {tuple(it[:2]): it[2:] for it in map(str.split, text.lower().splitlines()) if it}

    answers, misread = units(given), []
    marks = {name: [] for name in ("sides", "heroes", "facings", "HP", "statuses")}
    for place, facts in units(right).items():
        answer = answers.get(place, [])
        for index, name in enumerate(("sides", "heroes", "facings", "HP")):
            marks[name].append(answer[index : index + 1] == [facts[index]])
        there, seen = set(facts[4:]), set(answer[4:])
        marks["statuses"] += [sign in there & seen for sign in there | seen]
        if answer[:4] != facts[:4] or there != seen:
            misread.append(f"{' '.join((*place, *facts))}, read as {' '.join(answer) or 'empty'}")
    return {name: (sum(found), len(found)) for name, found in marks.items()}, misread


def draw(words, boards: list[Scene], folder: Path) -> None:
    renderer = Renderer()
    folder.mkdir(parents=True, exist_ok=True)
    for number, scene in enumerate(boards, 1):
        image = Image.open(io.BytesIO(renderer.render(scene))).convert("RGB")
        size = PHONE, round(image.height * PHONE / image.width)
        image.resize(size, Image.Resampling.LANCZOS).save(folder / f"board{number}.png")
    legend = Legend({sign: words(f"legend.{sign}") for sign in LEGEND})
    heroes = Gallery([(hero, hero.id) for hero in ROSTER.heroes.values()])
    (folder / "legend.png").write_bytes(renderer.render(legend))
    (folder / "heroes.png").write_bytes(renderer.render(heroes))
    (folder / "task.md").write_text(TASK, "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("step", choices=("draw", "score"))
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    words = Languages(ROSTER_PATH.with_name("locales"))["en"]
    boards = scenes(words, args.seed)
    if args.step == "draw":
        draw(words, boards, args.folder)
        return
    marks, misread = score(truth(boards), (args.folder / "answers.txt").read_text("utf-8"))
    for name, (right, count) in marks.items():
        print(f"{name}: {right} of {count}, {right / count:.1%}")
    print(*misread, sep="\n")


if __name__ == "__main__":
    main()
