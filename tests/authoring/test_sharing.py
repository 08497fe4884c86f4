import base64
import io
import re

import pytest
import zxingcpp
from PIL import Image

from media.links import Link


@pytest.mark.parametrize("public", ["", "https://games.example.org"])
def test_the_qr_code_holds_the_link(pouch_tab, settings, public):
    settings.PUBLIC_URL = public
    response = pouch_tab.do("publish")
    link = f"{public or 'http://testserver'}/p/{response.context['pack'].slug}/"
    picture = base64.b64decode(re.search(r'src="data:image/png;base64,([^"]+)', response.text)[1])
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(picture)).convert("L"))
    assert code.text == link
    assert f'value="{link}"' in response.text


@pytest.mark.parametrize(
    ("hosts", "reach"),
    [
        (["localhost:8000", "127.0.0.1", "[::1]:8000"], "computer"),
        (["192.168.1.20:8000", "10.1.2.3", "robins-laptop", "laptop.local"], "network"),
        (["games.example.org"], "anywhere"),
    ],
)
def test_the_studio_knows_how_far_a_link_reaches(hosts, reach):
    assert {Link(f"http://{host}/p/corks/").reach for host in hosts} == {reach}


def test_a_private_pack_shows_no_link(pouch_tab):
    pouch_tab.do("publish")
    pouch_tab.open("share")
    assert "pack-link" not in pouch_tab.do("share", visibility="private").text
