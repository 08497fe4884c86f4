"""Her details, “download all my data” and “delete my account”."""

import io
import json
import zipfile

import pytest
from django.test import Client

from accounts.models import Editor
from authoring import deleting, drafts, publishing, versions
from authoring.models import Pack, Version
from authoring.pack_files import exporting
from authoring.starters import read_starter
from media import store
from play.classes.models import Lesson, SchoolClass
from play.joining.models import Code
from play.models import Room
from tests.play.classes.teacher import Teacher, words
from tests.support.editors import PASSWORD
from tests.support.photos import backdrop, jpeg, pack_with

pytestmark = pytest.mark.usefixtures("stored_files")


def new_pack(owner, content, title):
    draft = content.model_dump(mode="json") | {"title": title}
    return Pack.objects.create(owner=owner, game=content.game, draft=draft)


@pytest.fixture
def sam(db):
    return Editor.objects.create_user("sam")


@pytest.fixture
def taught(editor, editor_client):
    """A pack of hers, which a table of her class has played to the end."""
    pack = new_pack(editor, read_starter("pouch"), "Autumn")
    version = publishing.publish(pack, editor, "for Monday")
    teacher = Teacher(editor_client, editor)
    teacher.start(versions.by_id(version.pk))
    teacher.scan(1).play_to_the_end()
    return pack


def download(client):
    return zipfile.ZipFile(io.BytesIO(client.post("/account/download").getvalue()))


def test_her_name_and_address_change_only_with_her_password(editor_client, sam, settings):
    settings.SENDS_MAIL = True
    form = {"username": "Ms Robin", "email": "robin@example.org", "password": PASSWORD}
    for wrong in ({"password": "guess"}, {"username": "SAM"}, {"email": "robin"}):
        assert editor_client.post("/account/", form | wrong).status_code == 422
    assert Editor.objects.filter(username="robin", email="").exists()
    assert "robin@example.org" in editor_client.post("/account/", form, follow=True).text
    assert Client().login(username="ms robin", password=PASSWORD)


def test_the_archive_holds_all_of_hers_and_nothing_else(editor, editor_client, taught, sam):
    under = store.keep(jpeg("red"))
    deleting.delete(new_pack(editor, pack_with(backdrop=backdrop(under)), "../../=Küche"))
    new_pack(sam, pack_with(), "Sam's").colleagues.create(editor=editor, role="viewer")
    new_pack(sam, pack_with(), "Secret")

    archive = download(editor_client)
    day = f"{Lesson.objects.get().started_at:%Y-%m-%d}"
    assert set(archive.namelist()) == {
        *("README.txt", "account.json", f"results/{taught.slug}.csv"),
        *(f"packs/1-Autumn/{name}" for name in ("about.json", "draft.json", "draft.pouchtown")),
        "packs/1-Autumn/version-1.pouchtown",
        *(f"bin/2-Küche/{name}" for name in ("about.json", "draft.json", "draft.pouchtown")),
        f"bin/2-Küche/more/{under}",
        "classes/1-Owls/class.json",
        *(f"classes/1-Owls/1-{day}-{name}.csv" for name in ("tables", "mistakes")),
    }
    assert archive.testzip() is None
    exporting.export_to(exported := io.BytesIO(), drafts.content_of(taught))
    assert archive.read("packs/1-Autumn/version-1.pouchtown") == exported.getvalue()
    assert archive.read(f"bin/2-Küche/more/{under}") == jpeg("red")
    assert b"for Monday" in archive.read("packs/1-Autumn/about.json")
    assert b"Played to the end" in archive.read(f"classes/1-Owls/1-{day}-tables.csv")
    facts = json.loads(archive.read("account.json"))
    assert facts["shared_with_me"] == [{"title": "Sam's", "role": "viewer"}]
    assert editor.password not in str(facts)


def test_it_comes_in_small_pieces_and_says_what_the_site_has_lost(editor, editor_client):
    new_pack(editor, pack_with(backdrop=backdrop(store.keep(bytes(2**20)))), "Large")
    lost = store.name_of(b"lost")
    new_pack(editor, pack_with(photo=lost), "Damaged")
    pieces = list(editor_client.post("/account/download").streaming_content)
    assert max(map(len, pieces)) < 20_000
    archive = zipfile.ZipFile(io.BytesIO(b"".join(pieces)))
    assert "packs/2-Damaged/draft.pouchtown" in archive.read("README.txt").decode()
    assert b"wedge" in archive.read("packs/2-Damaged/draft.json")


def test_downloads_take_turns_and_she_has_five_at_once(editor_client):
    begun = editor_client.post("/account/download")
    assert "ten minutes" in editor_client.post("/account/download", follow=True).text
    begun.getvalue()
    for _ in range(4):
        assert "account.json" in download(editor_client).namelist()
    assert editor_client.post("/account/download").status_code == 302


def test_deleting_says_what_goes_and_then_it_is_gone(editor, editor_client, taught, sam, client):
    deleting.delete(new_pack(editor, pack_with(), "Old"))
    kept = new_pack(sam, pack_with(), "Sam's")
    kept.colleagues.create(editor=editor, role="editor")
    publishing.publish(kept, editor)
    said = words(editor_client.get("/account/delete/"))
    for loss in ("recordings: Autumn.", "1 pack in the bin", "cards: Owls.", "colleagues’ packs"):
        assert loss in said
    assert editor_client.post("/account/delete/", {"password": "guess"}).status_code == 422
    assert Pack.objects.count() == 3

    assert "is deleted" in editor_client.post("/account/delete/", {"password": PASSWORD}).text
    assert (Editor.objects.get(), Pack.objects.get(), Version.objects.get().pack) == (
        sam,
        kept,
        kept,
    )
    assert [model.objects.count() for model in (SchoolClass, Room, Code)] == [0, 0, 0]
    assert editor_client.get("/studio/").status_code == 302


def test_a_shared_pack_needs_a_choice_and_goes_only_to_a_colleague(editor, editor_client, sam):
    handed, deleted = (new_pack(editor, pack_with(), title) for title in ("One", "Two"))
    for pack in (handed, deleted):
        pack.colleagues.create(editor=sam, role="editor")
    publishing.publish(handed, editor)
    form = {"password": PASSWORD, f"pack-{deleted.pk}": "delete"}
    for wrong in ("", Editor.objects.create_user("stranger").pk):
        answer = editor_client.post("/account/delete/", form | {f"pack-{handed.pk}": wrong})
        assert answer.status_code == 422
    editor_client.post("/account/delete/", form | {f"pack-{handed.pk}": sam.pk})
    assert Pack.objects.get(owner=sam) == Pack.objects.get() == handed
    assert versions.live(handed.slug).content.title == "One"


def test_the_last_operator_stays(editor, editor_client, sam):
    new_pack(editor, pack_with(), "Mine")
    Editor.objects.update(is_superuser=True)
    Editor.objects.filter(pk=sam.pk).update(is_active=False)
    assert "only operator" in editor_client.post("/account/delete/", {"password": PASSWORD}).text
    assert Pack.objects.get().owner.is_active
    Editor.objects.update(is_active=True)
    editor_client.post("/account/delete/", {"password": PASSWORD})
    assert Editor.objects.get() == sam
