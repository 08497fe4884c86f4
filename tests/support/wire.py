"""Plain HTTP to one of our own servers, with no proxy, redirect or unpacking in between."""

from http.client import HTTPConnection
from urllib.parse import urlsplit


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
