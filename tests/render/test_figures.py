import itertools
import re

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from render import svg, theme
from render.figures import Figures, art_problem
from render.host_art import BadArt
from render.pictures import Emoji, Gallery
from render.renderer import Renderer
from render.typeface import Typeface
from tests.render.looking import opened
from tools.harness.diagrams import ROSTER, ROSTER_PATH
from ui.i18n import Languages

LANGUAGES = Languages(ROSTER_PATH.with_name("locales"))
KNIGHT = ROSTER.heroes["knight"]
OPEN = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">'
SQUARE = '<rect width="10" height="10" fill="#2F7BFF"/></svg>'
DOCTYPE = '<?xml version="1.0"?>\r\n<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">\r\n'
RECT = SQUARE.removesuffix("</svg>")
CLONES = "".join(f'<g id="n{n + 1}">' + f'<use href="#n{n}"/>' * 10 + "</g>" for n in range(9))
ENTITIES = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
BOMBS = {
    "groups that overflow the stack": OPEN + "<g>" * 900 + RECT + "</g>" * 900 + "</svg>",
    "more groups": OPEN + "<g>" * 5000 + "</g>" * 5000 + SQUARE,
    "pattern": OPEN
    + f'<pattern id="p" width="5000" height="5000" patternUnits="userSpaceOnUse">{RECT}</pattern>'
    + SQUARE.replace("#2F7BFF", "url(#p)"),
    "clones": f'{OPEN}<g id="n0">{RECT}</g>{CLONES}</svg>',
    "entities": f'<!DOCTYPE svg [<!ENTITY e0 "ha">{ENTITIES}]>{OPEN}<desc>&e9;</desc>{SQUARE}',
    "endless filter": OPEN
    + '<filter id="f"><feTurbulence baseFrequency="1" numOctaves="2000000000"/></filter>'
    + SQUARE.replace("fill=", 'filter="url(#f)" fill='),
}


def with_art(folder, content):
    path = folder / "hero.svg"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return replace(KNIGHT, art=str(path))


def test_every_shipped_hero_is_drawn_for_the_icon_that_the_roster_gives_it():
    for hero in ROSTER.heroes.values():
        assert f'data-icon="{hero.icon}"' in svg.shipped(f"heroes/{hero.id}")


def test_no_two_outlines_are_alike_at_30_px():
    figures = Figures(Typeface())
    outlines = {
        kind: figures.draw(hero, "south", 30).getchannel("A").point(lambda a: 255 * (a > 127))
        for kind, hero in ROSTER.heroes.items()
    }
    for one, other in itertools.combinations(outlines, 2):
        unlike = ImageChops.difference(outlines[one], outlines[other]).histogram()[255]
        assert unlike >= 60, (one, other)


def test_the_palette_has_every_paint_of_the_heroes():
    for path in (svg.ART / "heroes").iterdir():
        for paint in {part[:6] for part in path.read_text().split('="#')[1:]} - {"figure"}:
            assert tuple(bytes.fromhex(paint)) in theme.COLOURS, (path.name, paint)


@pytest.mark.parametrize(
    "content",
    [
        OPEN + SQUARE,
        "\n" + DOCTYPE + OPEN + SQUARE,
        (OPEN + SQUARE).encode("utf-8-sig"),
        (OPEN + SQUARE).encode("utf-16"),
        '<svg width="10px" height="10px">' + SQUARE,
        OPEN.replace("viewBox", 'width="900mm" height="9000mm" viewBox') + SQUARE,
    ],
)
def test_a_hosts_svg_is_drawn_in_each_sides_colour(renderer, tmp_path, content):
    hero = with_art(tmp_path, content)
    assert art_problem(hero) is None
    for side, colour in theme.SIDE.items():
        emoji = opened(renderer.render(Emoji(hero, side)))
        assert emoji.crop((20, 20, 108, 108)).getcolors() == [(88 * 88, (*colour, 255))]


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ("", "broken"),
        (b"\x89PNG\r\n", "broken"),
        ("<html></html>", "not-svg"),
        (OPEN + "<rect", "broken"),
        pytest.param(OPEN + " " * 200_000 + SQUARE, "large", id="large"),
        (OPEN + "</svg>", "blank"),
        ("<svg>" + SQUARE, "no-view-box"),
        (OPEN + '<image href="face.png" width="9" height="9"/>' + SQUARE, "linked"),
        (OPEN + '<use href="other.svg#face"/>' + SQUARE, "linked"),
        *(pytest.param(content, "complex", id=name) for name, content in BOMBS.items()),
    ],
)
def test_broken_art_is_explained_and_not_drawn(renderer, tmp_path, caplog, content, problem):
    hero = with_art(tmp_path, content)
    assert renderer.render(Emoji(hero, "south")) == renderer.render(Emoji(KNIGHT, "south"))
    assert f"{hero.art} is not used ({problem})" in caplog.text


def test_each_reason_has_its_own_words_in_each_language(tmp_path):
    problem = art_problem(with_art(tmp_path, "\n\n" + OPEN + "\n<rect"))
    assert "at line 4" in LANGUAGES["en"].refusal(problem)
    reasons = [
        "unreadable",
        "large",
        "broken",
        "not-svg",
        "linked",
        "no-view-box",
        "blank",
        "complex",
    ]
    said = {words.refusal(BadArt(reason)) for reason in reasons for words in LANGUAGES.values()}
    assert len(said) == len(reasons) * len(LANGUAGES)
    for reason in reasons:
        latin = re.findall("[a-z]+", LANGUAGES["ru"].refusal(BadArt(reason)), re.IGNORECASE)
        assert set(latin) <= {"SVG", "svg", "XML", "viewBox"}


def test_a_hero_with_no_drawing_of_its_own_shows_its_icon(renderer, tmp_path):
    ogre = replace(KNIGHT, id="ogre", icon="paw")
    lost = replace(ogre, art=str(tmp_path / "gone.svg"))
    assert art_problem(lost).reason == "unreadable"
    heroes = [ogre, lost, replace(KNIGHT, icon="paw"), KNIGHT, replace(ogre, icon="sword")]
    drawn = [renderer.render(Gallery([(hero, "A")])) for hero in heroes]
    assert drawn[0] == drawn[1] == drawn[2] and len(set(drawn)) == 3


def test_a_hero_with_no_icon_shows_its_initial(renderer):
    names = ("Ogre", "orc", "Troll", "Ящер", "山")
    heroes = [replace(KNIGHT, id="new", icon="", name=name) for name in names]
    drawn = [renderer.render(Emoji(hero, "south")) for hero in heroes]
    assert drawn[0] == drawn[1] and len(set(drawn)) == 4
    assert renderer.digest(Emoji(heroes[0], "south")) != renderer.digest(Emoji(heroes[2], "south"))


def test_an_emoji_is_128_px_on_a_transparent_ground(renderer):
    emoji = opened(renderer.render(Emoji(KNIGHT, "north")))
    assert (emoji.format, emoji.size, emoji.mode) == ("PNG", (128, 128), "RGBA")
    assert emoji.getpixel((0, 0))[3] == 0
    assert ImageChops.difference(emoji, Image.new("RGBA", emoji.size)).getbbox()


def test_a_digest_changes_with_the_art_and_with_nothing_else(renderer, tmp_path):
    digest = renderer.digest(Emoji(KNIGHT, "south"))
    assert Renderer().digest(Emoji(replace(KNIGHT, hp=1, name="Sir"), "south")) == digest
    others = [Emoji(KNIGHT, "north"), Emoji(with_art(tmp_path, OPEN + SQUARE), "south")]
    others += [Emoji(replace(KNIGHT, icon=icon), "south") for icon in ("paw", "cat")]
    assert len({digest, *map(renderer.digest, others)}) == 5
