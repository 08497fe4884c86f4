"""Draws any part of a document at any size, with some of its shapes left out."""

import base64
import io
import json
import math
import subprocess
import sys
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from games.geometry.outline import Box
from media.tracing.svg.document import NAMESPACE
from media.tracing.svg.page import Page
from media.tracing.svg.refusals import BadSvg

_MOST_SECONDS = 30
_FONT = "fontpkg_lexend/files/Lexend[wght].ttf"


@dataclass(frozen=True)
class Easel:
    _root: Element
    _page: Page
    _renderer: "subprocess.Popen[str]"

    def draw(
        self, box: Box, pixels: int, without: Collection[Element] = (), *, lines: bool = True
    ) -> NDArray[np.uint8]:
        """RGBA, with `pixels` along the longer side of the box."""
        step = max(box.width, box.height) / pixels
        across, down = (max(1, math.ceil(side / step - 1e-6)) for side in box[2:])
        frame = Element("svg", xmlns=NAMESPACE, width=str(across), height=str(down))
        frame.set("viewBox", _words(Box(box.left, box.top, across * step, down * step)))
        page = _copy(self._root, frame, set(without))
        page.attrib |= {"x": "0", "y": "0", "overflow": "visible"}
        page.attrib |= {"width": str(self._page.width), "height": str(self._page.height)}
        page.attrib.pop("viewBox", None)
        if self._page.view:
            page.set("viewBox", _words(self._page.view))
        sheet = None if lines else "*{stroke:none !important}"
        png = self._ask(svg_string=tostring(frame, "unicode"), style_sheet=sheet)
        return np.asarray(Image.open(io.BytesIO(png), formats=["PNG"]))

    def _ask(self, **request: str | None) -> bytes:
        assert self._renderer.stdin
        assert self._renderer.stdout
        try:
            print(json.dumps(request), file=self._renderer.stdin, flush=True)
            answer = json.loads(self._renderer.stdout.readline())
        except (OSError, ValueError):
            raise BadSvg("svg_too_costly") from None
        if "cause" in answer:
            raise BadSvg("svg_not_drawn", cause=answer["cause"][:100])
        return base64.b64decode(answer["png"])


@contextmanager
def easel_for(root: Element, page: Page) -> Iterator[Easel]:
    program = Path(__file__).with_name("renderer.py")
    font = distribution("fontpkg-lexend").locate_file(_FONT)
    renderer = subprocess.Popen(
        [sys.executable, "-P", str(program), str(font)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        encoding="ascii",
    )
    alarm = threading.Timer(_MOST_SECONDS, renderer.kill)
    alarm.start()
    try:
        yield Easel(root, page, renderer)
    finally:
        alarm.cancel()
        # Leaving it closes its pipes, which fails if it died with a request unread.
        with suppress(OSError), renderer:
            renderer.kill()


def _copy(element: Element, parent: Element, without: set[Element]) -> Element:
    if element in without:
        parent = SubElement(parent, "defs")  # Where it is unseen, yet can still be referred to.
    copy = SubElement(parent, element.tag, element.attrib)
    copy.text, copy.tail = element.text, element.tail
    for child in element:
        _copy(child, copy, without)
    return copy


def _words(box: Box) -> str:
    return " ".join(map(str, box))
