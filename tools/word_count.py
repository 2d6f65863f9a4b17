"""How many words a turn by buttons shows: its board, the unit's panel and the preview.

    python -m tools.word_count [--show]
    PYTHONPATH=../other-checkout python tools/word_count.py

It plays one seeded match through the real bot in each language. The second form counts another
version's words. The printed checksum of the turns shows that the match was the same.
"""

import argparse
import asyncio
import random
import re
import tempfile
import zlib
from collections import Counter
from pathlib import Path

from msgspec.structs import astuple

from engine import Move, legal_actions, tile_name
from engine.board import distance
from engine.forecast import strikes

try:
    from tools.harness import playing, simulator
except ImportError:  # Release 0.2 has its harness among its tests.
    from tests import playing, simulator

TURNS = 60


def good_done(way):
    """The engine's own ranking of strikes differs between versions."""
    sizes = ((it.damage + it.healed + 10 * bool(it.status), way.suits(it)) for it in way.impacts)
    return sum(size if suits else -size for size, suits in sizes)


def activation_for(game, chance):
    """The best strike, or else a step toward the enemy. The computer differs between versions."""
    units = sorted(unit.at for unit in game.usable())
    ways = [(good_done(way), astuple(way)[0]) for at in units for way in strikes(game, at)]
    good, best = max(ways, key=lambda way: (way[0], code_of(way[1])), default=(0, ()))
    if good > 0:
        return best
    enemies = [at for at, unit in game.units.items() if unit.side != game.turn]
    moves = [step for at in units for step in legal_actions(game, at) if isinstance(step, Move)]
    some = chance.choices(moves, k=4) if moves else []
    return tuple(sorted(some, key=lambda move: min(distance(move.to, at) for at in enemies))[:1])


def code_of(activation):
    """As in a button's id. The project's own function has another name in 0.2."""
    steps = (
        f"m{step.to}" if isinstance(step, Move) else f"a{'' if step.aim is None else step.aim}"
        for step in activation
    )
    return "".join(steps)


def parts_of(message):
    """Its text, what its controls say, and what its menus say once they are opened."""
    menus = simulator.menus(message)
    options = [f"{it['label']} {it.get('description', '')}" for m in menus for it in m["options"]]
    return {
        "text": message.content,
        "controls": " | ".join([*simulator.labels(message), *(m["placeholder"] for m in menus)]),
        "options": " | ".join(options),
    }


def count_words(text):
    """Whatever has a letter or a digit, apart from a hero's emoji."""
    return sum(any(map(str.isalnum, word)) for word in re.sub(r"<:\w+:\d+>", "", text).split())


async def shown_in_match(folder, language, turns=TURNS):
    """The parts of each turn's three messages, and a checksum of what was played."""
    club = await simulator.Club(folder, BLIGHTWOOD_LANGUAGE=language).start()
    chance, shown, played = random.Random(0), [], []
    try:
        if language == "ru":
            club.russians |= {club.south.id, club.north.id}
        offer = await club.south.slash(
            club.channel, "challenge", opponent=club.north, army="classic"
        )
        await club.north.click(offer.response, label=simulator.labels(offer.response)[0])
        while (match := await club.match()).running and len(shown) < turns:
            user, activation = await playing.mover(club), activation_for(match.game, chance)
            at = activation[0].unit if activation else match.game.usable()[0].at
            board = club.board()
            label = next(it for it in simulator.labels(board) if it.endswith(tile_name(at)))
            parts = [parts_of(board)]
            message = (await user.click(board, label=label)).response
            parts.append(parts_of(message))
            preview = f"plan:{match.id}:{match.version}:{at}:{code_of(activation)}"
            message = (await club.forge(user, message, preview)).response
            shown.append([*parts, parts_of(message)])
            await user.click(message, custom_id=simulator.buttons(message)[0]["custom_id"])
            played += [
                *map(playing.word, activation),
                *(str(u.hp) for u in match.game.units.values()),
            ]
    finally:
        await club.stop()
    return shown, zlib.crc32(" ".join(played).encode())


def words_per_turn(shown):
    totals = Counter()
    for parts in (parts for turn in shown for parts in turn):
        totals.update({name: count_words(text) for name, text in parts.items()})
    return {name: total / len(shown) for name, total in totals.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--show", action="store_true", help="print every message too")
    show = parser.parse_args().show
    for language in ("en", "ru"):
        with tempfile.TemporaryDirectory() as folder:
            shown, checksum = asyncio.run(shown_in_match(Path(folder), language))
        for parts in (parts for turn in shown for parts in turn) if show else ():
            print(*filter(None, parts.values()), "", sep="\n")
        counts = ", ".join(f"{name} {count:.1f}" for name, count in words_per_turn(shown).items())
        print(f"{language}: {len(shown)} turns ({checksum:08x}); words a turn: {counts}")


if __name__ == "__main__":
    main()
