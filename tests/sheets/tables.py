"""Building tables, and reading what they change."""

import io
from pathlib import Path

import pytest
from openpyxl import Workbook

import bot
from sheets import BadTable, HeroChanged, differences, import_table
from sheets.fields import values_of
from tools.harness.diagrams import ROSTER
from ui.i18n import Languages

LANGUAGES = Languages(Path(bot.HOME, "locales"))
EN, RU = LANGUAGES["en"], LANGUAGES["ru"]


def book(*sheets):
    """A value may come with its number format, as a pair."""
    workbook = Workbook()
    workbook.remove(workbook.active)
    for number, rows in enumerate(sheets, 1):
        sheet = workbook.create_sheet(f"Лист{number}")
        for row, values in enumerate(rows, 1):
            for column, value in enumerate(values, 1):
                value, code = value if isinstance(value, tuple) else (value, "General")
                sheet.cell(row, column, value).number_format = code
    return workbook


def saved(table):
    """The bytes of a workbook, of a list of rows, or of a CSV text."""
    if isinstance(table, list):
        table = book(table)
    if isinstance(table, Workbook):
        table.save(data := io.BytesIO())
        return data.getvalue()
    return table.encode() if isinstance(table, str) else table


def read(table, roster=ROSTER, answers=None):
    return import_table(roster, saved(table), answers)


def changed(table, roster=ROSTER, answers=None):
    """Each changed hero's new values. Any other difference fails."""
    found = differences(roster, read(table, roster, answers).roster)
    assert all(isinstance(each, HeroChanged) for each in found), found
    return {each.new.id: {f: values_of(each.new)[f] for f in each.fields} for each in found}


def refusal(table, roster=ROSTER):
    with pytest.raises(BadTable) as refused:
        read(table, roster)
    return refused.value


def mistakes(table, roster=ROSTER):
    return [(each.cell, each.problem) for each in refusal(table, roster).mistakes]
