"""Users' files are reached only through Django's storage API, so they needn't lie in a folder."""

import io
import re
import zipfile

from django.core.files.base import ContentFile
from django.core.files.storage import Storage, default_storage
from django.utils import timezone

from media import store
from tests.authoring.pouch.photos.pictures import PhotoTab, ball


class _Bucket(Storage):
    """`Storage.path` raises an error, and its files have no descriptor."""

    def __init__(self):
        self.files = {}

    def get_available_name(self, name, max_length=None):
        return name

    def _save(self, name, content):
        self.files[name] = b"".join(content.chunks()), timezone.now()
        return name

    def _found(self, name):
        if name not in self.files:
            raise FileNotFoundError(name)
        return self.files[name]

    def _open(self, name, mode):
        return ContentFile(self._found(name)[0])

    def exists(self, name):
        return name in self.files

    def delete(self, name):
        self.files.pop(name, None)

    def size(self, name):
        return len(self._found(name)[0])

    def get_modified_time(self, name):
        return self._found(name)[1]

    def listdir(self, path):
        inside = [it.removeprefix(f"{path}/") for it in self.files if it.startswith(f"{path}/")]
        folders = {it.partition("/")[0] for it in inside if "/" in it}
        return list(folders), [it for it in inside if "/" not in it]


def test_a_photo_is_traced_shown_printed_packed_and_cleared_away(
    editor_client, run_jobs, settings, tmp_path, monkeypatch
):
    settings.MEDIA_ROOT, bucket = tmp_path, _Bucket()
    monkeypatch.setattr(default_storage, "_wrapped", bucket)
    tab = PhotoTab.on_new_pack(editor_client, starter="pouch")
    tab.run_jobs = run_jobs

    page = tab.page(open=tab.add(ball(), "marble.jpg")["id"]).text
    address, name = re.search(r'"(/[^"]+/([0-9a-f]{64}\.jpg))"', page).groups()
    assert editor_client.get(address).content == store.read(name)

    tab.publish()
    tab.pack.refresh_from_db()
    wish = {"ink": "lines", "parts": "guide"}
    waiting = editor_client.post(f"/v/{tab.pack.live.key}/print/", wish).url
    run_jobs()
    kit = re.search(r'href="([^"]+\.pdf)"', editor_client.get(waiting).text)[1]
    assert editor_client.get(kit).getvalue().startswith(b"%PDF")

    packed = editor_client.post("/account/download").getvalue()
    assert any(name in each for each in zipfile.ZipFile(io.BytesIO(packed)).namelist())

    monkeypatch.setattr(store, "KEPT_FOR", store.KEPT_FOR * 0)
    assert store.clear_away(but=[]) > 0
    assert {path.partition("/")[0] for path in bucket.files} == {"kits"}
    assert not list(tmp_path.iterdir())
