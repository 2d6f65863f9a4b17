"""A cell's text as the values that it means."""

import re
from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any, Final

from engine import TILES
from sheets.columns import COLUMNS, EFFECTS, NONE, Choice, Column, Kind
from sheets.files import Cell
from sheets.headings import UNITS
from sheets.problems import CellProblem
from sheets.text import fold, key, spellings

Values = dict[str, Any]
"""By column. One cell may give several, as `80/60` and `5 (teleport)` do, or none."""

_MONTH: Final = (
    "(янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек|"
    r"jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[^\W\d]*\.?"
)
# A date in a CSV file is text. `18/12/6` is not among these, and `18/12/06` is.
_DATE: Final = re.compile(
    rf"(\d\d?[-./ ]+{_MONTH}([-./ ]+\d+)?|{_MONTH}[-./ ]+\d+|\d{{4}}[-./]\d\d?[-./]\d\d?|"
    r"\d\d?[-./]\d\d?[-./](\d{4}|0\d)|\d\d\.\d\d\.\d\d|0\d[./]\d\d([./]\d\d)?|[34]\d{4})([ t].*)?"
)
_DASH: Final = "[-‐-―−]"
_ERRORS: Final = re.compile(r"#[^\s]+[!?]|#N/A|#Н/Д|#{3,}|Err:\d+")
_FIGURES: Final = ("number", "percent", "block", "power", "range")


class Unfit(Exception):
    """The cell does not hold what its column needs."""

    def __init__(self, problem: CellProblem | None = None) -> None:
        self.problem = problem


def read_cell(name: str, cell: Cell) -> Values:
    """Raises `Unfit`, with the problem."""
    column, text = COLUMNS[name], fold(cell.text).strip("'* ")
    if cell.fault or _ERRORS.fullmatch(cell.text):
        raise Unfit(cell.fault or "error")
    if column.kind in _FIGURES and _DATE.fullmatch(text):
        raise Unfit("date")
    try:
        return _READERS[column.kind](name, column, cell.text if column.kind == "text" else text)
    except Unfit as unfit:
        raise Unfit(column.kind) from unfit


def is_dash(text: str) -> bool:
    return bool(re.fullmatch(f"{_DASH}+", text))


def _is_none(text: str) -> bool:
    return bool(re.fullmatch(f"{NONE}|[xх×]", text))


def _without_units(text: str) -> str:
    def kept(word: re.Match[str]) -> str:
        return "" if any(re.fullmatch(UNITS, each) for each in spellings(word[1])) else word[0]

    return re.sub(r"([^\W\d_]+)\.?", kept, text).strip()


def _whole(column: Column, text: str, *, percent: bool = False) -> int:
    text = text.strip()
    found = re.fullmatch(
        r"\+? ?(\d{0,6}[.,]?\d{1,20}(?:e[-+]?\d\d?)?) ?(%)?", "0" if _is_none(text) else text
    )
    # `1,000` is one to some, and a thousand to others.
    if not found or (found[2] and not percent) or re.fullmatch(r"[1-9]\d*[.,]000", found[1]):
        raise Unfit
    number = Decimal(found[1].replace(",", "."))
    if percent and not found[2] and 0 < number < 1:
        number *= 100
    if not column.low <= number <= column.high or number % 1:
        raise Unfit
    return int(number)


def _number(name: str, column: Column, text: str) -> Values:
    if name == "move":
        rest, marks = re.subn(r"[(,]? ?((?:teleport|телепорт)\w*|(?<![^\W\d])[tт]\b)\)?", "", text)
        if marks:
            return {name: _whole(column, _without_units(rest)), "teleports": True}
    return {name: _whole(column, _without_units(text))}


def _percent(name: str, column: Column, text: str) -> Values:
    return {name: _whole(column, _without_units(text), percent=True)}


def _block(name: str, column: Column, text: str) -> Values:
    if _is_none(text) or re.fullmatch(r"0([.,]0+)? ?%?", text):
        return {"front": 0, "side": 0}
    front, side = r"front|спереди|фронт", r"sides?|сбоку|бок"
    order = [bool(re.fullmatch(side, word)) for word in re.findall(f"{front}|{side}", text)]
    if order:
        parts = re.findall(r"\d+(?:[.,]\d+)? ?%?", text)
    else:
        separator = rf"[/\\|;(]|, |(?<=%),| и | and |(?<=[\d%]) ?{_DASH} ?(?=\d)|(?<=%) (?=\d)"
        parts = re.split(separator, text.strip("[])"))
    figures = [_whole(column, part, percent=True) for part in parts if part.strip()]
    # A third figure is the chance from behind, which the rules fix at 0.
    if len(figures) < 2 or figures[2:] not in ([], [0]):
        raise Unfit
    names = ("side", "front") if order[:1] == [True] else ("front", "side")
    return dict(zip(names, figures, strict=False))


def _power(name: str, column: Column, text: str) -> Values:
    if _is_none(text):
        return {name: 0}
    text, found = _without_units(re.sub(r"(за|в|per|a|/) ?(ход|turn)$", "", text)), {}
    if words := re.findall(r"[^\W\d_]+", text):
        # With no figure, the first word is enough, as in «призыв надгробий».
        named = words if re.search(r"\d", text) else words[:1]
        found["effect"] = _chosen(EFFECTS, " ".join(named))
        text = re.sub(r"[^\W\d_]+\.?|[():]", "", text).strip(" ,")
        if not text or is_dash(text):
            return found
    # Two figures with a dash between them are a range of damage, which the game does not have.
    dashes = f"|{_DASH}" if len(re.findall(_DASH, text)) > 1 else ""
    parts = re.split(rf"[/\\|;→]|, {dashes}", text.strip("[]"))
    # Armour that an attack gives is a per cent.
    figures = tuple(_whole(column, part, percent="%" in part) for part in parts)
    if len(figures) > 21:
        raise Unfit
    return found | {name: figures if len(figures) > 1 else figures[0]}


def _range(name: str, column: Column, text: str) -> Values:
    if _is_none(text):
        return {}
    text = re.sub(r"^(от|from|до|up to) ?", "", _without_units(text).strip("[]"))
    parts = re.split(rf"{_DASH}|\.{{2,3}}|[/;]|, |до|to", text)
    if len(parts) > 2 or not all(part.strip() for part in parts):
        raise Unfit
    *nearest, farthest = (_whole(column, part) for part in parts)
    if nearest and nearest[0] > farthest:
        raise Unfit
    return {"farthest": farthest} | ({"nearest": nearest[0]} if nearest else {})


def _chosen(choices: Mapping[object, Choice], text: str) -> object:
    for typed in dict.fromkeys([text, text.rstrip("."), _without_units(text)]):
        for value, (label, also) in choices.items():
            if key(typed) in map(key, [*label, value if isinstance(value, str) else label.en]):
                return value
            # A single letter has no look-alike: `н` is «нет», and `y` is "yes".
            if any(re.fullmatch(also, each) for each in spellings(typed)[: len(typed)]):
                return value
    raise Unfit


def _choice(name: str, column: Column, text: str) -> Values:
    value = _chosen(column.choices, text)
    if name == "animate":
        return {"inanimate": not value}
    if name in ("retired", "plays"):
        return {"status": "plays" if value == (name == "plays") else "retired"}
    if name == "new" or value == "new":
        return {"new": bool(value)}
    return {name: value}


def _choices(name: str, column: Column, text: str) -> Values:
    parts = [] if _is_none(text) else re.split(r"[,;/+]| и | and ", text)
    found = (_chosen(column.choices, part.strip()) for part in parts if part.strip())
    return {name: tuple(dict.fromkeys(found))}


def _text(name: str, column: Column, text: str) -> Values:
    if len(text) > column.high:
        raise Unfit
    return {name: "" if is_dash(text) else text}


def _id(name: str, column: Column, text: str) -> Values:
    if not re.fullmatch("[a-z][a-z0-9_]{0,19}", text):
        raise Unfit
    return {name: text}


def _icon(name: str, column: Column, text: str) -> Values:
    if is_dash(text):
        return {name: ""}
    if not re.fullmatch("[a-z0-9-]{1,64}", text):
        raise Unfit
    return {name: text}


def _tiles(name: str, column: Column, text: str) -> Values:
    typed = [] if _is_none(text) else re.findall(r"[^\s,;/]+", text)
    names = [each.translate(str.maketrans("асек", "acek")) for each in typed]
    if not all(each in TILES for each in names):
        raise Unfit
    return {name: tuple(TILES[each] for each in names)}


_READERS: Final[dict[Kind, Callable[[str, Column, str], Values]]] = {
    "text": _text,
    "number": _number,
    "percent": _percent,
    "block": _block,
    "power": _power,
    "range": _range,
    "choice": _choice,
    "choices": _choices,
    "id": _id,
    "icon": _icon,
    "tiles": _tiles,
}
