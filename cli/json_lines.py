"""The referee's wire format: one JSON object a line in, and one out."""

import io
import json
import sys
from collections.abc import Callable, Iterator, Mapping
from typing import Any, Final

import msgspec

from cli import refusals
from cli.text import explain
from engine import Refusal
from ui.i18n import Translator

LINE_LIMIT: Final = 64 * 1024
ID_LIMIT: Final = 1000
"""In bytes of JSON. It also keeps an id from being nested too deep to write back."""

Line = dict[str, Any]
Shape = Mapping[str, "Shape | Callable[[str], str] | None"]
"""The known keys. Each has the shape of the objects in its list, or the case of its word."""

_STEP: Final[Shape] = {"move": None, "attack": None, "face": str.upper}
_UNIT: Final[Shape] = {
    **dict.fromkeys(("at", "hp", "rest", "focus")),
    "kind": str.lower,
    "side": str.lower,
    "facing": str.upper,
}
_LINE: Final[Shape] = {
    **dict.fromkeys(("id", "goal", "chapter", "map", "passes", "quiet", "actor", "blocked")),
    "turn": str.lower,
    "units": _UNIT,
    "actions": _STEP,
}


def answer_lines(words: Translator, answer: Callable[[Line], Line]) -> None:
    """Answer each line of standard input. `answer` gets only known keys, in lower case."""
    for text in _input_lines():
        name = None
        ignored: list[str] = []
        try:
            try:
                line = _known_keys(_decode(text), _LINE, ignored)
                name = _checked_id(line.get("id"))
                result = answer(line)
            except (msgspec.MsgspecError, RecursionError) as error:
                raise refusals.MalformedLine(str(error)) from error
            if ignored:
                result["ignored"] = list(dict.fromkeys(ignored))
        except Refusal as refusal:
            result = {"error": explain(words, refusal)}
        print(json.dumps({"id": name, **result}, ensure_ascii=False), flush=True)


def _decode(text: str) -> Line:
    if len(text) > LINE_LIMIT:
        raise refusals.LineTooLong(LINE_LIMIT)
    return msgspec.json.decode(text, type=Line)


def _checked_id(name: object) -> object:
    if len(msgspec.json.encode(name)) > ID_LIMIT:
        raise refusals.IdTooLong(ID_LIMIT)
    return name


def _known_keys(data: Line, shape: Shape, ignored: list[str]) -> Line:
    """Other keys are added to `ignored`. Of two spellings of one key, the last counts."""
    spellings = {key.strip().lower(): key for key in data}
    known: Line = {}
    for written, value in data.items():
        key = written.strip().lower()
        if key not in shape or spellings[key] != written:
            ignored.append(written)
            continue
        inner = shape[key]
        if isinstance(inner, Mapping) and isinstance(value, list):
            value = [_known_keys(v, inner, ignored) if isinstance(v, dict) else v for v in value]
        elif callable(inner) and isinstance(value, str):
            value = inner(value)
        known[key] = value
    return known


def _input_lines() -> Iterator[str]:
    """Lines that are not blank, in UTF-8 or UTF-16. Of one too long, only the start is kept."""
    raw = sys.stdin.buffer
    # Each line is answered as it comes, so the encoding is read from the first bytes alone.
    start = raw.peek(4)[:4] if isinstance(raw, io.BufferedReader) else b""
    stream = io.TextIOWrapper(raw, json.detect_encoding(start), errors="replace")
    while line := stream.readline(LINE_LIMIT + 1):
        tail = line
        while tail and not tail.endswith("\n"):
            tail = stream.readline(LINE_LIMIT)
        if line.strip("\ufeff \t\n"):
            yield line.lstrip("\ufeff").removesuffix("\n")
