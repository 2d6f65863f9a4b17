"""`blightwood replay FILE`: check a record, and draw it."""

import sys
from pathlib import Path

from arena.record.audit import dice_faults, rolls, rule_differences
from arena.record.reading import Record, read_record
from arena.store.database import file_cause
from cli import refusals
from cli.text import explain
from engine.board import SIDES
from engine.rules import REVISION
from engine.saved_text import read_text
from render.pictures import Animation
from render.renderer import Renderer
from ui.i18n import Translator
from ui.views.scenes import frames

_MOST_REPORTED = 20


def replay(path: Path, words: Translator) -> int:
    """A record that can be read is always drawn, as it was played, even if it fails a check."""
    record = read_record(read_text(path))
    passed = _check(record, words)
    names = {side: (record.names[side], words(f"side-{side}")) for side in SIDES}
    gif = Renderer().render(
        Animation(list(frames(words, names, record.opening, record.turns)), motion=True)
    )
    target = path.with_suffix(".gif" if path.suffix.lower() != ".gif" else ".replay.gif")
    try:
        target.write_bytes(gif)
    except OSError as error:
        raise refusals.CannotWrite(str(target), file_cause(error)) from error
    print(words("replayed.gif", path=str(target)))
    return 0 if passed else 1


def _check(record: Record, words: Translator) -> bool:
    """Print each fault and the verdict. If any check fails, no passed check is listed."""
    faults, differences = list(dice_faults(record)), list(rule_differences(record))
    for problem in (*faults[:_MOST_REPORTED], *differences[:_MOST_REPORTED]):
        print(explain(words, problem), file=sys.stderr)
    if faults or (differences and record.rules == REVISION):
        print(words("replayed.failed", faults=len(faults) + len(differences)))
        return False
    if differences:
        print(words("replayed.older", old=record.rules, new=REVISION))
    else:
        print(words("replayed.rules", turns=len(record.turns)))
    if record.first_fixed:
        print(words("replayed.first-fixed"))
    if record.seed is None:
        print(words("replayed.no-seed"))
    else:
        print(words("replayed.dice", rolls=len(rolls(record)), hash=record.dice_hash))
    return True
