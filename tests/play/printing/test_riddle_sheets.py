import io
import re
from urllib.parse import urlsplit

import pypdfium2
import pytest
import zxingcpp
from django.core.management import CommandError, call_command
from playwright.sync_api import expect

from jobs.models import Job
from tests.media.kits.sheets.packs import numbers
from tests.media.kits.town.paper import dots, text_of
from tests.support.axe import axe_faults

pytestmark = [
    pytest.mark.usefixtures("stored_files"),
    pytest.mark.on_one("Its time goes into drawing the files."),
]

CLASS = {"ink": "lines", "parts": "class"}


@pytest.fixture
def path(publish):
    return f"/v/{publish(numbers()).key}/print/"


def test_with_no_board_there_are_only_sheets_and_their_code_opens_the_riddle(
    client, path, run_jobs
):
    offered = re.findall(r'name="parts" value="(\w+)"', client.get(path, {"kit": "town"}).text)
    assert offered == ["riddle", "class", "pairs"]
    address = client.post(path, CLASS | {"count": 2}).url
    run_jobs()
    page = client.get(address).text
    assert "3 pages of A4" in page
    pdf = pypdfium2.PdfDocument(client.get(re.search(r'href="([^"]+\.pdf)"', page)[1]).content)
    [code] = zxingcpp.read_barcodes(dots(pdf[1], 6))
    assert urlsplit(code.text).path == path.replace("print", "riddle")


@pytest.mark.parametrize(
    ("fields", "sentence"),
    [
        *(({"count": count}, "has 1 to 60 sheets") for count in ("0", "61", "", "²", "9" * 5000)),
        ({"deal": "x"}, "The deal is a number from 1 to 9999."),
    ],
    ids=range(6),
)
def test_a_bad_number_is_refused_in_words(client, path, fields, sentence):
    assert sentence in client.post(path, CLASS | fields, headers={"HX-Request": "true"}).text
    assert not Job.objects.exists()


@pytest.mark.django_db
def test_the_command_prints_sheets(tmp_path):
    (file := tmp_path / "pack.json").write_text(numbers().model_dump_json(), "utf-8")

    def texts(pack, *options):
        said, output = io.StringIO(), tmp_path / "out.pdf"
        call_command("printpack", pack, "-o", output, *options, stdout=said, stderr=said)
        return [text_of(page) for page in pypdfium2.PdfDocument(output.read_bytes())]

    assert ["Answers" in text for text in texts(file)] == [False, True]
    assert "Sheet 2 Name: Deal 5" in texts("starter:town", "--sheets=2", "--deal=5")[1]
    with pytest.raises(CommandError, match="Its parts are: riddle, class, pairs"):
        texts(file, "--parts=board")
    with pytest.raises(CommandError, match="are two PDFs"):
        texts("starter:town", "--parts=board,pairs")
    with pytest.raises(CommandError, match="1 to 60 sheets"):
        texts(file, "--sheets=0")


def test_a_teacher_prints_a_class_set_of_a_town_and_deals_again(site, new_page):
    page = new_page(size=(1280, 800), locale="en-GB")
    page.goto(f"{site.url}/p/lost-pets-in-pouchtown/")
    address = page.get_by_role("link", name="Print", exact=True).get_attribute("href")
    page.goto(f"{site.url}{address}?kit=sheets")
    page.get_by_label("Class set").check()
    page.get_by_label("How many sheets?").fill("3")
    page.keyboard.press("Tab")
    expect(page.get_by_role("heading", name="4 pages of A4")).to_be_visible(timeout=120_000)
    assert axe_faults(page) == []
    page.get_by_role("button", name="Deal again").press("Enter")
    page.wait_for_url(re.compile("deal=2"))
    expect(page.get_by_role("button", name="Deal again")).to_be_focused(timeout=120_000)
    address = page.get_by_role("link", name="Open the PDF").get_attribute("href")
    pdf = pypdfium2.PdfDocument(page.request.get(site.url + address).body())
    assert "Sheet 3 Name: Deal 2" in text_of(pdf[2])
    expect(page.get_by_role("link", name="The board game")).to_be_visible()
