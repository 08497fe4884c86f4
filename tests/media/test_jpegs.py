import io

import pytest
from PIL import Image

from media import jpegs
from media.pictures import BadPicture, clean_jpeg
from tests.support.photos import jpeg

SECRET = b"12 Lime Street"


def exif():
    tags = Image.Exif()
    tags[0x010E] = SECRET.decode()
    return tags


def noise():
    file = io.BytesIO()
    Image.effect_mandelbrot((200, 150), (-2, -1, 1, 1), 50).save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    "clean",
    [clean_jpeg(noise(), 100), jpeg("red", progressive=True), jpeg("red", restart_marker_rows=1)],
    ids=["ours", "progressive", "restarts"],
)
def test_a_clean_picture_keeps_its_bytes(clean):
    assert jpegs.admit(clean) == clean


@pytest.mark.parametrize(
    "data",
    [
        jpeg("red", exif=exif()),
        jpeg("red", comment=SECRET),
        jpeg("red", xmp=SECRET),
        jpeg("red") + SECRET,
        jpeg("red")[:-2] + b"\xff\xfe\x00\x10" + SECRET + b"\xff\xd9",
        jpeg("red", format="PNG", exif=exif()),
        jpeg("red", size=(3000, 8)),
    ],
    ids=["EXIF", "comment", "XMP", "after the end", "after the scan", "PNG", "wide"],
)
def test_any_other_is_made_anew_and_is_then_clean(data):
    admitted = jpegs.admit(data)
    picture = Image.open(io.BytesIO(admitted))
    assert SECRET not in admitted
    assert (picture.format, max(picture.size) <= 2048) == ("JPEG", True)
    assert picture.getpixel((2, 2))[0] > 240
    assert jpegs.admit(admitted) == admitted


@pytest.mark.parametrize(
    "data", [b"", b"\xff\xd8\xff\xd9", b"<html>", clean_jpeg(noise(), 200)[:900]], ids=len
)
def test_what_is_no_picture_is_refused(data):
    with pytest.raises(BadPicture):
        jpegs.admit(data)
