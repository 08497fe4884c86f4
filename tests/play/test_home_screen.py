import io

import pytest
from PIL import Image


def test_the_manifest_names_icons_that_are_as_large_as_it_says(client):
    icons = client.get("/manifest.webmanifest").json()["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    for icon in icons:
        picture = Image.open(io.BytesIO(client.get(icon["src"]).content))
        assert f"{picture.width}x{picture.height}" == icon["sizes"]
        assert picture.getpixel((0, 0)) != picture.getpixel((picture.width // 2,) * 2)
    assert client.get("/icon-9000.png").status_code == 404


@pytest.mark.parametrize(
    ("asked", "start"),
    [("/p/corks/ready/?level=easy", "/p/corks/ready/?level=easy"), ("//example.org/", "/")],
)
def test_an_icon_opens_the_pack_that_it_was_made_on_and_never_another_site(client, asked, start):
    assert client.get("/manifest.webmanifest", {"start": asked}).json()["start_url"] == start
