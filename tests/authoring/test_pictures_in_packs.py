"""A pack's pictures: in drafts, versions and pack files, and when nothing names them any more."""

import io
import json
import os
import re
import time
import zipfile

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from authoring import publishing
from authoring.models import Pack
from authoring.tasks import clear_unused_files
from media import serving, store
from tests.authoring.exchange.sending import bring_in
from tests.authoring.tab import Tab, notice
from tests.support.photos import backdrop, jpeg, pack_with

pytestmark = pytest.mark.usefixtures("db", "stored_files")
RED, BLUE, GREEN = jpeg("red"), jpeg("blue"), jpeg("green")
R, B, G = map(store.name_of, (RED, BLUE, GREEN))


@pytest.fixture
def tab(editor, editor_client, stored_files):
    """The box has the red photo on its card, and the blue one as its backdrop."""
    content = pack_with(photo=store.keep(RED), backdrop=backdrop(store.keep(BLUE)))
    draft = content.model_dump(mode="json")
    return Tab(editor_client, Pack.objects.create(owner=editor, game="pouch", draft=draft))


def zipped(content, media, folder=""):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(f"{folder}pack.json", content.model_dump_json())
        for name, data in media.items():
            archive.writestr(f"{folder}media/{name}", data)
    return file.getvalue()


def test_versions_hold_no_backdrop_and_changing_one_changes_nothing_published(tab, editor):
    playtest, live = publishing.playtest(tab.pack, editor), publishing.publish(tab.pack, editor)
    for version in (playtest, live):
        assert re.findall(r"\w+\.jpg", json.dumps(version.content)) == [R]
    tab.set("figures/box/backdrop/left", 0, 5)
    assert tab.draft["figures"][0]["backdrop"]["left"] == 5
    assert publishing.status(tab.pack) == "published"
    assert publishing.playtest(tab.pack, editor) == playtest
    tab.set("figures/box/photo", R, B)
    assert tab.draft["figures"][0]["photo"] == B
    assert publishing.status(tab.pack) == "changed"


def test_a_draft_s_picture_is_for_its_editor_alone(tab, client, django_user_model):
    url = re.search(rf'"(/pictures/\w+/{R})"', tab.client.get("/studio/").text)[1]
    hers = tab.client.get(url)
    assert (hers.content, hers["Content-Type"]) == (RED, "image/jpeg")
    assert hers["X-Content-Type-Options"] == "nosniff"
    assert hers["Cache-Control"].startswith("private")
    colleague = Client()
    colleague.force_login(django_user_model.objects.create_user("kim"))
    assert [other.get(url).status_code for other in (client, colleague)] == [404, 404]
    assert tab.client.get(url.replace(R, B)).status_code == 404


def test_an_address_that_was_given_to_a_visitor_runs_out(tab, client, monkeypatch):
    url, now = serving.signed_url(None, R), time.time()
    for hours, status in [(0.9, 200), (2, 404)]:
        monkeypatch.setattr(time, "time", lambda hours=hours: now + hours * 3600)
        assert client.get(url).status_code == status


@pytest.mark.parametrize("field", ["photo", "backdrop"])
def test_an_edit_cannot_claim_a_picture_by_its_name(tab, field):
    strangers = store.keep(GREEN)
    answer = tab.set(f"figures/wedge/{field}", None, G if field == "photo" else backdrop(G))
    assert "isn’t in this pack" in notice(answer)
    assert strangers not in json.dumps(tab.draft)


def test_a_pack_file_carries_its_photos_and_comes_out_of_another_site_the_same(tab, stored_files):
    written = tab.client.get(f"/studio/{tab.pack.pk}/download").getvalue()
    assert zipfile.ZipFile(io.BytesIO(written)).namelist() == ["pack.json", f"media/{R}"]
    assert B.encode() not in written
    for path in stored_files():
        path.unlink()
    refused = tab.client.get(f"/studio/{tab.pack.pk}/download", follow=True)
    assert "is gone from this site" in refused.text
    assert tab.client.get(bring_in(tab.client, written).url + "download").getvalue() == written


def test_a_pack_zipped_again_brings_only_its_photos_and_those_cleaned(editor_client, stored_files):
    telling = jpeg("red", comment=b"12 Lime Street")
    name = store.name_of(telling)
    content = pack_with(photo=name, backdrop=backdrop(B))
    bring_in(editor_client, zipped(content, {name: telling, B: BLUE, G: GREEN}, folder="Kitchen/"))
    [kept] = stored_files()
    assert re.findall(r"\w+\.jpg", json.dumps(Pack.objects.get().draft)) == [kept.name]
    assert b"Lime" not in kept.read_bytes()


@pytest.mark.parametrize(
    ("data", "named_after", "words"),
    [
        (None, GREEN, "which is not in the file"),
        (BLUE, GREEN, "was changed or damaged"),
        (b"%PDF-1.4", None, "is a PDF, not a picture"),
        (bytes(40 * 2**20 + 1), None, "The limit is 40 MB"),
    ],
    ids=["missing", "altered", "no picture", "too large"],
)
def test_a_bad_photo_is_named_and_nothing_is_left_behind(
    editor_client, stored_files, data, named_after, words
):
    store.keep(GREEN)  # That the site has a picture of this name doesn't give it to her.
    name = store.name_of(named_after or data)
    content = pack_with({"id": "conker", "name": "conker", "photo": name}, photo=R)
    answer = bring_in(editor_client, zipped(content, {R: RED} | ({name: data} if data else {})))
    assert answer.status_code == 422
    assert words in answer.text
    assert f"media/{name}" in answer.text
    assert ([path.name for path in stored_files()], Pack.objects.count()) == ([G], 0)


def test_the_commands_carry_photos_and_keep_none_of_a_refused_pack(tmp_path, stored_files):
    file, out = tmp_path / "in.pouchtown", tmp_path / "out.pouchtown"
    file.write_bytes(zipped(pack_with(photo=R, name=""), {R: RED}))
    with pytest.raises(CommandError, match="nothing was imported"):
        call_command("importpack", file, "--publish")
    assert stored_files() == []
    file.write_bytes(zipped(pack_with(photo=R), {R: RED}))
    call_command("importpack", file, "--publish")
    call_command("exportpack", Pack.objects.get().slug, "-o", out)
    assert zipfile.ZipFile(out).read(f"media/{R}") == RED


def test_only_old_files_that_nothing_names_are_cleared_away(tab, editor, stored_files):
    in_a_version = store.keep(GREEN)
    tab.pack.versions.create(content=pack_with(photo=in_a_version).model_dump(mode="json"))
    tab.set("figures/box/backdrop", tab.draft["figures"][0]["backdrop"], None)
    store.keep(jpeg("grey"))
    store.keep(jpeg("pink"))
    store.hold(io.BytesIO(b"forgotten"))
    for path in stored_files():
        os.utime(path, (0, time.time() - 8 * 24 * 3600))
    young = {store.keep(jpeg("pink")), store.hold(io.BytesIO(b"waiting"))}

    assert clear_unused_files(None) == 2
    assert {path.name for path in stored_files()} == {R, B, G, *young}
    assert B not in json.dumps(tab.draft)
    tab.do("undo")
    assert B in json.dumps(tab.draft)
