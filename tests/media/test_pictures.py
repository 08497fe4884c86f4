"""Reading pictures: every kind gives the same pixels, and every bad file its own sentence."""

import io
import random
import struct
import zlib
from contextlib import suppress

import numpy as np
import pillow_heif
import pytest
from PIL import Image, ImageCms, ImageDraw

from media.pictures import MAX_BYTES, BadPicture, check_picture, clean_jpeg, read_picture

pillow_heif.register_heif_opener()
UPRIGHT = Image.new("RGB", (240, 160), (210, 210, 210))
ImageDraw.Draw(UPRIGHT).polygon([(20, 20), (150, 30), (40, 120)], fill=(60, 60, 60))
T = Image.Transpose
STORED = {
    2: T.FLIP_LEFT_RIGHT,
    3: T.ROTATE_180,
    4: T.FLIP_TOP_BOTTOM,
    5: T.TRANSPOSE,
    6: T.ROTATE_90,
    7: T.TRANSVERSE,
    8: T.ROTATE_270,
}
DEEP = Image.fromarray(np.asarray(UPRIGHT.convert("L")).astype(np.uint16) * 257)


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def assert_is_upright(data, longest=240):
    picture = read_picture(data, longest)
    assert (picture.width, picture.height, picture.image.mode) == (240, 160, "RGB")
    assert picture.image.width == longest
    wanted = np.asarray(UPRIGHT.resize(picture.image.size, Image.Resampling.BOX), int)
    assert np.abs(np.asarray(picture.image) - wanted).mean() < 3


def png_stating(width, height):
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    small = saved(UPRIGHT, "PNG")
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "HEIF", "AVIF"])
def test_all_eight_turns_come_out_upright(kind):
    for orientation in range(1, 9):
        exif = Image.Exif()
        exif[0x0112] = orientation
        stored = UPRIGHT.transpose(STORED[orientation]) if orientation > 1 else UPRIGHT
        assert_is_upright(saved(stored, kind, exif=exif.tobytes()), longest=120)


@pytest.mark.parametrize("longest", [240, 51])
@pytest.mark.parametrize(
    ("image", "kind"),
    [
        (UPRIGHT, "GIF"),
        (UPRIGHT, "BMP"),
        (UPRIGHT.convert("CMYK"), "JPEG"),
        (UPRIGHT.convert("CMYK"), "TIFF"),
        (UPRIGHT.convert("L"), "JPEG"),
        (UPRIGHT.convert("LA"), "PNG"),
        (UPRIGHT.convert("RGBA"), "PNG"),
        (UPRIGHT.convert("LAB"), "TIFF"),
        (UPRIGHT.quantize(), "PNG"),
        (DEEP, "PNG"),
        (DEEP, "TIFF"),
        (Image.frombytes("I;16B", DEEP.size, DEEP.tobytes()), "TIFF"),
        (DEEP.convert("I"), "TIFF"),
        (Image.fromarray(np.asarray(DEEP, np.float32) / 65535), "TIFF"),
    ],
    ids=lambda value: getattr(value, "mode", value),
)
def test_every_colour_mode_gives_the_same_pixels(image, kind, longest):
    assert_is_upright(saved(image, kind), longest)


def test_a_broken_profile_or_exif_does_not_lose_the_picture():
    assert_is_upright(saved(UPRIGHT, "JPEG", icc_profile=b"broken", exif=b"Exif\0\0broken"))


def test_a_clean_jpeg_has_no_metadata_and_is_white_where_it_was_transparent():
    exif = Image.Exif()
    exif[0x013B] = "Ms Okafor"
    image = UPRIGHT.convert("RGBA")
    image.paste((0, 0, 0, 0), (180, 100, 240, 160))
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    clean = clean_jpeg(saved(image, "PNG", exif=exif, icc_profile=profile), 120)
    result = Image.open(io.BytesIO(clean))
    assert result.size == (120, 80)
    assert min(result.getpixel((110, 70))) > 250
    assert b"Okafor" not in clean
    assert not {"exif", "icc_profile"} & set(result.info)
    assert b"Okafor" not in clean_jpeg(saved(UPRIGHT, "JPEG", comment="Ms Okafor"), 240)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b"%PDF-1.7\n", "is a PDF"),
        (b"Dear parents,", "not a picture that can be read"),
        (saved(UPRIGHT, "PPM"), "not a picture that can be read"),
        (saved(UPRIGHT, "JPEG")[:40], "cut off"),
        (png_stating(12_001, 10_000), "120 megapixels"),
        (png_stating(17_000, 17_000), "120 megapixels"),
        (png_stating(60_000, 60_000), "120 megapixels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_header_alone_refuses_a_bad_file_in_its_own_words(data, words):
    with pytest.raises(BadPicture, match=words):
        check_picture(data)


def test_the_limits_themselves_are_allowed():
    check_picture(png_stating(12_000, 10_000))
    check_picture(saved(UPRIGHT, "JPEG").ljust(MAX_BYTES))
    with pytest.raises(BadPicture, match="40 MB"):
        check_picture(saved(UPRIGHT, "JPEG").ljust(MAX_BYTES + 1))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "HEIF", "AVIF"])
@pytest.mark.filterwarnings("ignore")
def test_a_cut_off_file_is_called_so_and_a_damaged_one_never_crashes(kind):
    whole = saved(UPRIGHT, kind)
    with pytest.raises(BadPicture, match="cut off"):
        read_picture(whole[: len(whole) * 2 // 3], 100)
    chance = random.Random(kind)
    for _ in range(15):
        damaged = bytearray(whole)
        damaged[chance.randrange(min(len(whole), 600))] ^= 1 << chance.randrange(8)
        with suppress(BadPicture):
            assert max(read_picture(bytes(damaged), 100).image.size) <= 100
