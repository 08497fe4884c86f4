"""The part of a photo that lies under a traced outline, seen from straight above."""

from games.geometry.outline import Box
from media.pictures import as_jpeg, on_white, read_picture
from media.tracing.results import Thing

_MARGIN = 0.2
_LONGEST = 1000


def backdrop_of(data: bytes, thing: Thing) -> tuple[bytes, Box]:
    """A JPEG with no metadata, and its place in the outline's millimetres. Not for an SVG."""
    import numpy as np
    from PIL import Image

    left, top, width, height = thing.outline.box
    margin = max(width, height) * _MARGIN
    box = Box(left - margin, top - margin, width + 2 * margin, height + 2 * margin)
    step = max(box.width, box.height) / _LONGEST
    size = (round(box.width / step), round(box.height / step))

    picture = read_picture(data, 2 * _LONGEST)
    image = on_white(picture.image)
    matrix = (
        np.diag([image.width / picture.width, image.height / picture.height, 1])
        @ np.linalg.inv(np.array(thing.to_mm))
        @ np.array(
            [[box.width / size[0], 0, box.left], [0, box.height / size[1], box.top], [0, 0, 1]]
        )
    )
    flat = image.transform(
        size,
        Image.Transform.PERSPECTIVE,
        (matrix / matrix[2, 2]).ravel()[:8].tolist(),
        Image.Resampling.BICUBIC,
        fillcolor="white",
    )
    return as_jpeg(flat), Box(*(round(length, 2) for length in box))
