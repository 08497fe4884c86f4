"""What counts towards an editor's storage, and what is refused when it is full."""

import html
import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts.models import Editor, SitePolicy
from authoring import deleting, publishing
from authoring.account import quota
from authoring.account.models import Tally
from authoring.account.usage import MB, usage_of
from authoring.models import Pack
from authoring.pouch.photos.models import PhoneLink
from jobs.models import Job
from media import store
from tests.authoring.tab import Tab
from tests.support.photos import backdrop, jpeg, pack_with

pytestmark = pytest.mark.usefixtures("stored_files")
FULL = "of your 1 MB"


def new_pack(owner, content):
    return Pack.objects.create(owner=owner, game="pouch", draft=content.model_dump(mode="json"))


def with_a_file_of(size, byte=b"x"):
    return pack_with(backdrop=backdrop(store.keep(byte * size)))


def photo(**more):
    return {"key": "first", "file": SimpleUploadedFile("a.jpg", jpeg("red")), **more}


@pytest.fixture
def full(editor):
    SitePolicy.objects.create(quota_mb=1)
    return new_pack(editor, with_a_file_of(MB))


def test_a_file_counts_once_until_its_last_pack_is_erased(editor):
    first, second = (new_pack(editor, with_a_file_of(5000)) for _ in range(2))
    new_pack(Editor.objects.create_user("other"), with_a_file_of(700))
    assert usage_of(editor).pictures == 5000
    deleting.erase(first)
    deleting.delete(second)
    assert usage_of(editor).pictures == 5000
    deleting.erase(second)
    assert usage_of(editor).total == 0


def test_the_running_count_is_the_same_as_a_fresh_one(editor, editor_client):
    tab = Tab(editor_client, new_pack(editor, with_a_file_of(5000)))
    tab.open("figures")
    steps = [
        lambda: publishing.playtest(tab.pack, editor),
        lambda: tab.do("delete_figure", figure="box"),
        lambda: tab.do("undo"),
        lambda: publishing.publish(tab.pack, editor),
        lambda: tab.pack.versions.filter(number=None).delete(),
    ]
    totals = [usage_of(editor).total]
    for step in steps:
        step()
        running = usage_of(editor)
        Tally.objects.all().delete()
        assert (running.total, running.pictures) == (usage_of(editor).total, 5000)
        totals.append(running.total)
        assert totals[-1] != totals[-2]


def test_more_packs_take_no_more_queries(editor):
    def queries():
        usage_of(editor)
        with CaptureQueriesContext(connection) as made:
            quota.refuse_past_quota(editor, 1)
        return len(made)

    new_pack(editor, with_a_file_of(1))
    with_one = queries()
    for size in range(2, 20):
        new_pack(editor, with_a_file_of(size))
    assert queries() == with_one


def test_the_last_byte_fits_and_uploads_count_while_they_wait(editor):
    SitePolicy.objects.create(quota_mb=1)
    pack = new_pack(editor, pack_with())
    room = MB - usage_of(editor).total
    with pytest.raises(quota.OverQuota, match=FULL):
        quota.hold(io.BytesIO(bytes(room + 1)), pack, editor)
    held = quota.hold(io.BytesIO(bytes(room)), pack, editor)
    assert len(store.held(held)) == room
    with pytest.raises(quota.OverQuota, match="Wait a minute"):
        quota.refuse_past_quota(editor, 1)
    store.release(held)
    quota.refuse_past_quota(editor, room)


@pytest.mark.parametrize("way", ["photos", "own-pictures", "recordings"])
def test_an_upload_is_refused_before_any_work(full, editor_client, stored_files, way):
    form = photo(place="figures/box/name", words="box")
    assert FULL in editor_client.post(f"/studio/{full.pk}/{way}/upload", form).text
    assert (len(stored_files()), Job.objects.count()) == (1, 0)


def test_a_phone_is_told(full, editor_client, client):
    editor_client.post(f"/studio/{full.pk}/photos/phone-link", {"on": "yes"})
    link = f"/send/{PhoneLink.objects.get().token}/"
    client.post(f"{link}upload", photo())
    assert FULL in client.get(link).text
    assert not Job.objects.exists()


def test_no_new_pack_is_made(full, editor_client):
    for url, form in [
        ("/studio/new/", {"starter": "pouch"}),
        ("/studio/new/", {"game": "town"}),
        (f"/studio/{full.pk}/duplicate", {}),
    ]:
        assert FULL in editor_client.post(url, form, follow=True).text
    assert Pack.objects.count() == 1


def test_files_that_are_not_stored_yet_count_by_their_given_size(editor):
    SitePolicy.objects.create(quota_mb=1)
    name = store.name_of(b"on its way")
    with pytest.raises(quota.OverQuota):
        quota.refuse_content(editor, pack_with(backdrop=backdrop(name)), {name: MB})


def test_the_owner_pays_for_what_a_colleague_adds(full):
    colleague, client = Editor.objects.create_user("sam"), Client()
    full.colleagues.create(editor=colleague, role="editor")
    client.force_login(colleague)
    said = client.post(f"/studio/{full.pk}/photos/upload", photo()).json()["refusal"]
    assert "Ask robin to make room" in said
    assert usage_of(colleague).total == 0


def test_she_can_still_write_and_publish_and_her_page_says_why(full, editor, editor_client):
    tab = Tab(editor_client, full)
    tab.open("about")
    tab.set("title", "Kitchen", "Still mine")
    assert publishing.publish(full, editor).content["title"] == "Still mine"
    page = html.unescape(editor_client.get("/account/").text)
    assert "1.0\xa0MB of 1 MB" in page
    assert "To make room" in page
