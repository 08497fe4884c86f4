"""Reads a user's picture within the limits: upright, in sRGB, and no larger than it is needed."""

import io
import math
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy

from games.messages import Message, Value

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_MEGABYTES = 40
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
_MAX_MEGAPIXELS = 120

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF")
_SIGNATURES = (b"\xff\xd8\xff", b"\x89PNG", b"GIF8", b"II*\0", b"MM\0*")
_BRANDS = (b"WEBP", b"heic", b"heix", b"mif1", b"avif")
_ORIENTATION, _EXIF, _FOCAL_LENGTH = 0x0112, 0x8769, 0xA405

_SENTENCES = {
    "empty_file": gettext_lazy("This file is empty. Choose the picture again."),
    "is_pdf": gettext_lazy(
        "This file is a PDF, not a picture. Save the page as a JPEG or PNG, or take a screenshot."
    ),
    "not_a_picture": gettext_lazy(
        "This file is not a picture that can be read. "
        "Use JPEG, PNG, HEIC, WebP, AVIF, GIF, BMP or TIFF."
    ),
    "cut_off": gettext_lazy("This picture is cut off or damaged. Save it or send it again."),
    "too_many_bytes": gettext_lazy(
        "This picture is larger than the limit of %(megabytes)d MB. Use a smaller copy."
    ),
    "too_many_pixels": gettext_lazy(
        "This picture has more than the limit of %(megapixels)d megapixels. Use a smaller copy."
    ),
    "nothing_found": gettext_lazy(
        "The sheet looks blank: there is nothing on it to trace. "
        "If the thing is pale, lay it on a darker sheet."
    ),
    "no_closed_line": gettext_lazy(
        "No closed line was found. Draw right round the thing with a dark pen."
    ),
    "too_few_pixels": gettext_lazy("This picture is too small or too narrow to trace."),
    "nothing_left": gettext_lazy("Nothing is left to trace. Tap the thing that belongs."),
}


class BadPicture(Exception):
    """A file that can't be used. A subclass with codes of its own overrides `__str__`."""

    def __init__(self, code: str, **values: Value) -> None:
        super().__init__(code)
        self.message = Message(code, values)

    def __str__(self) -> str:
        return str(_SENTENCES[self.message.code]) % self.message.values


class NothingFound(BadPicture):
    """The picture can be read, but shows nothing to trace. Taps may still find something."""

    #: Why only edges were tried, although the model was asked for and is installed.
    fallback: Message | None = None


@dataclass(frozen=True, slots=True)
class Picture:
    #: RGB, or RGBA if any of it is transparent. It may be smaller than `width` and `height`.
    image: "Image"
    width: int
    height: int
    dpi: float | None
    #: The lens, in millimetres as on a 35 mm camera.
    focal_length: float | None


def check_picture(data: bytes) -> None:
    """Refuses what the header alone shows to be past a limit, or no picture."""
    _open(data).close()


def read_picture(data: bytes, longest: int) -> Picture:
    from PIL import Image

    image = _open(data)
    stated = image.size
    try:
        shrink = min(1, longest / max(stated))
        # A JPEG decodes at a half, a quarter or an eighth for that much less time and memory.
        wanted = (max(1, int(stated[0] * shrink)), max(1, int(stated[1] * shrink)))
        drafted = image.draft(None, wanted) if image.format in ("JPEG", "MPO") else None
        image.load()
        width, height = stated if drafted else image.size
        box = drafted[1] if drafted else (0, 0, width, height)
        factor = max(1, max(image.size) // longest)
        small = _reduced(image, factor)
    except MemoryError:
        raise
    except Exception as error:  # Each decoder has errors of its own kinds.
        raise BadPicture("cut_off") from error
    size = (max(1, round(width * shrink)), max(1, round(height * shrink)))
    small = small.resize(size, Image.Resampling.HAMMING, (0, 0, box[2] / factor, box[3] / factor))
    small = _in_srgb(small, image.info.get("icc_profile"))
    orientation, focal_length = _from_exif(image)
    turn = Image.Transpose
    turns = (turn.FLIP_LEFT_RIGHT, turn.ROTATE_180, turn.FLIP_TOP_BOTTOM, turn.TRANSPOSE)
    sideways = (turn.ROTATE_270, turn.TRANSVERSE, turn.ROTATE_90)
    if 2 <= orientation <= 8:
        small = small.transpose((*turns, *sideways)[orientation - 2])
        if orientation >= 5:
            width, height = height, width
    small.info = {}
    return Picture(small, width, height, _dpi(image), focal_length)


def clean_jpeg(data: bytes, longest: int) -> bytes:
    """The picture with none of its metadata: upright, in sRGB, and on white if transparent."""
    return as_jpeg(read_picture(data, longest).image)


def as_jpeg(image: "Image") -> bytes:
    file = io.BytesIO()
    on_white(image).save(file, "JPEG", quality=85)
    return file.getvalue()


def on_white(image: "Image") -> "Image":
    from PIL import Image

    if image.mode != "RGBA":
        return image
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def _open(data: bytes) -> "Image":
    if not data:
        raise BadPicture("empty_file")
    if len(data) > MAX_BYTES:
        raise BadPicture("too_many_bytes", megabytes=MAX_MEGABYTES)

    import pillow_heif
    from PIL import Image

    pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    # Pillow warns above this number and refuses above twice it. Our own limit comes first.
    Image.MAX_IMAGE_PIXELS = 2 * _MAX_MEGAPIXELS * 1_000_000
    too_large = BadPicture("too_many_pixels", megapixels=_MAX_MEGAPIXELS)
    try:
        image = Image.open(io.BytesIO(data), formats=_FORMATS)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise too_large from None
    except Exception as error:
        if data.startswith(_SIGNATURES) or data[8:12] in _BRANDS:
            raise BadPicture("cut_off") from error
        raise BadPicture("is_pdf" if b"%PDF-" in data[:1024] else "not_a_picture") from error
    if image.width * image.height > _MAX_MEGAPIXELS * 1_000_000:
        raise too_large
    return image


def _reduced(image: "Image", factor: int) -> "Image":
    """In 8 bits. It goes strip by strip, so that a huge picture is never in memory twice."""
    from PIL import Image

    deep = image.mode.startswith(("I", "F"))
    if deep or image.mode in ("1", "L"):
        mode = "RGBA" if image.has_transparency_data and not deep else "L"
    else:
        mode = "RGBA" if image.has_transparency_data else "CMYK" if image.mode == "CMYK" else "RGB"
    white = _white_level(image) if deep else 255
    small = Image.new(mode, (math.ceil(image.width / factor), math.ceil(image.height / factor)))
    rows = factor * max(1, 4_000_000 // (image.width * factor))
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        if deep:  # Converting would clip the values, not scale them.
            strip = strip.convert("F").point(lambda value: value * (255 / white) + 0.5)
        small.paste(strip.convert(mode).reduce(factor), (0, top // factor))
    return small


def _white_level(image: "Image") -> float:
    import numpy as np

    if image.mode.startswith("I;16"):
        return 65535
    # Floats and 32-bit numbers have no agreed white.
    brightest = float(np.asarray(image.getextrema()).max())
    return next((white for white in (1, 255, 65535) if brightest <= white), brightest)


def _in_srgb(image: "Image", profile: bytes | None) -> "Image":
    from PIL import ImageCms

    if image.mode == "RGBA" and image.getchannel("A").getextrema()[0] == 255:
        image = image.convert("RGB")
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError):  # A broken profile is no reason to lose the picture.
            srgb = ImageCms.createProfile("sRGB")
            source = io.BytesIO(profile)
            image = ImageCms.profileToProfile(image, source, srgb, outputMode=mode) or image
    return image if image.mode == mode else image.convert(mode)


def _from_exif(image: "Image") -> tuple[int, float | None]:
    """Read after loading, since the decoders of TIFF and HEIC turn the picture themselves."""
    orientation, focal_length = 1, 0.0
    with suppress(Exception):  # Nor is broken metadata.
        exif = image.getexif()
        orientation = int(exif.get(_ORIENTATION, 1))
        focal_length = float(exif.get_ifd(_EXIF).get(_FOCAL_LENGTH, 0))
    return orientation, focal_length if 10 <= focal_length <= 300 else None


def _dpi(image: "Image") -> float | None:
    with suppress(TypeError, ValueError, ZeroDivisionError):
        across, down = map(float, image.info.get("dpi", ()))
        if across > 0 and math.isclose(across, down, rel_tol=0.01):
            return across
    return None
