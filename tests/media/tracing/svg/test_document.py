import gzip
from xml.etree.ElementTree import tostring

import pytest

from media.pictures import BadPicture
from media.tracing.svg import easel, looks_like_svg, trace_svg
from media.tracing.svg.document import read_document
from tests.media.tracing.svg.sources import svg

BODY = '<path id="café" d="M1 1h9v9z"/>'
PLAIN = svg(BODY).decode()
ILLUSTRATOR = (
    '<?xml version="1.0"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" ['
    '<!ENTITY ns_svg "http://www.w3.org/2000/svg"><!ENTITY ns_ai "urn:ai">]>'
    + PLAIN.replace('"http://www.w3.org/2000/svg"', '"&ns_svg;" xmlns:i="&ns_ai;"').replace(
        "</svg>", "<i:pgf>AAAA</i:pgf><foreignObject><p>x</p></foreignObject></svg>"
    )
)
SAVED = {
    "with a mark": PLAIN.encode("utf-8-sig"),
    "UTF-16": f'<?xml version="1.0" encoding="UTF-16"?>{PLAIN}'.encode("utf-16"),
    "UTF-16 with no mark": PLAIN.encode("utf-16-be"),
    "wrongly declared": f'<?xml version="1.0" encoding="UTF-16"?>{PLAIN}'.encode(),
    "Latin-1 after blank lines": f'\r\n <?xml version="1.0" encoding="latin1"?>{PLAIN}'.encode(
        "l1"
    ),
    "compressed": gzip.compress(PLAIN.encode()),
    "by Illustrator": ILLUSTRATOR.encode(),
    "with no namespace": PLAIN.replace('xmlns="http://www.w3.org/2000/svg"', "").encode(),
    "with a prefix": PLAIN.replace("xmlns=", "xmlns:n=").replace("<path", "<n:path").encode(),
}


def doubled(levels, leaf, step):
    return leaf + "".join(step.format(this=at + 1, last=at) for at in range(levels))


def polygon(points):
    return f'<polygon id="p" points="{"1,2 " * points}"/>'


COPIES = '<g id="a{this}"><use href="#a{last}"/><use href="#a{last}"/></g>'
MASKS = '<mask id="a{this}"><rect mask="url(#a{last})"/><rect style="mask:url(#a{last})"/></mask>'
LAUGHS = doubled(40, '<!ENTITY a0 "ha">', '<!ENTITY a{this} "&a{last};&a{last};">')
REFUSED = {
    "too large": (lambda: svg(" " * 5 * 2**20), "limit of 5 MB"),
    "too large unpacked": (lambda: gzip.compress(svg(" " * 6 * 2**20)), "limit of 5 MB"),
    "cut off packed": (lambda: gzip.compress(svg(BODY))[:-12], "compressed SVG is cut off"),
    "entities in entities": (
        lambda: f"<!DOCTYPE svg [{LAUGHS}]>".encode() + svg('<g id="&a40;"/>'),
        "entities expand past the limit of 5 MB",
    ),
    "a long entity, often": (
        lambda: f'<!DOCTYPE svg [<!ENTITY a "{"x" * 9000}">]>'.encode() + svg("&a;" * 9000),
        "entities expand",
    ),
    "many points": (lambda: svg(polygon(100_001)), "100,000 points"),
    "many steps": (lambda: svg(f'<path d="M0 0{"h1" * 100_000}"/>'), "100,000 points"),
    "many points in copies": (lambda: svg(polygon(1000) + '<use href="#p"/>' * 100), "100,000"),
    "copies of copies": (lambda: svg(doubled(40, '<g id="a0"/>', COPIES)), "100,000 points"),
    "masks of masks": (
        lambda: svg(doubled(40, '<mask id="a0"/>', MASKS) + '<rect mask="url(#a40)"/>'),
        "100,000 points",
    ),
    "deep groups": (lambda: svg("<g>" * 101 + BODY + "</g>" * 101), "100 levels"),
    "a long chain of copies": (
        lambda: svg(doubled(200, '<g id="a0"/>', '<use id="a{this}" href="#a{last}"/>')),
        "100 levels",
    ),
    "a loop": (lambda: svg('<g id="cat"><use href="#cat"/></g>'), "“cat” of this SVG contains"),
    "bad XML": (lambda: b'<?xml version="1.0"?>\n' + svg("\n<g></p>"), "line 3.*mismatched tag"),
    "cut off": (lambda: svg("\n" + BODY)[:-15], "cut off at line 2"),
    "a web page": (lambda: b"<!doctype html><html><p></html>", "not an SVG.*<html>"),
}


@pytest.mark.parametrize("way", SAVED)
def test_an_svg_is_the_same_however_it_was_saved(way):
    assert looks_like_svg(SAVED[way])
    assert tostring(read_document(SAVED[way]).root) == tostring(read_document(svg(BODY)).root)


@pytest.mark.parametrize("data", [b"", b"\x89PNG\r\n<svg", b"%PDF-1.4", gzip.compress(b"notes")])
def test_other_files_do_not_look_like_svg(data):
    assert not looks_like_svg(data)


@pytest.mark.parametrize("case", REFUSED)
def test_a_bad_svg_is_refused_in_words_before_anything_is_drawn(case):
    make, words = REFUSED[case]
    with pytest.raises(BadPicture, match=words):
        read_document(make())


def test_an_svg_right_at_the_limits_is_read():
    root = read_document(svg("<g>" * 100 + polygon(100_000) + "</g>" * 100)).root
    assert len(list(root.iter())) == 102


def test_a_drawing_that_takes_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr(easel, "_MOST_SECONDS", 0)
    with pytest.raises(BadPicture, match="too much time or memory"):
        trace_svg(svg(BODY))
