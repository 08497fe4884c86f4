"""Small photos, and packs that have them."""

import io

import pytest
from PIL import Image

from games.pouch.content import Pouches

SQUARE = {"outer": [[0, 0], [40, 0], [40, 40], [0, 40]]}
WEDGE = {"outer": [[0, 0], [90, 0], [0, 20]]}


def jpeg(colour, size=(48, 32), **options):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, options.pop("format", "JPEG"), **options)
    return file.getvalue()


def backdrop(name):
    return {"picture": name, "left": 0, "top": 0, "width": 48, "height": 32}


def pack_with(*more, **of_the_box):
    """Two figures with outlines, of which the box is the first, and any more."""
    box = {"id": "box", "name": "box", "outline": SQUARE, **of_the_box}
    wedge = {"id": "wedge", "name": "wedge", "outline": WEDGE}
    return Pouches(title="Kitchen", figures=[box, wedge, *more])


@pytest.fixture
def stored_files(settings, tmp_path):
    """Gives the test a store of its own. Call it for the paths of the files in there."""
    settings.MEDIA_ROOT = folder = tmp_path / "files"
    return lambda: [path for path in folder.rglob("*") if path.is_file()]
