"""Both languages, whole."""

import re
import shutil
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

import bot
from client.command_sync import command_payloads
from engine import Refusal
from engine.refusals import Resting
from tools.harness.diagrams import ROSTER, diagram, unit
from tools.harness.playing import begin
from tools.harness.simulator import said
from ui.i18n import Languages, refusal_key

LOCALES = Path(bot.HOME, "locales")
CODES = list(Languages(LOCALES))
PACKAGES = ("cli", "cogs", "client", "ui", "arena", "engine")


def entries(code):
    """Each key with the variables that it uses. A hero's forms count as the hero."""
    files = [*LOCALES.glob(f"{code}.ftl"), *LOCALES.glob(f"{code}/*.ftl")]
    source = "\n".join(file.read_text(encoding="utf-8") for file in files)
    found = {}
    for entry in parse(source).body:
        assert not isinstance(entry, ast.Junk), entry.content
        if isinstance(entry, ast.Message):
            assert entry.id.name not in found, f"{entry.id.name} is doubled"
            forms = [] if entry.id.name.startswith("hero-") else entry.attributes
            parts = {"": entry.value} | {f".{form.id.name}": form.value for form in forms}
            for suffix, pattern in parts.items():
                text = source[pattern.span.start : pattern.span.end] if pattern else ""
                found[entry.id.name + suffix] = set(re.findall(r"\$([a-z]+)", text))
    return found


@pytest.mark.parametrize("code", [code for code in CODES if code != "en"])
def test_each_language_has_the_keys_and_variables_of_english(code):
    own, english = entries(code), entries("en")
    # English may leave a new hero's or preset's name to the roster.
    added = {key for key in own.keys() - english.keys() if key.startswith(("hero-", "preset-"))}
    assert {key: own[key] for key in own.keys() - added} == english


def test_every_key_that_the_code_spells_out_exists():
    code = "".join(p.read_text() for name in PACKAGES for p in Path(bot.HOME, name).rglob("*.py"))
    used = set(re.findall(r"""words\(\s*["']([\w.-]+)["']""", code))
    assert len(used) > 150
    assert used - entries("en").keys() == set()


@pytest.mark.parametrize("language", CODES)
def test_every_refusal_has_words_for_all_its_facts(language, caplog):
    words, knight = Languages(LOCALES)[language], unit(diagram("f\n4 Knight"), "f4")
    samples = {"Unit": knight, "Refusal": Resting(knight, 2), "int": 38, "str": "text"}
    samples |= {"Hero": knight.hero, "tuple": ()}
    kinds = Refusal.__subclasses__()
    for kind in kinds:
        facts = [samples[annotation.__name__] for annotation in kind.__annotations__.values()]
        assert words._bundle.has_message(refusal_key(kind))
        assert "{" not in words.refusal(kind(*facts))
        long = [fact * 1000 if isinstance(fact, str) else fact for fact in facts]
        assert "{" not in words.refusal(kind(*long))
    assert len(kinds) > 90 and "ui.i18n" not in caplog.text


@pytest.mark.parametrize(
    ("turns", "text"), [(1, "1 ход."), (2, "2 хода."), (5, "5 ходов."), (21, "21 ход.")]
)
def test_russian_plurals(turns, text):
    knight = unit(diagram("f\n4 Knight"), "f4")
    assert text in Languages(LOCALES)["ru"].refusal(Resting(knight, turns))


def test_russian_cases_for_every_hero():
    words = Languages(LOCALES)["ru"]
    for hero in ROSTER.heroes.values():
        assert hero.ru.name and hero.ru.acc and hero.ru.gen and hero.ru.lore and hero.lore
    cannon = unit(diagram("f\n4 Cannon"), "f4")
    assert words("told-hit", foe=cannon, angle="none", damage=3) == "бьёт Пушку f4 на 3"


async def test_commands_are_named_and_described_within_discords_limits(club, caplog):
    [synced] = [request.json for request in club.env.http_requests if request.method == "PUT"]
    assert synced == command_payloads(club.bot, club.bot.services.languages)
    assert "not allowed by Discord" not in caplog.text
    subcommands = [o for command in synced for o in command["options"] if o["type"] == 1]
    for group in (synced, *(command["options"] for command in synced + subcommands)):
        russian = [entry["name_localizations"]["ru"] for entry in group]
        assert len(set(russian)) == len(group)
        for entry, name in zip(group, russian, strict=True):
            assert re.fullmatch("[а-яё-]{1,32}", name)
            for text in (entry["description"], entry["description_localizations"]["ru"]):
                assert 5 < len(text) <= 100
            assert all(choice["name_localizations"]["ru"] for choice in entry.get("choices", []))
    for command in synced:
        on_servers = command["name"] in ("abort", "settings", "tournament", "roster", "predictors")
        offered = ([0], [0]) if on_servers else ([0, 1, 2], [0, 1])
        if command["name"] == "ladder":
            offered = ([0, 1], [0])  # The owner moderates the global ladder in the bot's DM.
        assert (command["contexts"], command["integration_types"]) == offered, command["name"]


async def test_adding_a_language_is_adding_a_file(open_club, tmp_path, monkeypatch):
    shutil.copytree(LOCALES, tmp_path / "locales")
    shutil.copy(bot.HOME / "roster.json", tmp_path)
    (tmp_path / "locales" / "de.ftl").write_text(
        "language = Deutsch\n    .english = German\n"
        "hero-knight = Ritter\n    .dat = dem Ritter\n"
        "told-face = blickt mit { $direction }\n"
        "direction-E = Osten\n    .typed = o osten\n"
        "command-move = ziehen\ncommand-end = Zug beenden\nbutton-hint = { oops\n",
        encoding="utf-16",
    )
    monkeypatch.setattr(bot, "HOME", tmp_path)
    club = await open_club(BLIGHTWOOD_LANGUAGE="de")
    await begin(club, army="classic")
    reply = await club.south.slash(club.channel, "face", unit="f4", direction="Osten")
    assert "Ritter f4 blickt mit E; South passes" in said(reply)
    move = next(
        c for c in command_payloads(club.bot, club.bot.services.languages) if c["name"] == "move"
    )
    assert move["name_localizations"] == {"de": "ziehen", "ru": "идти"}
    end = next(
        c for c in command_payloads(club.bot, club.bot.services.languages) if c["name"] == "end"
    )
    assert "de" not in end["name_localizations"]
    assert club.bot.services.languages["de"].broken_lines == [(tmp_path / "locales/de.ftl", 10)]


def test_russian_says_so_before_the_second_try():
    words = Languages(LOCALES)["ru"]
    posts = [words("puzzle-shared", name="Аня", tries=tries, days=1) for tries in (1, 2, 3)]
    assert [line.split()[2] for line in posts] == ["с", "со", "с"]
