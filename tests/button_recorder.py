"""`pytest -p tests.button_recorder` writes buttons.json: one id of each kind that the bot posts.

A release keeps that file under tests/data.
"""

import contextlib
import json
import tempfile
from pathlib import Path
from unittest import mock

import discord
import msgspec
import pytest
from filelock import FileLock

from client import payloads
from tests.ui.route_kinds import route_kinds
from ui.refusals import UnknownControl


def ids_in(component):
    yield from (option["value"] for option in component.get("options", ()))
    yield component.get("custom_id", "")
    for child in component.get("components", ()):
        yield from ids_in(child)


@pytest.fixture(scope="session", autouse=True)
def record_buttons():
    kinds, found = {kind.tag(): kind for kind in route_kinds()}, {}

    def recording(kind):
        to_components = kind.to_components

        def record(view):
            rows = to_components(view)
            for each in ids_in({"components": rows, "custom_id": getattr(view, "custom_id", "")}):
                tag = each.partition(":")[0]
                # The tests of Discord's limits make ids that are longer than any real one.
                with contextlib.suppress(KeyError, UnknownControl):
                    found.setdefault(tag, (each, kinds[tag].parse(each)))
            return rows

        return mock.patch.object(kind, "to_components", record)

    with recording(payloads._Rows), recording(discord.ui.Modal):
        yield
    kept = {
        custom_id: msgspec.to_builtins(msgspec.structs.asdict(route))
        for custom_id, route in found.values()
    }
    # Each of the test processes adds what it has seen.
    with FileLock(Path(tempfile.gettempdir(), "blightwood-buttons.lock")):
        file = Path("buttons.json")
        kept |= json.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
        by_tag = {custom_id.partition(":")[0]: custom_id for custom_id in kept}
        rows = {custom_id: kept[custom_id] for custom_id in sorted(by_tag.values())}
        file.write_text(json.dumps(rows, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
