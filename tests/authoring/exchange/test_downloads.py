"""Who gets which pack file, and under what name."""

import pytest
from django.utils import timezone

from authoring import deleting, publishing
from authoring.library.models import Verdict
from authoring.models import Pack
from authoring.pack_files import exporting
from tests.support.photos import pack_with


def published(editor, **fields):
    draft = pack_with().model_dump(mode="json") | fields
    pack = Pack.objects.create(owner=editor, game="pouch", draft=draft)
    publishing.publish(pack, editor)
    return pack, f"/v/{pack.live.key}/download"


def test_a_version_is_the_same_file_from_its_page_and_from_the_studio(
    editor, editor_client, client
):
    pack, path = published(editor, licence="CC-BY-NC-ND-4.0")
    Pack.objects.update(draft=pack.draft | {"title": "Changed"})
    hers = editor_client.get(f"/studio/{pack.pk}/download/1")
    assert hers["Content-Disposition"] == 'attachment; filename="kitchen-v1.pouchtown"'
    assert hers.getvalue() == client.get(path).getvalue()
    assert b"Changed" in editor_client.get(f"/studio/{pack.pk}/download").getvalue()
    assert editor_client.get(f"/studio/{pack.pk}/download/2").status_code == 404


@pytest.mark.parametrize(
    "close",
    [
        lambda pack: publishing.set_visibility(pack, "private"),
        publishing.unpublish,
        deleting.delete,
        lambda pack: Verdict.objects.create(pack=pack, taken_down_at=timezone.now()),
    ],
    ids=["private", "unpublished", "deleted", "taken down"],
)
def test_a_closed_pack_gives_nothing(editor, client, close):
    pack, path = published(editor, licence="CC0-1.0")
    assert client.get(path).getvalue().startswith(b"PK")
    close(pack)
    assert client.get(path).status_code == 404


def test_of_a_pack_that_was_taken_down_its_owner_gets_only_the_draft(editor, editor_client):
    pack, _ = published(editor)
    Verdict.objects.create(pack=pack, taken_down_at=timezone.now())
    paths = [f"/studio/{pack.pk}/download{version}" for version in ("", "/1")]
    assert [editor_client.get(path).status_code for path in paths] == [200, 403]


def test_without_a_licence_or_of_a_playtest_others_get_no_file(editor, client, admin_client):
    pack, path = published(editor)
    assert "has not allowed copies" in client.get(path).text
    assert admin_client.get(f"/studio/{pack.pk}/download/1").status_code == 404
    pack.draft["licence"] = "CC0-1.0"
    assert client.get(f"/v/{publishing.playtest(pack, editor).key}/download").status_code == 404


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ('../..\\a"\r\nb;=1+1', "a-b-1-1"),
        ("CON", "con-1"),
        ("🐻 …", "pack"),
        ("gpj\u202e.exe", "gpj-exe"),
        ("手" * 80, "手" * 40),
    ],
)
def test_a_file_s_name_is_safe_on_any_system(title, stem):
    content = pack_with().model_copy(update={"title": title})
    assert exporting.file_name(content) == f"{stem}.pouchtown"
