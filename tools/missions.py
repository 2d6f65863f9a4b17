"""Check missions, store their solutions, measure how hard they are, and draw them.

python -m tools.missions check [ID...]      read the files, and replay their solutions
python -m tools.missions solve ID...        write [heroes] and [solutions] into each file
python -m tools.missions measure [ID...]    print the table of docs/developers/missions.md
python -m tools.missions draw FOLDER [ID...]
"""

import argparse
import hashlib
import json
import re
import sys
import textwrap
from pathlib import Path

from platformdirs import user_cache_path

from engine import Refusal
from engine.roster_file import dump_heroes
from missions import MissionError, read_mission
from missions.mission_file import SHIPPED
from missions.play import has_won, replay, write_line
from render.renderer import Renderer
from render.scene import Scene
from tools.mission_trials import Trials

CACHE = user_cache_path("blightwood") / "missions"
HEADER = (
    "| mission | goal | turns | idea | best | blue button | without the idea |\n|-|-|-|-|-|-|-|"
)


def faults(mission):
    """What keeps the mission's stored solutions from showing that it can be won."""
    for number, choice in enumerate(mission.choices()):
        name = " ".join(choice) or "line"
        try:
            game = list(replay(mission.start(choice), mission.solutions.get(choice, "")))
        except (Refusal, KeyError, ValueError) as error:
            yield f"the solution '{name}' cannot be played: {error}"
            continue
        if not game or not has_won(game[-1].after):
            yield f"no winning solution '{name}' is stored"
        elif number == 0 and not all(mission.stars_won(game[-1].after)):
            yield f"the solution '{name}' does not win every star"


def solve(path, tries):
    """Rewrite the file's last two sections. A solution that is there serves as an opening."""
    mission = read_mission(path)
    trials, lines = Trials(mission), {}
    for choice in mission.choices():
        if game := trials.solution(choice, tries):
            lines[" ".join(choice) or "line"] = write_line(game)
        elif choice in mission.solutions:
            lines[" ".join(choice) or "line"] = mission.solutions[choice]
    heroes = json.loads(dump_heroes(mission.roster))["heroes"]
    written = path.read_text(encoding="utf-8")
    text = re.sub(r"(?ms)^\[(heroes|solutions)\]$.*?(?=^\[|\Z)", "", written).rstrip()
    text += "\n\n[heroes]\n"
    text += "".join(f"{k}: {json.dumps(v, separators=(',', ':'))}\n" for k, v in heroes.items())
    text += "\n[solutions]\n"
    for name, line in lines.items():
        wrapped = textwrap.fill(
            f"{name}: {line}", 100, subsequent_indent="  ", break_on_hyphens=False
        )
        text += f"{wrapped}\n"
    path.write_text(text, encoding="utf-8")


def table_row(path, games, fresh):
    """A row is kept until anything in the mission but its story changes."""
    mission = read_mission(path)
    played = re.sub(r"(?ms)^\[[a-z]{2}\]$.*?(?=^\[|\Z)", "", path.read_text(encoding="utf-8"))
    kept = CACHE / hashlib.sha256(f"{games} {played}".encode()).hexdigest()
    if fresh or not kept.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        kept.write_text(json.dumps(Trials(mission).measure(games)))
    best, blue, without_idea = json.loads(kept.read_text())
    goal, title = mission.default_setup.goal, mission.story("en", lambda hero: hero.name).title
    cells = [f"{mission.id} {title}", mission.kind_of_goal, goal.turns, f"`{mission.idea}`"]
    cells += [
        f"{best / games:.0%}",
        f"{blue / games:.0%}",
        f"{without_idea / max(1, games // 2):.0%}",
    ]
    return f"| {' | '.join(map(str, cells))} |"


def main(arguments=None):
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("command", choices=("check", "solve", "measure", "draw"))
    parser.add_argument(
        "words", nargs="*", metavar="ID", help="2-05, a chapter such as 2, or a file"
    )
    parser.add_argument("--games", type=int, default=20, help="for each player, or to solve")
    parser.add_argument("--fresh", action="store_true", help="measure unchanged missions again")
    options = parser.parse_args(arguments)
    if options.command == "draw" and not options.words:
        parser.error("draw needs a folder")
    folder = Path(options.words.pop(0)) if options.command == "draw" else None
    paths = []
    for word in options.words or [""]:
        found = [Path(word)] if word.endswith(".txt") else sorted(SHIPPED.glob(f"{word}*.txt"))
        paths += found or parser.error(f"there is no mission {word}")
    if options.command == "measure":
        print(HEADER)
    failed = False
    for path in paths:
        try:
            failed |= run(options, path, folder)
        except (MissionError, Refusal) as error:
            print(error, file=sys.stderr)
            failed = True
    return int(failed)


def run(options, path, folder):
    """Do the command for one mission, and say whether it has a fault."""
    if options.command == "measure":
        print(table_row(path, options.games, options.fresh), flush=True)
        return False
    if options.command == "draw":
        folder.mkdir(parents=True, exist_ok=True)
        picture = Renderer().render(Scene(read_mission(path).start()))
        (folder / f"{path.stem}.png").write_bytes(picture)
        return False
    if options.command == "solve":
        solve(path, options.games)
    found = list(faults(read_mission(path)))
    print(f"{path.name}: {'; '.join(found) or 'ok'}", flush=True)
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
