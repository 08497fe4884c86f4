"""Scores tracing on a folder of real photos with masks, as they are and as changed copies."""

import io
import os
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import cv2
import numpy as np
import shapely
from PIL import Image

from benchmarks.figures import LeftOut
from media.tracing import BadPicture, Thing, Traced, trace
from media.tracing.light import Pixels
from media.tracing.masks import box_of, filled, parts

_Pair = tuple[Image.Image, Image.Image]
_LEAST_HOLE = 30


@dataclass(frozen=True)
class _Score:
    overlap: float
    holes: int
    holes_found: int
    sure: bool


def plain() -> dict[str, float]:
    scores = [
        score(photo.read_bytes(), np.asarray(mask) > 127) for photo, mask in photos_with_masks()
    ]
    return summary("photos", scores)


def changed() -> dict[str, float]:
    scores: dict[str, list[_Score]] = {name: [] for name in _CHANGES}
    for name, data, mask in changed_copies():
        scores[name].append(score(data, mask))
    for name, some in scores.items():
        print(f"  {name:14}", *(f"{n:.3f}" for n in summary(name, some).values()), file=sys.stderr)
    return summary("changed", [one for some in scores.values() for one in some])


def changed_copies() -> Iterator[tuple[str, bytes, Pixels]]:
    for path, mask in photos_with_masks():
        for name, change in _CHANGES.items():
            photo, moved = change(Image.open(path).convert("RGB"), mask)
            file = io.BytesIO()
            photo.save(file, "JPEG", quality=50 if name == "recompressed" else 92)
            yield name, file.getvalue(), np.asarray(moved) > 127


def score(data: bytes, truth: Pixels, tracer: Callable[[bytes], Traced] = trace) -> _Score:
    """The tracer is not told whether it is a thing or a drawing."""
    try:
        thing = tracer(data).things[0]
    except BadPicture:
        mask, sure = np.zeros_like(truth), False
    else:
        mask, sure = mask_of(thing, truth.shape), thing.sure
    holes = list(parts(filled(truth) & ~truth, _LEAST_HOLE))
    found = sum(mask.any() and mask[hole].mean() <= 0.5 for hole in holes)
    return _Score(float((mask & truth).sum() / (mask | truth).sum()), len(holes), int(found), sure)


def mask_of(thing: Thing, shape: tuple[int, ...]) -> Pixels:
    """The pixels whose middles lie inside the rings."""
    polygon = shapely.Polygon(thing.rings[0], thing.rings[1:])
    left, top, right, bottom = np.clip(polygon.bounds, 0, np.tile(shape[::-1], 2) - 1).astype(int)
    ys, xs = np.ogrid[top : bottom + 1, left : right + 1]
    mask = np.zeros(shape, bool)
    mask[ys, xs] = shapely.contains_xy(polygon, xs + 0.5, ys + 0.5)
    return mask


def summary(prefix: str, scores: list[_Score]) -> dict[str, float]:
    holes = sum(one.holes for one in scores)
    return {
        f"{prefix}_median_iou": median(one.overlap for one in scores),
        f"{prefix}_share_at_90": sum(one.overlap >= 0.9 for one in scores) / len(scores),
        f"{prefix}_holes_found": sum(one.holes_found for one in scores) / holes if holes else 1,
        f"{prefix}_sure_below_75": sum(one.sure and one.overlap < 0.75 for one in scores),
        f"{prefix}_share_sure": sum(one.sure for one in scores) / len(scores),
    }


def photos_with_masks(inside: str = "") -> list[tuple[Path, Image.Image]]:
    usual = Path(__file__).resolve().parents[2] / "shared" / "photos"
    folder = Path(os.environ.get("POUCHTOWN_BENCH_PHOTOS") or usual) / inside
    pairs = [(path, path.with_suffix(".mask.png")) for path in sorted(folder.glob("*.jpg"))]
    photos = [(path, Image.open(mask).convert("L")) for path, mask in pairs if mask.exists()]
    if not photos:
        raise LeftOut(
            f"{folder} has no NAME.jpg with a NAME.mask.png. "
            "Set POUCHTOWN_BENCH_PHOTOS to such a folder."
        )
    return photos


def _both(
    change: Callable[[Image.Image], Image.Image],
) -> Callable[[Image.Image, Image.Image], _Pair]:
    return lambda photo, mask: (change(photo), change(mask))


def _resized(longest: int) -> Callable[[Image.Image, Image.Image], _Pair]:
    return _both(
        lambda image: image.resize(
            [round(side * longest / max(image.size)) for side in image.size],
            Image.Resampling.BICUBIC,
        )
    )


def _lit(*gains: float) -> Callable[[Image.Image, Image.Image], _Pair]:
    table = [min(255, round(level * gain)) for gain in gains for level in range(256)]
    return lambda photo, mask: (photo.point(table), mask)


def _slanted(photo: Image.Image, mask: Image.Image) -> _Pair:
    """Turned by 17°, with the picture's own rim drawn out into the new corners."""
    matrix = cv2.getRotationMatrix2D((photo.width / 2, photo.height / 2), 17, 0.85)
    turned = cv2.warpAffine(np.asarray(photo), matrix, photo.size, borderMode=cv2.BORDER_REPLICATE)
    return Image.fromarray(turned), Image.fromarray(
        cv2.warpAffine(np.asarray(mask), matrix, mask.size)
    )


def _off_centre(photo: Image.Image, mask: Image.Image) -> _Pair:
    left, top, _, _ = box_of(np.asarray(mask) > 127)
    box = (max(0, left - 50), max(0, top - 70), photo.width, photo.height)
    return photo.crop(box), mask.crop(box)


_CHANGES: dict[str, Callable[[Image.Image, Image.Image], _Pair]] = {
    "turned": _both(lambda image: image.transpose(Image.Transpose.ROTATE_90)),
    "mirrored": _both(lambda image: image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)),
    "slanted": _slanted,
    "smaller": _resized(800),
    "larger": _resized(4032),
    "darker": _lit(0.55, 0.55, 0.55),
    "warmer": _lit(1.05, 0.92, 0.72),
    "grey": lambda photo, mask: (photo.convert("L"), mask),
    "recompressed": lambda photo, mask: (photo, mask),
    "off-centre": _off_centre,
}
