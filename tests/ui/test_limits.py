"""Over random positions, everything that is shown keeps within Discord's limits, uncut."""

import random

import pytest
from msgspec.structs import replace

from client.payloads import drawn, send_options
from cogs.turn.views import board
from engine import TILES, EndTurn, apply, new_game
from engine.board import SIDES
from engine.forecast import strikes
from engine.roster import Placement
from puzzles import load_puzzles
from tools.harness.diagrams import ROSTER, ROSTER_PATH
from tools.harness.playing import begin
from ui.i18n import Languages, emoji_key
from ui.message import Button, Menu, Message
from ui.routes import Cancel
from ui.text import length
from ui.views import panel_menu, preview_text, suggestions, threats
from ui.views.narration import tell
from ui.views.panel import Panel, match_stage
from ui.views.panel_preview import preview

LONG_NAMES = ("spider", "oltrodor", "countess", "falkor", "priest", "necromancer", "golem")
FRONT = [tile for name, tile in TILES.items() if name[0] in "cdefghi" and name[1:] in "345"]


def crowded_turns(seed):
    """Positions with the last turn's events, from armies of the heroes with the longest names."""
    chance = random.Random(seed)

    def army():
        kinds = (*LONG_NAMES, *chance.sample(["mage", "archer", "crystal", "assassin"], 2))
        return tuple(map(Placement, kinds, chance.sample(FRONT, len(kinds))))

    game = new_game(ROSTER, army(), army(), "south")
    while not game.outcome and game.number < 14:
        before, events = game, []
        found = [way for unit in chance.sample(game.ready(), 1) for way in strikes(game, unit.at)]
        for action in (*(chance.choice(found[:3]).activation if found else ()), EndTurn()):
            if not game.outcome and game.number == before.number:
                game, happened = apply(game, action, lambda *_: chance.randint(1, 100))
                events += happened
        if game.number % 4 == 0:
            yield before, tuple(events), game


async def check(painter, message):
    sent = send_options(await drawn(message, painter))
    assert 0 < length(message.text) <= 2000 and "…\n" not in f"{message.text}\n"
    assert all(0 < length(file.alt) <= 1024 and file.alt[-1] != "…" for file in message.files)
    assert all(len(file.fp.read()) < 130_000 for file in sent["files"])
    rows = [row for row in message.rows if getattr(row, "options", row)]
    assert len(rows) <= 5
    routes = []
    for row in rows:
        taps, most, longest = (row.options, 25, 100) if isinstance(row, Menu) else (row, 5, 38)
        assert len(taps) <= most
        assert len({tap.route.id for tap in taps}) == len(taps)
        routes += [] if isinstance(row, Menu) else [tap.route.id for tap in taps]
        for tap in taps:
            assert 0 < length(tap.label) <= longest and len(tap.route.id) <= 100
            assert isinstance(row, Menu) or not tap.label.endswith("…")
    assert len(set(routes)) == len(routes)
    for row in sent["view"].to_components():
        for option in row["components"][0].get("options", []):
            assert length(option.get("description", "")) <= 100


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_strike_has_a_whole_label_for_a_button(language):
    words = Languages(ROSTER_PATH.with_name("locales"))[language]
    games = [game for _, _, game in crowded_turns(3)] + [p.game for p in load_puzzles()[::12]]
    ways = [way for game in games for unit in game.usable() for way in strikes(game, unit.at)]
    labels = {preview_text.as_button(words, way) for way in ways}
    assert len(labels) > 500
    assert not [label for label in labels if length(label) > 38 or label.endswith("…")]


async def test_any_other_label_is_cut_when_it_is_sent():
    sent = send_options(Message("text", rows=[[Button("long " * 12, Cancel())]]))
    assert length(sent["view"].to_components()[0]["components"][0]["label"]) == 38


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("seed", range(2))
async def test_boards_panels_and_suggestions(club, language, seed):
    club.south, club.north = (
        club.guild.add_member(club.env.create_user(name), nick=nick * 32)
        for name, nick in (("one", "_"), ("two", "𝓦"))
    )
    await begin(club)
    services = club.services
    words, match, seen = services.languages[language], await club.match(), 0
    if seed:
        emojis = {
            emoji_key(h, side): f"<:{h.id:_<32}:{2**63}>"
            for h in ROSTER.heroes.values()
            for side in SIDES
        }
        services.languages.emojis.update(emojis)
    for before, events, game in crowded_turns(seed):
        barred = replace(match.destinations[0], trouble="barred", message=None)
        now = replace(match, id=2**62, version=9999, game=game, before=before, last_turn=events)
        await check(
            services.painter,
            board.public(words, now, barred, club.now(), tell(words, before, events)),
        )
        await check(services.painter, threats.overview(words, now, now.mover.id))
        for unit in game.usable():
            panel = Panel(words, match_stage(words, now), unit.at, danger=bool(seed))
            await check(services.painter, panel_menu.choices(panel))
            for strike in strikes(game, unit.at)[:1]:
                await check(services.painter, preview(panel, strike.activation))
                seen += 1
        offered = suggestions.targets(words, game, game.usable())
        assert all(length(label) <= 100 for _, label in offered)
    assert seen > 5
    for name, option in (("move", "to"), ("attack", "target"), ("hero", "name")):
        choices = await club.south.autocomplete(club.channel, name, option, "")
        assert 0 < len(choices) <= 25 and all(length(c["name"]) <= 100 for c in choices)
