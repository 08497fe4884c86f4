"""The real server, spoken to over a socket."""

import gzip
import io
import re
import shutil
import signal
import socket
import sys
import zipfile
from contextlib import ExitStack
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from pouchtown import server
from tests.play.live.shared import shared_room
from tests.support.editors import PASSWORD
from tests.support.site import Site
from tests.support.wire import fetch

LIMIT = 8 * 2**20
FORM = {"Content-Type": "application/x-www-form-urlencoded"}
_OF_THE_WIRE = {"date", "content-length", "transfer-encoding"}


@pytest.fixture(scope="module")
def shared(tmp_path_factory, prepared_data):
    """One site, for the tests that change nothing."""
    site = Site(tmp_path_factory.mktemp("shared"))
    shutil.copytree(prepared_data, site.data_dir)
    yield site.start()
    site.stop()


def stall(site):
    """A connection whose upload has begun, and will never go on."""
    stalled = socket.create_connection(("127.0.0.1", site.port))
    stalled.sendall(
        b"POST /accounts/login/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1000\r\n"
        b"Cookie: csrftoken=" + b"a" * 32 + b"\r\n"
        b"Content-Type: application/x-www-form-urlencoded\r\n\r\nusername=ro"
    )
    return stalled


def make_account(site, *, chunked=False, headers=None):
    token = "a" * 32
    fields = {"username": "robin", "password1": PASSWORD, "password2": PASSWORD}
    body = urlencode(fields | {"csrfmiddlewaretoken": token}).encode()
    headers = FORM | {"Cookie": f"csrftoken={token}"} | (headers or {})
    pieces = iter([body[:9], body[9:]]) if chunked else body
    return fetch(site, urlsplit(site.setup_link).path, "POST", pieces, headers)


def test_pages_are_compressed_and_share_a_connection(shared):
    connection = HTTPConnection("127.0.0.1", shared.port)
    sockets = []
    for _ in range(2):
        connection.request("GET", "/accounts/login/", headers={"Accept-Encoding": "gzip"})
        assert b"Sign in" in gzip.decompress(connection.getresponse().read())
        sockets.append(connection.sock)
    connection.close()
    assert sockets[0] is sockets[1] is not None


def test_the_listener_is_one_that_asyncio_sends_on_without_delay():
    with server.listen("127.0.0.1", [0]) as listener:
        assert listener.proto == socket.IPPROTO_TCP


def test_a_taken_port_gives_way_to_a_spare_one():
    with (
        server.listen("127.0.0.1", [0]) as first,
        server.listen("127.0.0.1", [first.getsockname()[1], 0]) as second,
    ):
        assert second.getsockname() != first.getsockname()


def test_more_stalled_uploads_than_threads_hold_nobody_up(shared):
    with ExitStack() as stack:
        for _ in range(12):
            stack.enter_context(stall(shared))
        assert [fetch(shared, "/healthz").status for _ in range(3)] == [200] * 3


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_past_the_limit_is_refused_in_words(shared, chunked):
    def send(size):
        return fetch(shared, "/healthz", "GET", iter([b"x" * size]) if chunked else b"x" * size)

    assert send(LIMIT).status == 200
    refused = send(LIMIT + 1)
    assert refused.status == 413
    assert b"up to 8 MB" in refused.body


def test_a_body_announced_as_too_large_is_refused_before_it_is_sent(shared):
    announced = {"Content-Length": str(10**12)}
    assert fetch(shared, "/accounts/login/", "POST", None, announced).status == 413


@pytest.mark.parametrize(
    ("path", "megabytes"), [("/any/upload", 40), ("/studio/import/", 200), ("/open/", 30)]
)
def test_a_file_has_a_larger_limit_which_its_refusal_names(shared, path, megabytes):
    announced = {"Content-Length": str((megabytes + 2) * 2**20)}
    refused = fetch(shared, path, "POST", None, announced)
    assert refused.status == 413
    assert f"up to {megabytes} MB".encode() in refused.body


@pytest.mark.skipif(sys.platform != "linux", reason="The peak of memory is read from /proc.")
def test_a_large_pack_file_arrives_whole_and_waits_on_the_disk(own_site):
    site = own_site

    def peak():
        status = Path(f"/proc/{site.process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024

    session = re.search(r"sessionid=\w+", make_account(site).getheader("Set-Cookie"))[0]
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("padding", bytes(60 * 2**20))
        archive.writestr("pack.json", '{"game": "pouch", "title": "Heavy"}')
    packed.seek(0)
    form = encode_multipart(BOUNDARY, {"csrfmiddlewaretoken": "a" * 32, "file": packed})
    headers = {"Content-Type": MULTIPART_CONTENT, "Cookie": f"csrftoken={'a' * 32}; {session}"}
    before = peak()
    assert re.match(
        r"/studio/import/[0-9a-f]{32}/",
        fetch(site, "/studio/import/", "POST", form, headers).getheader("Location"),
    )
    assert fetch(site, "/any/upload", "POST", bytes(40 * 2**20 + 1000)).status == 404
    assert peak() - before < 25 * 2**20


def test_a_chunked_body_arrives_whole(site):
    assert make_account(site, chunked=True).getheader("Location") == "/studio/"


def test_a_stranger_s_host_name_is_refused(shared):
    assert fetch(shared, "/healthz", headers={"Host": f"localhost:{shared.port}"}).status == 200
    refused = fetch(shared, "/healthz", headers={"Host": "elsewhere.example"})
    assert refused.status == 400
    assert b"POUCHTOWN_PUBLIC_URL" in refused.body
    assert "Traceback" not in shared.output


def test_debug_is_off(shared):
    assert b"Nobody lives here" in fetch(shared, "/no/such/page/").body


def test_the_link_is_printed_at_each_start_until_it_is_used(own_site):
    site = own_site
    link = site.setup_link
    site.restart()
    assert site.setup_link == link
    make_account(site)
    site.restart()
    assert site.setup_link is None


def test_the_site_works_behind_a_proxy_at_its_public_address(new_site, prepared_data):
    site = new_site(env={"POUCHTOWN_PUBLIC_URL": "https://games.example.org/"})
    shutil.copytree(prepared_data, site.data_dir)
    site.start()
    assert "https://games.example.org/accounts/first/" in site.output
    proxied = {"Host": "games.example.org", "Origin": "https://games.example.org"}
    assert make_account(site, headers=proxied | {"Origin": "https://other.example"}).status == 403
    made = make_account(site, headers=proxied)
    assert made.status == 302
    assert re.search(r"sessionid=.*; Secure", made.getheader("Set-Cookie"))


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly_though_an_upload_is_stalled(own_site, how):
    site = own_site
    with stall(site):
        fetch(site, "/healthz")
        site.stop(how)
    assert site.process.returncode == 0
    assert site.output.endswith("Pouchtown has stopped.\n")
    assert "Traceback" not in site.output


@pytest.mark.parametrize(
    "start",
    [
        b"GET /",
        b"GET / HTTP/1.1\r\nCookie: ",
        b"POST / HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n0\r\nLate: ",
    ],
)
def test_an_address_or_a_header_without_end_is_refused(site, start):
    with socket.create_connection(("127.0.0.1", site.port), timeout=60) as connection:
        connection.sendall(start + b"a" * (64 * 1024 + 1 - len(start)))
        assert b"at most 64 KB" in connection.makefile("rb").read()


def test_a_tap_is_kept_to_our_host_and_to_the_limit_and_its_answer_can_run_nothing(site):
    beat = shared_room(site, "town", pets=["dog", "cat"]).paths[0] + "live/"
    plain = fetch(site, beat, "POST", "", FORM)
    packed = fetch(site, beat, "POST", "", FORM | {"Accept-Encoding": "gzip"})
    assert b"town-table" in plain.body == gzip.decompress(packed.body)
    assert plain.headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert fetch(site, beat, "POST", "", FORM | {"Host": "other.example"}).status == 400
    assert fetch(site, beat, "POST", "", {"Content-Length": str(LIMIT + 1)}).status == 413


def test_a_static_file_is_the_same_from_memory_and_each_kind_of_request_gets_its_own(shared):
    path = re.search(r'/static/v-[^"]+/site\.css', fetch(shared, "/").body.decode())[0]
    sheet = (Path(server.__file__).parent / "static/pouchtown/site.css").read_bytes()

    def headers(answer):
        return {each for each in answer.getheaders() if each[0] not in _OF_THE_WIRE}

    for asked, unpack in (({"Accept-Encoding": "gzip"}, gzip.decompress), ({}, bytes)):
        first, again = (fetch(shared, path, headers=asked) for _ in range(2))
        assert unpack(first.body) == sheet
        # Django pads what it compresses at random, so equal bytes have come from memory.
        assert (again.body, headers(again)) == (first.body, headers(first))
    part = fetch(shared, path, headers={"Range": "bytes=3-9"})
    assert (part.status, part.body) == (206, sheet[3:10])
    assert fetch(shared, path, headers={"If-None-Match": first.getheader("ETag")}).status == 304
    assert fetch(shared, path, "POST").status == 405
    assert [fetch(shared, f"{path}x").status for _ in range(2)] == [404, 404]
