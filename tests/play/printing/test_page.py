import re
from datetime import timedelta
from urllib.parse import urlsplit

import pypdfium2
import pytest
import zxingcpp
from django.utils import timezone
from playwright.sync_api import expect

from authoring import publishing
from authoring.models import Pack
from jobs.models import Job
from media import store
from play.printing import wishes
from tests.authoring.tab import Tab
from tests.media.kits.town.paper import dots
from tests.support.axe import axe_faults
from tests.support.photos import jpeg, pack_with

pytestmark = pytest.mark.usefixtures("stored_files")

GUIDE = {"ink": "lines", "parts": "guide"}
WARNING = "The QR code won’t work from a phone."


@pytest.fixture
def path(publish):
    return f"/v/{publish(pack_with()).key}/print/"


@pytest.fixture
def ready(client, run_jobs):
    def page_of(path, form=GUIDE, **request):
        address = client.post(path, form, **request).url
        run_jobs()
        return client.get(address, **request).text

    return page_of


def pdf_in(page):
    return re.search(r'href="([^"]+\.pdf)"', page)[1]


def code_in(pdf):
    [code] = zxingcpp.read_barcodes(dots(pypdfium2.PdfDocument(pdf)[0], 4))
    return code.text


def ask(client, path, **form):
    return client.post(path, GUIDE | form, headers={"HX-Request": "true"}).text


def test_the_code_opens_the_companion_of_its_version_after_a_newer_one(client, path, ready):
    printed = client.get(pdf_in(ready(path))).content
    Pack.objects.update(draft=pack_with().model_dump(mode="json") | {"title": "Newer"})
    assert publishing.publish(Pack.objects.get(), by=None).number == 2
    companion = client.get(urlsplit(code_in(printed)).path)
    assert companion.resolver_match.view_name == "play:companion_setup"
    assert "Kitchen" in companion.text
    assert "Newer" not in companion.text


def test_she_is_warned_of_an_address_that_no_phone_reaches_until_it_changes(
    client, path, ready, settings
):
    page = ready(path, headers={"Host": "localhost:8000"})
    assert page.index(WARNING) < page.index("Open the PDF")
    settings.PUBLIC_URL = "http://192.168.1.20:8000"
    assert "works on this Wi-Fi only" in ready(path)
    settings.PUBLIC_URL = "https://school.example"
    page = ready(path)
    assert "The QR code works anywhere." in page
    assert code_in(client.get(pdf_in(page)).content).startswith("https://school.example/v/")


def test_she_is_told_before_printing_that_the_guide_is_not_in_the_packs_language(publish, ready):
    page = ready(f"/v/{publish(pack_with().model_copy(update={'language': 'tr'})).key}/print/")
    assert page.index("instructions are printed in English") < page.index("Open the PDF")


def test_her_choice_for_one_card_stays_chosen(client, path):
    page = client.get(
        path, {"ink": "lines", "parts": "cards", "shows": "word", "card": "2-outline"}
    )
    assert re.findall(r'value="([^"]+)" selected', page.text) == ["2-outline"]


def test_a_kit_is_made_once_and_again_when_the_product_changes(client, path, ready, monkeypatch):
    client.get(path)
    assert not Job.objects.exists()
    assert "<progress" in ask(client, path)
    page = ready(path)
    assert pdf_in(ready(path)) == pdf_in(page)
    assert Job.objects.count() == 1
    assert "One page of A4" in page
    assert client.get(re.search(r'src="([^"]+\.webp)"', page)[1]).content[8:12] == b"WEBP"
    monkeypatch.setattr(wishes, "edition", lambda: "a newer one")
    assert "<progress" in ask(client, path)


def test_a_kit_that_has_left_the_shelf_is_made_again(client, path, ready, stored_files):
    address = pdf_in(ready(path))
    stored_files()[0].unlink()
    assert client.get(address).url == path
    assert client.get(pdf_in(ready(path))).content.startswith(b"%PDF")


def test_a_kit_is_closed_with_its_pack(client, path, ready):
    address = pdf_in(ready(path))
    Pack.objects.update(visibility="private")
    for closed in (path, address, address.replace(".pdf", "/1.webp")):
        assert client.get(closed).status_code == 404


def test_visitors_get_a_short_queue_and_a_share_of_the_time(client, editor_client, path):
    for part in ("guide", "list", "cards"):
        assert "Making your kit" in ask(client, path, parts=part, shows="word")
    assert "Others are printing" in ask(client, path, parts="blanks")
    now = timezone.now()
    Job.objects.update(status="done", started_at=now - timedelta(minutes=2), finished_at=now)
    assert "Others are printing" in ask(client, path, parts="blanks")
    assert "Making your kit" in ask(editor_client, path, parts="templates")
    Job.objects.filter(status="done").update(finished_at=now - wishes.WINDOW)
    assert "Making your kit" in ask(client, path, parts="blanks")


@pytest.mark.parametrize(
    ("form", "sentence"),
    [
        ({"parts": ["../x"], "paper": "a0"}, "Tick at least one part to print."),
        ({"parts": "cards", "shows": "photo"}, "Tick at least one thing for the cards to show."),
    ],
)
def test_choices_that_give_nothing_are_refused_in_words(client, path, form, sentence):
    assert sentence in ask(client, path, **form)
    assert not Job.objects.exists()


def test_a_lost_photo_is_explained_and_she_can_try_again(client, publish, ready):
    path = f"/v/{publish(pack_with(photo=store.name_of(jpeg('red')))).key}/print/"
    form = {"ink": "lines", "parts": "list"}
    assert "photos can’t be read" in ready(path, form)
    store.keep(jpeg("red"))
    assert "Open the PDF" in ready(path, form | {"again": ""})


def test_unprintable_characters_are_shown_as_text(publish, ready):
    page = ready(f"/v/{publish(pack_with(name='<b>🐻')).key}/print/", GUIDE | {"parts": "list"})
    assert "Figures: “&lt;b&gt;🐻” has 🐻" in page
    assert "the folder “fonts”" in page


@pytest.mark.parametrize(
    ("languages", "paper", "other"),
    [("en-US,en", "letter", "a4"), ("de,en-US;q=0.7", "a4", "letter"), ("", "a4", "letter")],
)
def test_the_paper_follows_her_country_until_she_chooses(client, path, languages, paper, other):
    headers = {"Accept-Language": languages}
    assert f'value="{paper}" checked' in client.get(path, headers=headers).text
    ask(client, path, paper=other)
    assert f'value="{other}" checked' in client.get(path, headers=headers).text


def test_the_studio_prints_what_she_sees(editor_client, client):
    tab = Tab.on_new_pack(editor_client, starter="pouch")
    address = f"/studio/{tab.pack.pk}/print"
    draft = editor_client.post(address).url
    assert editor_client.get(draft).context["published"].is_playtest
    live = publishing.publish(tab.pack, by=None)
    assert editor_client.post(address).url == f"/v/{live.key}/print/"
    Pack.objects.update(visibility="private")
    assert editor_client.post(address).url == draft
    Pack.objects.update(draft=tab.draft | {"title": ""})
    assert "Then you can print" in editor_client.post(address, follow=True).text
    assert "/print/" not in client.post(address).url


def test_a_parent_prints_from_a_phone(site, new_page):
    page = new_page(size=(360, 640), locale="en-US")
    page.goto(f"{site.url}/p/toys-in-pouches/")
    page.get_by_role("link", name="Print", exact=True).click()
    expect(page.get_by_role("heading", name="8 pages of Letter")).to_be_visible(timeout=120_000)
    expect(page.get_by_text(WARNING)).to_be_visible()
    assert axe_faults(page) == []
    page.get_by_label("Templates").uncheck()
    expect(page.get_by_role("heading", name="6 pages of Letter")).to_be_visible(timeout=120_000)
    page.reload()
    address = page.get_by_role("link", name="Open the PDF").get_attribute("href")
    assert len(pypdfium2.PdfDocument(page.request.get(site.url + address).body())) == 6
