"""What goes down a stream or answers a tap, packed once for all who get it."""

import struct
from dataclasses import dataclass
from typing import NamedTuple

from zlib_ng import zlib_ng as zlib

#: Begins a gzip file that has no name and no date.
_GZIP_HEADER = b"\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"
_LAST_BLOCK = b"\x03\x00"
_LEVEL = 6


class Packet(NamedTuple):
    plain: bytes
    #: Refers to nothing before it, so it fits into any gzip stream and none needs a compressor.
    deflated: bytes

    @classmethod
    def of(cls, text: str) -> "Packet":
        packer, plain = zlib.compressobj(_LEVEL, wbits=-zlib.MAX_WBITS), text.encode()
        return cls(plain, packer.compress(plain) + packer.flush(zlib.Z_SYNC_FLUSH))

    @classmethod
    def of_line(cls, html: str) -> "Packet":
        """A line break would end an event's data."""
        return cls.of(html.replace("\n", " ").replace("\r", " "))

    @classmethod
    def unpacked(cls, deflated: bytes) -> "Packet":
        try:
            return cls(zlib.decompressobj(wbits=-zlib.MAX_WBITS).decompress(deflated), deflated)
        except zlib.error as error:  # type: ignore[misc]
            raise ValueError("It is not deflated.") from error

    @classmethod
    def stored(cls, plain: bytes) -> "Packet":
        """For a few bytes, which are not worth starting a compressor."""
        return cls(plain, struct.pack("<BHH", 0, len(plain), len(plain) ^ 0xFFFF) + plain)

    def as_gzip(self) -> bytes:
        end = struct.pack("<II", zlib.crc32(self.plain), len(self.plain))
        return b"".join((_GZIP_HEADER, self.deflated, _LAST_BLOCK, end))


PING = Packet.stored(b"data: {}\n\n")
_HELLO = Packet.stored(b'data: {"hello": true}\n\n')
OPENING = Packet(_HELLO.plain, _GZIP_HEADER + _HELLO.deflated)
_NO_TABLE = Packet(b"", b"")
_END = Packet.stored(b"\n\n")


@dataclass(frozen=True)
class Event:
    #: The room's key.
    room: str
    revision: int
    #: Who is in the room. The stream of any other device is ended.
    devices: list[int]
    mover: int | None = None
    #: The table as all see it, on one line. Without it, each device fetches its own.
    table: Packet = _NO_TABLE

    def frame(self) -> Packet:
        """Its data is a line of JSON, and a line of HTML."""
        start = Packet.stored(b'data: {"revision": %d}\ndata: ' % self.revision)
        pieces = (start, self.table, _END)
        return Packet(*map(b"".join, zip(*pieces, strict=True)))
