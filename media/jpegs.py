"""Lets a stranger's picture into a pack: as it is if it is clean already, or else made anew."""

import re

from media import pictures

#: Of a picture in a pack, in pixels.
_LONGEST_SIDE = 2048

# Tables, frames, the restart interval and scans: what it takes to show a picture, and no more.
_PIXEL_SEGMENTS = b"\xdb\xc4\xc0\xc2\xdd\xda"
_FRAMES, _END = b"\xc0\xc2", b"\xff\xd9"
_PLAIN_START = re.compile(rb"\xff\xd8(\xff\xe0\x00\x10JFIF\x00.{7}\x00\x00)?", re.DOTALL)
_NEXT_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7]")
_MOST_SEGMENTS = 100


def admit(data: bytes) -> bytes:
    """Clean ones keep their bytes, so that a pack keeps its own. Raises `BadPicture`."""
    if not _is_clean(data):
        return pictures.clean_jpeg(data, _LONGEST_SIDE)
    pictures.read_picture(data, longest=64)
    return data


def _is_clean(data: bytes) -> bool:
    start = _PLAIN_START.match(data)
    at = start.end() if start else len(data)
    for _ in range(_MOST_SEGMENTS):
        if data[at : at + 2] == _END:
            return at + 2 == len(data)
        head = data[at : at + 10].ljust(10, b"\0")
        if head[0] != 0xFF or head[1] not in _PIXEL_SEGMENTS:
            return False
        longest = max(int.from_bytes(head[5:7]), int.from_bytes(head[7:9]))
        if head[1] in _FRAMES and (longest > _LONGEST_SIDE or head[9] not in (1, 3)):
            return False
        at += 2 + int.from_bytes(head[2:4])
        if head[1] == 0xDA:
            after_the_scan = _NEXT_MARKER.search(data, at)
            at = after_the_scan.start() if after_the_scan else len(data)
    return False
