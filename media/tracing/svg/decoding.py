"""From an SVG file's bytes to its text, however it is packed or encoded."""

import codecs
import re
import zlib
from contextlib import suppress

from media.tracing.svg.refusals import MAX_BYTES, MAX_MEGABYTES, BadSvg

_GZIP = b"\x1f\x8b"
_GLIMPSE = 4096
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (b"<\0", "utf-16-le"),
    (b"\0<", "utf-16-be"),
)
_DECLARATION = re.compile(r"\A[\s\ufeff]*(<\?xml\s[^>]*\?>)?")
_WEB_PAGE = re.compile(r"\s*<!doctype html", re.IGNORECASE)
_ENCODING = re.compile(rb"""\s*<\?xml[^>]*encoding\s*=\s*["']([\w.-]{1,30})""")


def looks_like_svg(data: bytes) -> bool:
    """Any markup counts, since no picture starts so, and reading it gives the better refusal."""
    start = data[:_GLIMPSE]
    if data.startswith(_GZIP):
        try:
            start = zlib.decompressobj(wbits=31).decompress(start, _GLIMPSE)
        except zlib.error:
            return False
    return start.decode(_marked(start) or "utf-8", "ignore").lstrip("\ufeff \t\r\n")[:1] == "<"


def text_of(data: bytes) -> str:
    """Without the XML declaration, but with every line where it was."""
    if data.startswith(_GZIP) and len(data) <= MAX_BYTES:
        data = _unpacked(data)
    if len(data) > MAX_BYTES:
        raise BadSvg("svg_too_large", limit=MAX_MEGABYTES)
    text = _decoded(data).rstrip("\0\x1a")
    if _WEB_PAGE.match(text):
        raise BadSvg("not_svg", tag="<html>")
    return _DECLARATION.sub(lambda found: re.sub(r"[^\r\n]", " ", found[0]), text)


def _unpacked(data: bytes) -> bytes:
    unpacker = zlib.decompressobj(wbits=31)
    try:
        plain = unpacker.decompress(data, MAX_BYTES + 1)
    except zlib.error:
        raise BadSvg("svg_bad_gzip") from None
    if len(plain) <= MAX_BYTES and not unpacker.eof:
        raise BadSvg("svg_bad_gzip")
    return plain


def _marked(data: bytes) -> str | None:
    return next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)


def _decoded(data: bytes) -> str:
    if encoding := _marked(data):
        return data.decode(encoding, "replace")
    # An editor that saves a file as UTF-8 leaves its declaration as it was.
    with suppress(UnicodeError):
        return data.decode()
    if declared := _ENCODING.match(data):
        with suppress(UnicodeError, LookupError):
            if (text := data.decode(declared[1].decode())).lstrip().startswith("<"):
                return text.encode(errors="replace").decode()
    return data.decode("cp1252", "replace")
