import json
import re
from html import unescape
from io import BytesIO

import pytest
from PIL import Image

from authoring.models import Pack
from games.pouch.content import Figure, Pouches
from media import store
from tests.authoring.tab import notice

pytestmark = pytest.mark.on_one("It is about what is in a draft, not about how that is stored.")

SLAB = {"outer": [[0, 0], [40, 0], [40, 20], [0, 20]]}
LOOP = json.dumps([[[5, 5], [15, 5], [15, 15], [5, 15], [5, 5]]])


def with_slab(tab, **more):
    slab = {"id": "slab", "name": "slab", "outline": SLAB, "true_size": True, **more}
    Pack.objects.update(draft=Pouches(figures=[slab]).model_dump(mode="json"))
    return lambda operation, **fields: tab.do(operation, figure="slab", **fields)


def slab(tab):
    return Figure(**tab.draft["figures"][0])


def backdrop():
    """Black in its top left corner."""
    photo, jpeg = Image.new("RGB", (60, 40), "white"), BytesIO()
    photo.paste("black", (0, 0, 16, 16))
    photo.save(jpeg, "JPEG")
    return {"picture": store.keep(jpeg.getvalue()), "left": 0, "top": 0, "width": 60, "height": 40}


@pytest.mark.parametrize(
    ("operation", "fields"),
    [
        ("add_strokes", {"strokes": LOOP}),
        ("add_corners", {"corners": LOOP, "effect": "cut", "mirror": "20"}),
        ("stamp", {"shape": "star", "box": "[30, 0, 20, 20]"}),
        ("stamp", {"letters": "8", "box": "[5, 5, 10, 10]", "effect": "cut"}),
        ("set_points", {"rings": "[[[0, 0], [40, 0], [40, 20]]]"}),
        ("turn_figure", {"way": "turn"}),
    ],
)
def test_each_tool_is_one_edit_that_keeps_the_true_size(pouch_tab, operation, fields):
    do = with_slab(pouch_tab)
    before = slab(pouch_tab)
    do(operation, **fields)
    after = slab(pouch_tab)
    assert after.true_size
    assert after.outline.is_valid()
    assert not after.outline.polygon().equals(before.outline.polygon())
    pouch_tab.do("undo")
    assert slab(pouch_tab) == before


@pytest.mark.parametrize(
    ("fields", "status", "words"),
    [
        ({"shape": "square", "box": "[-9, -30, 60, 60]", "effect": "cut"}, 422, "everything away"),
        ({"shape": "square", "box": "[90, 0, 9, 9]", "effect": "cut"}, 200, "missed"),
        ({"shape": "square", "box": "[0, 0, 0, 0]"}, 200, "too small"),
        ({"shape": "blob", "box": "[0, 0, 9, 9]"}, 422, "couldn’t be read"),
        ({"shape": "star", "box": "[0, 0, NaN, 9]"}, 422, "couldn’t be read"),
        ({"shape": "star", "box": "[0, 0, 9, 9]", "mirror": "1e99"}, 422, "couldn’t be read"),
        ({"letters": "ع", "box": "[0, 0, 9, 9]"}, 422, "Our font has no “ع”."),
        ({"letters": "", "box": "[0, 0, 9, 9]"}, 422, "Type a letter"),
        ({"letters": "spoon", "box": "[0, 0, 9, 9]"}, 422, "up to 3"),
    ],
)
def test_a_mark_that_cannot_work_is_explained_and_loses_nothing(pouch_tab, fields, status, words):
    do = with_slab(pouch_tab)
    before = pouch_tab.draft
    response = do("stamp", **fields)
    assert (response.status_code, pouch_tab.draft) == (status, before)
    assert words in notice(response)


def test_she_is_told_when_a_piece_is_joined_on_or_falls_off(pouch_tab):
    do = with_slab(pouch_tab)
    assert "thin bar" in notice(do("stamp", shape="circle", box="[60, 5, 10, 10]"))
    assert "largest piece" in notice(
        do("stamp", shape="square", box="[40, 0, 15, 15]", effect="cut")
    )


@pytest.mark.parametrize("operation", ["wipe", "draw"])
@pytest.mark.parametrize("has_photo", [True, False])
def test_starting_afresh_keeps_the_true_size_only_over_a_photo(pouch_tab, operation, has_photo):
    with_slab(pouch_tab, backdrop=backdrop() if has_photo else None)(operation, strokes=LOOP)
    assert slab(pouch_tab).true_size == has_photo


@pytest.mark.parametrize(("way", "box"), [("turn", (-10, -10, 40, 60)), ("flip", (-20, 0, 60, 40))])
def test_the_photo_turns_with_its_outline(pouch_tab, way, box):
    with_slab(pouch_tab, backdrop=backdrop())("turn_figure", way=way)
    turned = slab(pouch_tab).backdrop
    assert (turned.left, turned.top, turned.width, turned.height) == box
    photo = Image.open(BytesIO(store.read(turned.picture))).convert("L")
    assert photo.size == box[2:]
    assert photo.getpixel((photo.width - 4, 4)) < 40


def test_the_pad_is_given_the_photo_even_before_there_is_an_outline(pouch_tab):
    photo = backdrop()
    with_slab(pouch_tab, outline=None, backdrop=photo)
    [url] = re.findall('data-backdrop-url="([^"]+)"', pouch_tab.open("figures", open="slab").text)
    assert pouch_tab.client.get(unescape(url)).getvalue() == store.read(photo["picture"])
