"""Plain HTTP to one of our own servers, with no proxy, redirect or unpacking in between."""

from http.client import HTTPConnection
from itertools import takewhile
from urllib.parse import urlsplit

from benchmarks.wire import read_event


def fetch(site, path, method="GET", body=None, headers=None):
    """The response, with its bytes in `.body`."""
    connection = HTTPConnection(urlsplit(site.url).netloc, timeout=60)
    try:
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        response.body = response.read()
    finally:
        connection.close()
    return response


def next_event(stream):
    """None once it has ended."""
    while lines := list(takewhile(bytes.strip, stream)):
        if event := read_event(b"".join(lines).removesuffix(b"\n")):
            return event
    return None
