"""SVG drawings: reading them safely, and turning them into pixels."""

import io
from pathlib import Path
from typing import Final
from xml.etree import ElementTree

import resvg_py
from PIL import Image

ART: Final = Path(__file__).with_name("art")
MAX_BYTES: Final = 200_000
_NAMESPACE: Final = "http://www.w3.org/2000/svg"
_RATIO: Final = 100, 84


class BadArt(Exception):
    """A host's SVG cannot be drawn. The text says why, for the host to read."""


def shipped(name: str) -> str:
    return (ART / f"{name}.svg").read_text("utf-8")


def rasterise(svg: str, width: int) -> Image.Image:
    data = resvg_py.svg_to_bytes(svg, width=width, dpi=96, skip_system_fonts=True)
    return Image.open(io.BytesIO(data)).convert("RGBA")


def read_hosts(path: Path) -> str:
    """A host's drawing, centred in a hero's frame. It refers to nothing outside itself."""
    try:
        if not path.is_file():
            raise BadArt("there is no such file")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise BadArt(f"it is over {MAX_BYTES // 1000} KB; simplify the drawing")
        root = ElementTree.fromstring(data.lstrip())
        _refuse_links(root)
        _fit_frame(root)
        # Written out again, so that what is drawn is exactly what was checked.
        svg = ElementTree.tostring(root, "unicode")
        if not rasterise(svg, _RATIO[0]).getbbox():
            raise BadArt("it shows nothing; if it has text, convert that to paths")
    except OSError as error:
        raise BadArt(f"it cannot be read ({error.strerror})") from error
    except (ElementTree.ParseError, ValueError, LookupError, RecursionError) as error:
        raise BadArt(f"it is not a valid SVG ({error})") from error
    return svg


def _refuse_links(root: ElementTree.Element) -> None:
    for element in root.iter():
        links = [value for name, value in element.items() if name.endswith("href")]
        is_image = element.tag.rpartition("}")[2] in ("image", "feImage")
        if is_image or any(not link.startswith("#") for link in links):
            raise BadArt("it has a bitmap or a link to another file; use shapes and paths only")


def _fit_frame(root: ElementTree.Element) -> None:
    if root.tag == "svg":
        root.set("xmlns", _NAMESPACE)
    elif root.tag != f"{{{_NAMESPACE}}}svg":
        raise ValueError("it does not begin with <svg>")
    if "viewBox" not in root.attrib:
        try:
            size = [float(root.get(name, "").removesuffix("px")) for name in ("width", "height")]
        except ValueError:
            raise BadArt("it has no viewBox; add one to its <svg> element") from None
        root.set("viewBox", f"0 0 {size[0]} {size[1]}")
    root.attrib.pop("style", None)
    root.attrib |= {"width": str(_RATIO[0]), "height": str(_RATIO[1])}
    root.set("preserveAspectRatio", "xMidYMid")
