"""From the ticks on the print page, by way of the paper, to the radio."""

import re
from urllib.parse import urlsplit

import pypdfium2
import zxingcpp

from authoring import publishing
from authoring.models import Pack
from tests.games.town.towns import street
from tests.media.kits.town.paper import dots

TOWN = street(4, 9)
FORM = {"ink": "lines", "parts": "guide", "chooses_cast": 1}


def ticked(response):
    inputs = re.findall(r'<input [^>]*name="child"[^>]*>', response.text)
    return [re.search(r'value="(\w+)"', i)[1] for i in inputs if "checked" in i or "hidden" in i]


def test_the_printed_code_opens_the_radio_for_her_children_even_after_a_newer_version(
    client, publish, run_jobs
):
    published, chosen = publish(TOWN), ["c0", "c4", "c7"]
    address = client.post(f"/v/{published.key}/print/", FORM | {"child": chosen}).url
    run_jobs()
    page = client.get(address)
    pdf = client.get(re.search(r'href="([^"]+\.pdf)"', page.text)[1]).content
    pack = Pack.objects.get(slug=published.slug)
    pack.draft["children"].reverse()
    pack.save()
    assert publishing.publish(pack, by=None).id != published.id

    (code,) = zxingcpp.read_barcodes(dots(pypdfium2.PdfDocument(pdf)[0], 6))
    link = urlsplit(code.text)
    radio = client.get(f"{link.path}?{link.query}")

    assert ticked(page) == chosen
    assert link.path == f"/v/{published.key}/real/"
    assert [child.id for child in TOWN.children if child.name in radio.text] == chosen


def test_a_choice_that_won_t_do_is_explained_and_her_ticks_stay(client, publish):
    chosen = ["c0", "c1", "c2", "c3", "c8"]

    page = client.get(f"/v/{publish(TOWN).key}/print/", FORM | {"child": chosen})

    assert "houses for 4 children" in page.text
    assert ticked(page) == chosen
