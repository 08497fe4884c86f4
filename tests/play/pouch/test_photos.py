"""Photos on the player's pages, and who is given them."""

import re

import pytest

from authoring.models import Pack
from games.pouch.content import Pouches
from media import store
from tests.play.device import Device
from tests.support.photos import backdrop, jpeg, pack_with

pytestmark = pytest.mark.usefixtures("stored_files")
RED = jpeg("red")


def photo_only(name):
    return {"id": name, "name": name, "photo": store.keep(jpeg("brown"))}


def photos_on(response):
    return re.findall(r'(?:src|href)="([^"]+\.jpg)"', response.text)


def test_a_card_s_photo_follows_its_pack_and_stays_with_a_running_game(publish, client):
    red, blue = store.keep(RED), store.keep(jpeg("blue"))
    content = pack_with(photo=red, backdrop=backdrop(blue)).model_dump()
    content["figures"][1]["photo"] = red
    published = publish(Pouches(**content))
    started = client.post(f"/v/{published.key}/start/", {"level": "easy", "pets": ["cat"]})
    room = Device.from_redirect(client, started).url
    pages = ["/", f"/p/{published.slug}/", room]
    urls = [photos_on(client.get(page))[0] for page in pages]
    for url in urls:
        assert client.get(url).content == RED
        assert client.get(url.replace(red, blue)).status_code == 404
    assert not client.cookies

    Pack.objects.update(visibility="private")
    assert [client.get(url).status_code for url in urls] == [404, 404, 200]


def test_an_item_with_only_a_photo_is_shown_but_never_played(publish, client):
    published = publish(pack_with(photo_only("conker")))
    assert len(photos_on(client.get(f"/p/{published.slug}/"))) == 2, "on the cover and inside"
    setup = client.get(f"/v/{published.key}/").text
    assert re.findall(r'name="chosen" value="(\w+)"', setup) == ["box", "wedge"]
    assert re.findall(r'name="pouches" value="(\d+)"', setup) == ["2"]
    choices = {"level": "hard", "pets": ["cat"], "swapping": "on", "practise": "on"}
    device = Device.from_redirect(client, client.post(f"/v/{published.key}/start/", choices))
    assert not any("conker" in answer.text for answer in device.play_to_the_end())


def test_a_pack_with_one_outline_says_that_it_is_for_real_pouches(publish, client):
    box = pack_with().figures[0]
    published = publish(Pouches(title="Nuts", figures=[box, photo_only("conker")]))
    for page in (client.get(f"/v/{published.key}/"), client.post(f"/v/{published.key}/start/")):
        assert "This pack is for real pouches" in page.text
        assert "<form" not in page.text
        assert f'href="/v/{published.key}/real/"' in page.text
        assert len(photos_on(page)) == 1
