import io
import re
import zipfile

from django.test import Client
from django.urls import reverse

from authoring.pouch.photos.models import Upload
from authoring.pouch.photos.urls import urlpatterns
from tests.authoring.pouch.photos import pictures
from tests.authoring.tab import Tab

PICTURE = re.compile(r"[0-9a-f]{64}\.jpg")


def given_out(tab):
    """The pictures that the live version names, and those in the pack's file."""
    tab.publish()
    tab.pack.refresh_from_db()
    file = zipfile.ZipFile(io.BytesIO(tab.client.get(f"/studio/{tab.pack.pk}/download").getvalue()))
    exported = f"{file.namelist()} {file.read('pack.json')}"
    assert "source" not in f"{exported} {tab.pack.live.content}"
    return set(PICTURE.findall(str(tab.pack.live.content))), set(PICTURE.findall(exported))


def test_only_a_photo_that_she_puts_on_its_card_is_published_or_exported(tab):
    ball = tab.add(pictures.ball(), "ball.jpg")
    tab.add(pictures.wedge(), "wedge.jpg")
    assert given_out(tab) == (set(), set())
    assert tab.page().context["status"] == "published"

    tab.do("photo_on_card", figure=ball["id"], on="yes")
    close_up = {ball["backdrop"]["picture"]}
    assert given_out(tab) == (close_up, close_up)
    tab.do("undo")
    assert given_out(tab) == (set(), set())


def test_others_reach_neither_her_routes_nor_her_photos(tab, client, django_user_model):
    ball = tab.add(pictures.ball())
    stranger = Client()
    stranger.force_login(django_user_model.objects.create_superuser("sam"))
    routes = [route.name for route in urlpatterns if "pack_id" in route.pattern.converters]
    assert routes
    for route in routes:
        url = reverse(f"photos:{route}", args=[tab.pack.pk])
        assert stranger.post(url, pictures.upload_form(pictures.ball())).status_code == 404
        assert client.post(url, headers={"HX-Request": "true"}).status_code == 401
    assert Upload.objects.count() == 1

    shown = set(re.findall(r'"(/pictures/[^"]+)"', tab.words(open=ball["id"], view="photo")))
    assert len(shown) == 2
    for url in shown:
        assert [c.get(url).status_code for c in (tab.client, stranger, client)] == [200, 404, 404]


def test_a_town_takes_no_photos(editor_client):
    town = Tab.on_new_pack(editor_client, game="town")
    url = reverse("photos:upload", args=[town.pack.pk])
    assert editor_client.post(url, pictures.upload_form(pictures.ball())).status_code == 404
