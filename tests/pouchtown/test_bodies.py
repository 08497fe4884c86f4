"""What the real server can't be made to meet. The rest is in test_server.py."""

import asyncio
import errno
import io

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

from pouchtown import bodies


class FullDisk(io.BytesIO):
    def write(self, data):
        raise OSError(errno.ENOSPC, "No space left on device")


def test_an_upload_to_a_full_disk_is_refused_in_words(monkeypatch, transactional_db):
    monkeypatch.setattr(bodies, "SpooledTemporaryFile", lambda size: FullDisk())
    request = {"type": "http", "http_version": "1.1", "method": "POST", "query_string": b""}
    request |= {"path": "/any/upload", "headers": [(b"host", b"localhost")]}
    sent = []

    async def receive():
        return {"type": "http.request", "body": b"a photo"}

    async def send(message):
        sent.append(message)

    app = bodies.BufferedBodies(WSGIMiddleware(get_wsgi_application()))
    asyncio.run(app(request, receive, send))
    assert sent[0]["status"] == 503
    assert b"The disk is full" in b"".join(message.get("body", b"") for message in sent)
