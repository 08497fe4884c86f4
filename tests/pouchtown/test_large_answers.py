"""Slow downloads of a large pack hold neither the server's memory nor its threads."""

import hashlib
import io
import json
import sys
import zipfile
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.request import urlopen

import pytest

from tests.support.photos import jpeg, pack_with

_PHOTO = jpeg("red")


def _sizes_of_open_files(pid):
    for each in Path(f"/proc/{pid}/fd").iterdir():
        with suppress(FileNotFoundError):
            yield each.stat().st_size


@pytest.mark.skipif(sys.platform != "linux", reason="Open files are read from /proc.")
def test_five_stalled_downloads_leave_the_site_answering_and_then_arrive_whole(site, tmp_path):
    name = f"{hashlib.sha256(_PHOTO).hexdigest()}.jpg"
    content = pack_with(photo=name).model_copy(update={"licence": "CC0-1.0"})
    with zipfile.ZipFile(file := tmp_path / "pack.zip", "w") as archive:
        archive.writestr("pack.json", content.model_dump_json())
        archive.writestr(f"media/{name}", _PHOTO)
    slug = json.loads(site.run("importpack", file, "--publish", "--json").stdout)["slug"]
    # An export doesn't look into a photo, so this one can stand for many.
    next(site.data_dir.rglob(name)).write_bytes(large := bytes(range(256)) * 80_000)
    with urlopen(f"{site.url}/p/{slug}/") as page:
        key = page.read().decode().partition('/download"')[0].rpartition("/")[2]

    with ExitStack() as stack:
        address = f"{site.url}/v/{key}/download"
        waiting = [stack.enter_context(urlopen(address, timeout=60)) for _ in range(5)]
        assert stack.enter_context(urlopen(f"{site.url}/healthz", timeout=60)).status == 200
        assert sum(size > len(large) for size in _sizes_of_open_files(site.process.pid)) == 5
        assert zipfile.ZipFile(io.BytesIO(waiting[0].read())).read(f"media/{name}") == large
