"""A tournament's messages, pictures and file, for fields of any size and names of any kind."""

import csv
import io
import re
from typing import get_args

import pytest
from msgspec.structs import replace
from PIL import Image

import bot
from arena.tournaments.model import Reason, Status
from cogs.tournaments.views import pages as view
from cogs.tournaments.views.export import table_csv
from cogs.tournaments.views.pictures import page_count, podium_picture, table
from render.renderer import Renderer
from tools.harness.tournaments import better_seed, decided, paired, played_out, started
from ui.i18n import Languages
from ui.text import CONTENT_LIMIT, length

LANGUAGES = Languages(bot.HOME / "locales")
AWKWARD = ["*_" * 16, "@everyone", "Щ" * 32, "<@1> [a](http://b.c/d)", "𝕏" * 32, "名前"]


def in_play(tournament):
    playing = (replace(p, match=p.board, channel=10**18 + p.board) for p in tournament.undecided)
    return tournament.with_pairings(*playing)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_full_field_fits_in_a_message_and_every_match_has_a_link(language):
    words = LANGUAGES[language]
    running = replace(in_play(paired(started(256, "knockout", AWKWARD))), name="_" * 60)
    for tournament in (replace(running, state="open"), replace(running, format="swiss"), running):
        message = view.public(words, tournament)
        assert length(message.text) <= CONTENT_LIMIT and not message.ping
        assert "<@" not in message.text and "@everyone" not in message.text
    assert message.text.count("<#") > 50
    texts = {view.matches(words, running, 200, page).text for page in range(20)}
    assert len(re.findall(r"<#\d+>", "".join(texts))) == 128
    assert max(map(length, texts)) <= CONTENT_LIMIT


@pytest.mark.parametrize("format", ["swiss", "knockout"])
@pytest.mark.parametrize("players", [2, 3, 17, 70])
def test_every_player_is_on_some_page(format, players):
    tournament, words = played_out(started(players, format), better_seed), LANGUAGES["en"]
    alts = " ".join(table(words, tournament, n).alt for n in range(page_count(tournament)))
    assert len(set(re.findall(r"\bp\d+", alts))) == players


def test_pictures_keep_a_phones_shape_whatever_the_field():
    renderer, words = Renderer(), LANGUAGES["ru"]
    small = played_out(started(2, names=AWKWARD), lambda _: "draw")
    large = decided(paired(started(256, "knockout", AWKWARD)), better_seed)
    tables = [table(words, each) for each in (small, large, replace(large, format="swiss"))]
    for file in (*tables, podium_picture(words, small)):
        width, height = Image.open(io.BytesIO(renderer.render(file.content))).size
        assert width == 1020 and height < 1.25 * width and file.alt


@pytest.mark.parametrize(
    ("language", "delimiter", "half"), [("en", ",", "0.5"), ("ru", ";", "0,5")]
)
def test_the_file_opens_in_its_users_excel_and_holds_no_formula(language, delimiter, half):
    names = ["Пётр Ёлкин", "=1+1", "+7", "-2", "@SUM(A1)", "\t=1", 'a;=1,"=2', 'Ann, "Bo"']
    tournament = decided(paired(started(8, names=names)), lambda _: "draw")
    data = table_csv(LANGUAGES[language], tournament)
    assert data.startswith(b"\xef\xbb\xbf") and data.count(b"\r\n") == 9
    text = data.decode("utf-8-sig")
    _, *rows = csv.reader(io.StringIO(text), delimiter=delimiter)
    assert (rows[0][1], rows[0][5], rows[1][1], rows[7][1]) == (names[0], half, "'=1+1", names[7])
    for either in ",;":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=either) for cell in row]
        assert not [cell for cell in cells if re.match(r"\s*[-=+@]", cell)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_labels_are_short_and_every_cause_has_words(language):
    words = LANGUAGES[language]
    for label in [
        "join",
        "leave",
        "start",
        "standings",
        "bracket",
        "matches",
        "forfeit",
        "confirm",
        "keep",
        "pause",
        "skip",
        "last",
    ]:
        assert len(words.find(f"tournament-button.{label}")) <= 38
    for cause in {*get_args(Status), *get_args(Reason)} - {"active", "played", "bye", "void"}:
        assert words.find(f"tournament-out.{cause}")
        assert "ann" in words(f"tournament-loss.{cause}", player="ann")
