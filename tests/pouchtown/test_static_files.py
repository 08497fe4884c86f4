"""Static files as a browser gets them, with DEBUG off."""

import gzip
import io
from importlib.resources import files

import pytest
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.test import Client
from fontTools.ttLib import TTFont

from pouchtown import settings as product
from pouchtown import static_files

pytestmark = pytest.mark.on_one("It makes no query.")

SCRIPT = b'import { die } from "./die.js";\n' * 20


@pytest.fixture
def release(settings, tmp_path):
    """Installs a game.js, and gives a client of a server that has just started with it."""
    settings.STORAGES = product.STORAGES
    del settings.WHITENOISE_AUTOREFRESH
    settings.STATICFILES_DIRS = [tmp_path]
    settings.STATICFILES_FINDERS = [
        "django.contrib.staticfiles.finders.FileSystemFinder",
        *product.STATICFILES_FINDERS,
    ]

    def install(script):
        (tmp_path / "game.js").write_bytes(script)
        static_files._fingerprint.cache_clear()
        return Client()

    yield install
    static_files._fingerprint.cache_clear()
    finders.get_finder.cache_clear()


@pytest.fixture(autouse=True)
def _database(db):
    """Closing a file's response makes Django look at its connections."""


def test_a_file_comes_unchanged_compressed_and_for_keeps(release):
    answer = release(SCRIPT).get(static("game.js"), headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(answer.getvalue()) == SCRIPT
    assert answer["Content-Type"].startswith("text/javascript")
    assert "immutable" in answer["Cache-Control"]


def test_an_upgrade_changes_the_address_of_every_file(release):
    release(SCRIPT)
    before = static("game.js"), static("pouchtown/site.css")
    release(SCRIPT)
    assert static("game.js") == before[0]

    client = release(SCRIPT.replace(b"die", b"pet"))
    assert static("game.js") != before[0]
    assert static("pouchtown/site.css") != before[1]
    for address in (before[0], "/static/game.js"):
        answer = client.get(address)
        assert b"pet.js" in answer.getvalue()
        assert "max-age=0" in answer["Cache-Control"]


def test_a_file_at_its_plain_address_is_not_sent_twice(release):
    client = release(SCRIPT)
    tag = client.get("/static/game.js", headers={"Accept-Encoding": "gzip"})["ETag"]
    assert client.get("/static/game.js", headers={"If-None-Match": tag}).status_code == 304


def test_a_part_of_a_file_is_not_compressed(release):
    headers = {"Accept-Encoding": "gzip", "Range": "bytes=7-13"}
    answer = release(SCRIPT).get(static("game.js"), headers=headers)
    assert (answer.status_code, answer.getvalue()) == (206, b"{ die }")


def test_the_font_comes_from_its_package(release):
    font = release(SCRIPT).get(static("fonts/lexend.ttf")).getvalue()
    assert font.startswith(b"\0\1\0\0")
    assert "Lexend".encode("utf-16-be") in font
    whole = (files("fontpkg_lexend") / "files" / "Lexend[wght].ttf").read_bytes()
    assert len(font) < 0.9 * len(whole)
    served, packaged = (TTFont(io.BytesIO(each)).getBestCmap().keys() for each in (font, whole))
    assert served == packaged


@pytest.mark.parametrize("name", ["missing.js", "../settings.py", "pouchtown/"])
def test_nothing_else_is_served(release, name):
    client = release(SCRIPT)
    assert client.get(static("game.js").replace("game.js", name)).status_code == 404


def test_the_font_comes_compressed(release):
    answer = release(SCRIPT).get(static("fonts/lexend.ttf"), headers={"Accept-Encoding": "gzip"})
    assert answer["Content-Encoding"] == "gzip"
