import pytest
from django.test import Client
from django.utils import timezone

from accounts.models import Editor
from authoring.models import Pack
from authoring.pouch.photos import phone as phone_views
from authoring.pouch.photos.models import PhoneLink, Upload
from tests.authoring.pouch.photos import pictures


@pytest.fixture
def phone():
    return Client(enforce_csrf_checks=True)


@pytest.fixture
def link(tab):
    tab.post("phone-link", {"on": "yes"})
    return f"/send/{PhoneLink.objects.get().token}/"


def test_a_phone_adds_photos_without_signing_in_and_sees_only_its_own(tab, phone, link):
    tab.add(pictures.wedge(), "from-the-laptop.jpg")
    for _ in range(2):
        phone.post(f"{link}upload", pictures.upload_form(pictures.ball(), "ball.jpg", key="once"))
    phone.post(f"{link}upload", pictures.upload_form(b"%PDF-1.7", "notes.jpg"))
    assert b"Finding its outline" in phone.get(link).content
    tab.run_jobs()

    assert [figure["name"] for figure in tab.figures] == ["from the laptop", "ball"]
    page = phone.get(link).content.decode()
    assert "1 new card is in your pack" in page
    assert "is a PDF" in page
    for private in ("laptop", "/pictures/", str(tab.pack.pk)):
        assert private not in page
    assert not phone.cookies


@pytest.mark.parametrize(
    "end",
    [
        lambda tab: PhoneLink.objects.update(expires_at=timezone.now()),
        lambda tab: tab.post("phone-link"),
        lambda tab: Pack.objects.update(deleted_at=timezone.now()),
        lambda tab: Pack.objects.update(owner=Editor.objects.create_user("sam")),
        lambda tab: Editor.objects.update(is_active=False),
    ],
    ids=["expired", "switched off", "pack deleted", "pack handed over", "editor gone"],
)
def test_a_link_that_has_ended_takes_nothing_and_says_what_to_do(tab, phone, link, end):
    end(tab)
    refusal = phone.post(f"{link}upload", pictures.upload_form(pictures.ball()))
    assert (refusal.status_code, Upload.objects.count()) == (404, 0)
    assert "Scan the code" in refusal.json()["refusal"]
    assert b"scan the new code" in phone.get(link).content


def test_showing_the_code_again_keeps_a_live_link_but_revives_no_old_one(tab, phone, link):
    tab.post("phone-link", {"on": "yes"})
    assert PhoneLink.objects.count() == 1
    PhoneLink.objects.update(expires_at=timezone.now())
    tab.post("phone-link", {"on": "yes"})
    assert (PhoneLink.objects.count(), phone.get(link).status_code) == (2, 404)


def test_one_link_takes_only_so_many_files(phone, link, monkeypatch):
    monkeypatch.setattr(phone_views, "_MOST_FILES", 2)
    answers = [phone.post(f"{link}upload", pictures.upload_form(b"", key=key)) for key in "abcb"]
    assert [answer.status_code for answer in answers] == [200, 200, 422, 200]


@pytest.mark.parametrize(
    ("site_url", "words"),
    [
        ("http://127.0.0.1:8000", "running for this computer only"),
        ("http://192.168.1.20:8000", "Works on this Wi-Fi"),
        ("https://games.example.org", "Works anywhere"),
    ],
)
def test_the_code_is_shown_only_where_a_phone_can_reach_it(tab, link, settings, site_url, words):
    settings.PUBLIC_URL = site_url
    page = tab.words()
    assert words in page
    can_work = "127.0.0.1" not in site_url
    assert (site_url + link in page, 'class="qr-code"' in page) == (can_work, can_work)
