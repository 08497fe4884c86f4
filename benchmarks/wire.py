"""A device's two connections, light enough for thousands in one process."""

import asyncio
import gzip
import json
import zlib
from collections.abc import AsyncIterator
from typing import Any
from urllib.parse import urlencode

import h11


def read_event(event: bytes) -> dict[str, Any]:
    """What a page makes of one event of a stream, which comes here without its blank line."""
    about, *html = (line.removeprefix(b"data: ") for line in event.split(b"\n"))
    return dict(json.loads(about)) | ({"html": html[0].decode()} if html else {})


class Connection:
    """Kept alive, and used by one request at a time."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self._http = h11.Connection(h11.CLIENT)
        self._turn = asyncio.Lock()
        #: Sent and received.
        self.traffic = 0

    @classmethod
    async def to(cls, port: int) -> "Connection":
        return cls(*await asyncio.open_connection("127.0.0.1", port))

    def close(self) -> None:
        self._writer.close()

    async def ask(self, path: str, form: dict[str, Any] | None = None) -> str:
        async with self._turn:
            is_packed = await self._begin(path, form)
            body = b"".join([piece async for piece in self._body()])
            self._http.start_next_cycle()
        return (gzip.decompress(body) if is_packed else body).decode()

    async def events(self, path: str) -> AsyncIterator[dict[str, Any]]:
        await self._begin(path, None)
        unpacker, text = zlib.decompressobj(wbits=16 + zlib.MAX_WBITS), b""
        async for piece in self._body():
            *whole, text = (text + unpacker.decompress(piece)).split(b"\n\n")
            for event in whole:
                yield read_event(event)

    async def _begin(self, path: str, form: dict[str, Any] | None) -> bool:
        body = urlencode(form or {}).encode()
        headers = [
            ("Host", "127.0.0.1"),
            ("Accept-Encoding", "gzip"),
            ("Content-Type", "application/x-www-form-urlencoded"),
            ("Content-Length", str(len(body))),
        ]
        request = h11.Request(method="POST" if form else "GET", target=path, headers=headers)
        parts = (request, h11.Data(body), h11.EndOfMessage())
        self._writer.write(sent := b"".join(self._http.send(part) or b"" for part in parts))
        self.traffic += len(sent)
        answer = await self._next()
        if answer.status_code >= 300:
            raise RuntimeError(f"A request was answered with {answer.status_code}.")
        return (b"content-encoding", b"gzip") in answer.headers

    async def _body(self) -> AsyncIterator[bytes]:
        while isinstance(event := await self._next(), h11.Data):
            yield bytes(event.data)

    async def _next(self) -> Any:
        while (event := self._http.next_event()) is h11.NEED_DATA:
            self._http.receive_data(received := await self._reader.read(2**16))
            self.traffic += len(received)
        return event
