"""Bodies that never end can't fill the memory or the disk."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.test import RequestFactory

from pouchtown import bodies

PIECE = b"x" * 100_000


class Server:
    def __init__(self):
        self.app, self.on_disk = bodies.BufferedBodies(self._django), []

    async def _django(self, scope, receive, send):
        self.on_disk.append(scope[bodies.WHOLE_BODY]._rolled)
        refusal = scope[bodies._REFUSAL]
        await send({"status": refusal(RequestFactory().post("/")).status_code if refusal else 200})

    async def post(self, address, receive):
        sent = []

        async def send(message):
            sent.append(message)

        scope = {"path": "/any/upload", "headers": [], "client": (address, 1)}
        await self.app(scope, receive, send)
        return sent[0]["status"] if sent else None

    async def whole(self, address, body=PIECE):
        return await self.post(address, lambda: asyncio.sleep(0, {"type": "", "body": body}))

    async def stalled(self, address):
        """Gives what hangs it up."""
        messages = asyncio.Queue()
        messages.put_nowait({"type": "", "body": PIECE, "more_body": True})
        task = asyncio.create_task(self.post(address, messages.get))
        while not messages.empty():
            await asyncio.sleep(0)

        async def hang_up():
            messages.put_nowait({"type": "http.disconnect"})
            await task

        return hang_up


def run(story):
    with ThreadPoolExecutor(1) as thread:  # Playwright may have a loop running in this one.
        return thread.submit(asyncio.run, story).result()


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(bodies, "_ALL_IN_MEMORY", len(PIECE))
    monkeypatch.setattr(bodies, "_ALL_FROM_ONE_NETWORK", 2 * len(PIECE))
    monkeypatch.setattr(bodies, "_ALL", 3 * len(PIECE))
    return Server()


def test_stalled_bodies_have_a_share_of_the_room_and_give_it_back(server):
    async def story():
        stalled = [await server.stalled("192.0.2.1") for _ in range(2)]
        assert await server.whole("192.0.2.1") == 429
        assert await server.whole("192.0.2.2") == 200
        assert server.on_disk[-1]
        stalled.append(await server.stalled("192.0.2.2"))
        assert await server.whole("192.0.2.3") == 429
        assert await server.whole("192.0.2.1", b"a tap") == 200
        for hang_up in stalled:
            await hang_up()
        assert await server.whole("192.0.2.1") == 200
        assert not server.on_disk[-1]

    run(story())


def test_a_body_that_only_drips_is_given_up(server, monkeypatch):
    monkeypatch.setattr(bodies, "_LONGEST_SILENCE", 0.2)
    drops = iter([True] * 200 + [False])

    def drip():
        return asyncio.sleep(0.01, {"type": "", "body": b"x", "more_body": next(drops)})

    assert run(server.post("192.0.2.1", drip)) == 408
