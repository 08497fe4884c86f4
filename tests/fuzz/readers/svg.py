"""An SVG is refused in words, or read. Drawing takes a process, so only one in 200 is traced."""

import gzip
import zlib

from media.pictures import BadPicture
from media.tracing.svg import looks_like_svg, trace_svg
from media.tracing.svg.document import read_document
from media.tracing.svg.page import page_of
from tests.fuzz.mutations import changed_text

_START = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
_SOURCES = [
    _START + 'width="40mm" height="3cm" viewBox="0 0 40 30"><rect width="100%" height="100%"'
    ' fill="#fff"/><path fill-rule="evenodd" d="M5 5h20v20H5zM9 9a4 4 0 1 0 8 0C1 2 3 4 5 6z"/>'
    "</svg>",
    _START + 'viewBox="0,0,24,24" preserveAspectRatio="xMinYMid slice"><style>@import "a";:root{'
    "--c:red}.a{fill:var(--c,blue);stroke:url(#g)}@media print{*{opacity:.5}}/* x */</style><defs>"
    '<linearGradient id="g"><stop offset="1"/></linearGradient><symbol id="s"><circle class="a"'
    ' r="5" cx="9" cy="9"/></symbol></defs><use xlink:href="#s" transform="rotate(9)"/></svg>',
    '<?xml version="1.0" encoding="iso-8859-1"?><!DOCTYPE svg [<!ENTITY n "12">]>'
    + _START
    + 'style="width:5in;height:9em"><clipPath id="c"><polygon points="0,0 90,0 50,&n;0"/>'
    "</clipPath>"
    '<marker id="m"><line x2="3"/></marker><g clip-path="url(#c)"><text y="40" font-size="50">Hi'
    '<tspan>&#65;</tspan></text><polyline points="1 1 50 50" stroke="red" marker-mid="url(#m)"/>'
    '</g><switch><image href="data:," width="4"/><a><ellipse rx="9" ry="4"/></a></switch></svg>',
]


def samples():
    plain = [source.encode() for source in _SOURCES]
    return [*plain, gzip.compress(plain[0], mtime=0), _SOURCES[1].encode("utf-16")]


def mutate(data, rng, scramble):
    return changed_text(data, rng, scramble, rng.choice(_SOURCES).encode())


def read(data):
    looks_like_svg(data)
    try:
        page_of(read_document(data).root)
        if zlib.crc32(data) % 200 == 0:
            assert all(thing.outline.is_valid() for thing in trace_svg(data).things)
    except BadPicture as refusal:
        str(refusal).encode()
        return False
    return True
