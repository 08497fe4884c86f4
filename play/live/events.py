"""What goes down a stream, packed once for all who hear it."""

import json
import zlib
from dataclasses import dataclass
from typing import NamedTuple

#: Begins a gzip file that has no name and no date.
_GZIP_HEADER = b"\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"


class Frame(NamedTuple):
    plain: bytes
    #: Refers to nothing before it, so it fits into any gzip stream and none needs a compressor.
    deflated: bytes

    @classmethod
    def of(cls, text: str) -> "Frame":
        packer, plain = zlib.compressobj(wbits=-zlib.MAX_WBITS), text.encode()
        return cls(plain, packer.compress(plain) + packer.flush(zlib.Z_SYNC_FLUSH))


PING = Frame.of("data: {}\n\n")
_HELLO = Frame.of('data: {"hello": true}\n\n')
OPENING = Frame(_HELLO.plain, _GZIP_HEADER + _HELLO.deflated)


@dataclass(frozen=True)
class Event:
    #: The room's key.
    room: str
    revision: int
    #: Who is in the room. The stream of any other device is ended.
    devices: list[int]
    mover: int | None = None
    #: The table as all see it. Without it, each device fetches its own.
    html: str = ""

    def frame(self, *, with_table: bool) -> Frame:
        data = {"revision": self.revision, "html": self.html if with_table else ""}
        return Frame.of(f"data: {json.dumps(data, ensure_ascii=False)}\n\n")
