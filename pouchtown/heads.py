"""Bounds a request's address and headers, which uvicorn's quick parser would read without end."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

_LONGEST = 64 * 1024


class BoundedHeads(HttpToolsProtocol):
    #: Bytes since the last piece of a body, or since the end of the last request.
    _waiting = 0

    def data_received(self, data: bytes) -> None:
        self._waiting += len(data)
        super().data_received(data)
        if self._waiting > _LONGEST and not self.transport.is_closing():
            self.send_400_response(f"A request's headers may have at most {_LONGEST // 1024} KB.")

    def on_body(self, body: bytes) -> None:
        self._waiting = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._waiting = 0
        super().on_message_complete()
