"""Help, heroes' cards and Inspect."""

import re

import pytest

import bot
from cogs.help.routes import Inspect
from cogs.help.views import inspect_page, topic_page
from engine import TILES
from tools.harness.diagrams import ROSTER, diagram
from tools.harness.playing import begin, play, refused, set_position
from tools.harness.simulator import choose, labels, picture
from ui.i18n import Languages

LANGUAGES = Languages(bot.HOME / "locales")


@pytest.mark.parametrize("russian", [False, True])
async def test_every_help_topic_and_every_hero(club, russian):
    club.russians = {club.watcher.id} if russian else set()
    page = (await club.watcher.slash(club.channel, "help")).response
    assert page.ephemeral and (await picture(page)).width > 800
    texts = {page.content}
    for label in labels(page)[4:11]:
        page = (await club.watcher.click(page, label=label)).response
        texts.add(page.content)
    assert len(texts) == 8
    # Markdown makes a line that follows a list's item a part of that item.
    assert not [text for text in texts if re.search(r"^(\d\.|-) .*\n[^-\d\n]", text, re.M)]
    page = (await club.watcher.click(page, label=labels(page)[2])).response
    cards = set()
    for kind in ROSTER.heroes:
        card = (await club.watcher.slash(club.channel, "hero", name=kind)).response
        cards.add(await card.attachments[0].read())
    assert len(cards) == 20
    await refused(club, club.watcher.slash(club.channel, "hero", name="dragon"), "dragon")


async def test_help_states_every_way_that_a_match_ends_by_count(club):
    page = (await club.watcher.slash(club.channel, "help")).response
    text = (await club.watcher.click(page, label="The end")).response.content
    for limit in ("3 turns in a row", "8 run out", "6 passes", "30 turns", "turn 400"):
        assert limit in text


async def test_help_names_only_commands_that_exist_in_each_language(club):
    names = {command.name for command in club.bot.tree.get_commands()} - {"help"}
    for words in LANGUAGES.values():
        listed = set(re.findall(r"`/([\w-]+)", commands_page(club, words)))
        assert len(listed) > 20 and listed <= {words(f"command-{name}") for name in names}


async def test_inspect_is_for_anyone_and_follows_the_match(club):
    await begin(club)
    field = "c f\n7 . spider\n5 knight Knight\n1 Mage ."
    await set_position(club, diagram(field, focus={"f7": "f5"}, rest={"f7": 1}, hp={"f5": 41}))
    listing = (await club.watcher.click(club.board(), label="Inspect")).response
    card = (await choose(club.watcher, listing, "unit", "Knight f5")).response
    assert "41 HP · facing north · poisoned from f7" in card.content
    assert "HP: 41/50" in card.attachments[0].description
    await play(club, "f5-f4")
    gone = (await choose(club.watcher, card, "unit", "Knight f5")).response
    assert "Nobody stands on f5" in gone.content


FIELD = """
       d         e         f        g
    7  khardhun  spider    .        .
    5  Cannon    .         Knight   Mage
    3  Crystal   Oltrodor  Countess .
"""
CASES = [
    # The unit, who holds whom, what the text says, and what the card says.
    ("f5", {}, ["can be blocked"], ["Block, front: 80%", "Block, side: 60%", "Power: 22"]),
    (
        "f5",
        {"d7": "f5"},
        ["**Paralysed** by KharDhun d7", "counts as out", "cannot block at all"],
        ["Block, front: 0%", "Block, side: 0%", "Move: —", "Power: —"],
    ),
    (
        "f5",
        {"e7": "f5"},
        ["**Poisoned** by Blightwood Spider e7", "cannot attack", "loses 4 HP"],
        ["Block, front: 80%", "Move: 3", "Power: —"],
    ),
    ("f5", {"e3": "f5"}, ["Oltrodor e3: 55% in place of its own 25%"], ["Armour: 55%"]),
    ("f5", {"d3": "f5"}, ["**Under a barrier** from Crystal d3"], ["Block, front: 80%"]),
    ("g5", {}, ["misses 2 more turns"], ["Block, front: 33%", "Resting now: 2"]),
    ("d3", {"d3": "f5"}, ["**Focusing** on Knight f5. While that lasts, physical blows can"], []),
    ("d5", {"d7": "d5"}, ["takes no commands. While that lasts, physical blows can"], ["Range: —"]),
    ("d5", {"d7": "d5", "d3": "d5"}, ["takes no commands.\n**Under a barrier**"], []),
    ("f3", {"f3": "d7"}, ["**Focusing** on KharDhun d7.\n"], ["Move: 3"]),
]


@pytest.mark.parametrize(("at", "focus", "told", "figures"), CASES)
def test_inspect_shows_what_holds_now_and_why(at, focus, told, figures, caplog):
    game, route = diagram(FIELD, focus=focus, rest={"g5": 2}), Inspect(1, 0, TILES[at])
    page = inspect_page(LANGUAGES["en"], game, route)
    assert [words for words in told if words not in page.text] == []
    assert [words for words in figures if words not in page.files[0].alt] == []
    russian = inspect_page(LANGUAGES["ru"], game, route)
    assert russian.text.count("\n") == page.text.count("\n") and not caplog.records


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_help_names_every_command_and_no_other(club, language):
    words = club.services.languages[language]
    names = {words(f"command-{command.name}") for command in club.bot.tree.get_commands()}
    named = set(re.findall(r"`/([\w-]+)", commands_page(club, words)))
    assert named == names - {words("command-help")}


def commands_page(club, words):
    keys = [key for feature in club.bot.features for key in feature.help]
    return topic_page(words, "commands", keys).text
