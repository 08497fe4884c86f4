"""A clock for the allowances, and a mail server."""

import email
import email.policy
import queue
import socketserver
import threading
from types import SimpleNamespace

import pytest

from accounts import allowances


@pytest.fixture
def clock(monkeypatch):
    """It stands still, but for `clock.now += seconds`."""
    made = SimpleNamespace(now=1e9)
    monkeypatch.setattr(allowances, "time", SimpleNamespace(time=lambda: made.now))
    return made


class _Smtp(socketserver.StreamRequestHandler):
    def handle(self):
        self.server.is_awake.wait()
        self.wfile.write(self.server.greeting)
        for line in self.rfile:
            if line.upper().startswith(b"DATA"):
                self.wfile.write(b"354 go on\r\n")
                data = b"".join(iter(self.rfile.readline, b".\r\n"))
                self.server.mails.put(email.message_from_bytes(data, policy=email.policy.default))
            self.wfile.write(b"250 ok\r\n")


@pytest.fixture
def mail_server(settings):
    """The site sends to it. `delivered()` waits until nothing is under way, and gives the mails."""
    server = socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Smtp)
    server.mails, server.greeting = queue.SimpleQueue(), b"220 hello\r\n"
    server.is_awake = threading.Event()
    server.is_awake.set()

    def delivered():
        for thread in threading.enumerate():
            if thread.name == "mail":
                thread.join()
        return [server.mails.get() for _ in range(server.mails.qsize())]

    server.delivered = delivered
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = server.server_address
    settings.SENDS_MAIL, settings.DEFAULT_FROM_EMAIL = True, "games@example.org"
    settings.PUBLIC_URL = "https://games.example.org"
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    yield server
    server.is_awake.set()
    delivered()
    server.shutdown()
    server.server_close()
