"""The page of cut files."""

import io
import re
import zipfile

import pytest
import trimesh

from authoring import versions
from authoring.models import Pack
from authoring.starters import add_starters

pytestmark = pytest.mark.on_one("Its time goes into drawing the files.")


@pytest.fixture
def page(db):
    add_starters()
    return f"/v/{versions.live(Pack.objects.get(starter='pouch').slug).key}/cut/"


def test_every_button_gives_its_file(client, page):
    buttons = re.findall(r'name="get" value="(.*?)"', client.get(page).text)
    answers = [client.get(page, {"get": each, "thickness": "2"}) for each in buttons]
    assert [each.filename for each in answers[:4]] == [
        *("Toys-in-Pouches-stl.zip", "Toys-in-Pouches-svg.zip", "fish.stl", "fish.svg")
    ]
    assert all(each["Content-Disposition"].startswith("attachment") for each in answers)
    zips = [zipfile.ZipFile(io.BytesIO(each.getvalue())) for each in answers[:2]]
    zipped = {name: archive.read(name) for archive in zips for name in archive.namelist()}
    assert zipped == {each.filename: each.getvalue() for each in answers[2:]}
    assert trimesh.load_mesh(io.BytesIO(zipped["key.stl"]), file_type="stl").extents[2] == 2


def test_a_wrong_thickness_is_explained_and_kept(client, page):
    answer = client.get(page, {"get": "stl", "thickness": "500"})
    assert answer.status_code == 422
    assert "not “500”" in answer.text
    assert 'value="500"' in answer.text


def test_what_is_not_there_or_private_is_not_found(client, page):
    assert {client.get(page, {"get": each}).status_code for each in ("obj", "stl:gone")} == {404}
    Pack.objects.update(visibility="private")
    assert client.get(page, {"get": "svg"}).status_code == 404
