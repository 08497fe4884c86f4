"""Reads an SVG into a new tree that holds only its shapes, and refers to nothing outside itself.

The renderer would open any file that an SVG names, so it never sees the user's own text.
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from media.tracing.svg.counting import check_size
from media.tracing.svg.decoding import text_of
from media.tracing.svg.refusals import MAX_BYTES, MAX_LEVELS, MAX_MEGABYTES, BadSvg
from media.tracing.svg.styles import plain_styles

NAMESPACE = "http://www.w3.org/2000/svg"
SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text"}
GROUPS = {"svg", "g", "a", "switch", "symbol"}
_KEPT = {
    *SHAPES, *GROUPS, "use", "defs", "style", "clipPath", "mask", "marker", "tspan", "textPath",
    "linearGradient", "radialGradient", "stop",
}  # fmt: skip
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9-]*")
_ENTITY = re.compile(r"&([^\s&;#]+);")
_ENDS_EARLY = {
    expat.errors.codes[expat.errors.XML_ERROR_NO_ELEMENTS],
    expat.errors.codes[expat.errors.XML_ERROR_UNCLOSED_TOKEN],
    expat.errors.codes[expat.errors.XML_ERROR_UNCLOSED_CDATA_SECTION],
}


@dataclass
class Document:
    root: Element = field(default_factory=lambda: Element("svg"))
    by_id: dict[str, Element] = field(default_factory=dict)
    had_pictures: bool = False
    had_links: bool = False


def read_document(data: bytes) -> Document:
    document = _Reader(text_of(data)).read()
    check_size(document.root, document.by_id)
    plain_styles(document.root)
    return document


class _Reader:
    """Expat itself, since defusedxml can only forbid entities, and Illustrator writes some."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._document = Document()
        self._tree = TreeBuilder()
        self._entities: dict[str, str] = {}
        self._prefixes = {"", "svg"}
        self._depth = 0
        self._dropped = 0

    def read(self) -> Document:
        # With no handler for external entities, expat reads none.
        parser = expat.ParserCreate()
        parser.buffer_text = parser.specified_attributes = True
        parser.EntityDeclHandler = self._entity
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._characters
        parser.EndDoctypeDeclHandler = self._check_entities
        try:
            parser.Parse(self._text, True)
        except expat.ExpatError as error:
            if error.code in _ENDS_EARLY:
                raise BadSvg("svg_cut_off", line=error.lineno) from None
            cause = expat.ErrorString(error.code)
            raise BadSvg(
                "svg_bad_xml", line=error.lineno, column=error.offset + 1, cause=cause
            ) from None
        self._document.root = self._tree.close()
        return self._document

    def _entity(self, name: str, is_parameter: bool, value: str | None, *_rest: object) -> None:
        if not is_parameter:
            self._entities.setdefault(name, value or "")

    def _check_entities(self) -> None:
        """Works out how long the text would grow, before any of it is expanded."""
        too_long = BadSvg("svg_expands", limit=MAX_MEGABYTES)
        lengths: dict[str, int] = {}

        def length(text: str, depth: int) -> int:
            if depth > MAX_LEVELS:
                raise too_long
            total = len(text)
            for name, times in Counter(_ENTITY.findall(text)).items():
                if name in self._entities:
                    if name not in lengths:
                        lengths[name] = length(self._entities[name], depth + 1)
                    total += times * lengths[name]
            if total > MAX_BYTES:
                raise too_long
            return total

        length(self._text, 0)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._prefixes |= {key[6:] for key, value in attributes.items() if value == NAMESPACE}
        prefix, _, tag = name.rpartition(":")
        if not self._depth and tag != "svg":
            raise BadSvg("not_svg", tag=f"<{name[:30]}>")
        # The root and the shape itself are not levels of groups.
        if self._depth > MAX_LEVELS + 1:
            raise BadSvg("svg_too_deep", limit=MAX_LEVELS)
        self._document.had_pictures |= tag == "image"
        if tag == "pattern" and not self._dropped:
            self._plain_paint(attributes.get("id", ""))
        if self._dropped or tag not in _KEPT or (self._depth and prefix not in self._prefixes):
            self._dropped += 1
        else:
            element = self._tree.start(tag, self._inward(tag, attributes))
            if "id" in attributes:
                self._document.by_id.setdefault(attributes["id"], element)
        self._depth += 1

    def _end(self, name: str) -> None:
        self._depth -= 1
        if self._dropped:
            self._dropped -= 1
        else:
            self._tree.end(name.rpartition(":")[2])

    def _characters(self, text: str) -> None:
        if not self._dropped:
            self._tree.data(text)

    def _inward(self, tag: str, attributes: dict[str, str]) -> dict[str, str]:
        kept = {}
        for name, value in attributes.items():
            if name.rpartition(":")[2] == "href":
                if value.strip().startswith("#"):
                    kept["href"] = value.strip()
                elif tag == "use":
                    self._document.had_links = True
            elif name == "xml:space" or (_NAME.fullmatch(name) and name != "xmlns"):
                kept[name] = value
        return kept

    def _plain_paint(self, name: str) -> None:
        """Stands in for a pattern: a striped shape is the whole shape, and not its stripes."""
        self._tree.start("linearGradient", {"id": name})
        self._tree.start("stop", {"stop-color": "#7b6f65"})
        self._tree.end("stop")
        self._tree.end("linearGradient")
