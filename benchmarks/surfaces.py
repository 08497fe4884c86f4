"""Lays things that were cut out of real photos on made-up grounds, with hard shadows."""

import io
from collections.abc import Callable, Iterator

import cv2
import numpy as np
from PIL import Image

from benchmarks.photos import photos_with_masks
from media.tracing.light import Pixels, blurred
from media.tracing.masks import box_of

_WIDTH, _HEIGHT = 1200, 900
_SCENES = 16


def made_up_photos(seed: int) -> Iterator[tuple[str, bytes, list[Pixels]]]:
    """Each with its name and its things' masks. Every third has two things."""
    chance = np.random.default_rng(seed)
    sources = [pair for pair in photos_with_masks() if "drawn" not in pair[0].name]
    for number in range(_SCENES):
        name, ground = list(_GROUNDS.items())[number % len(_GROUNDS)]
        scene = ground(chance) * (0.85 + 0.15 * _noise(chance, 2, 2))[..., None]
        sun = chance.uniform(15, 35, 2) * chance.choice([-1, 1], 2)
        places = [(0.27, 0.4), (0.73, 0.6)] if number % 3 == 2 else [chance.uniform(0.3, 0.7, 2)]
        masks = []
        for place in places:
            path, mask = sources[chance.integers(len(sources))]
            rgb = np.asarray(Image.open(path).convert("RGB"))
            thing, cover = _placed(rgb, np.asarray(mask), np.asarray(place), chance)
            shadow = np.roll(cover, np.rint(sun).astype(int), axis=(0, 1))
            scene *= 1 - 0.55 * blurred(shadow, 1.5)[..., None]
            scene += (thing - scene) * cover[..., None]
            masks.append(cover > 0.5)
            name += f"-{path.stem}"
        file = io.BytesIO()
        grainy = np.clip(scene + chance.normal(0, 2, scene.shape), 0, 255).astype(np.uint8)
        Image.fromarray(grainy).save(file, "JPEG", quality=90)
        yield name, file.getvalue(), masks


def _placed(
    rgb: Pixels, mask: Pixels, place: Pixels, chance: np.random.Generator
) -> tuple[Pixels, Pixels]:
    """Turned, and every other time mirrored."""
    if chance.random() < 0.5:
        rgb, mask = rgb[:, ::-1].copy(), mask[:, ::-1].copy()
    left, top, width, height = box_of(mask > 127)
    middle = (left + width / 2, top + height / 2)
    scale = min(2.5, chance.uniform(280, 480) / np.hypot(width, height))
    matrix = cv2.getRotationMatrix2D(middle, chance.uniform(0, 360), scale)
    matrix[:, 2] = matrix[:, 2] + place * (_WIDTH, _HEIGHT) - middle
    thing, cover = (cv2.warpAffine(layer, matrix, (_WIDTH, _HEIGHT)) for layer in (rgb, mask))
    return thing, blurred((cover > 127).astype(np.float32), 0.7)


def _noise(chance: np.random.Generator, across: int, down: int) -> Pixels:
    coarse = chance.random((down, across), np.float32)
    return cv2.resize(coarse, (_WIDTH, _HEIGHT), interpolation=cv2.INTER_CUBIC)


def _bands(chance: np.random.Generator) -> tuple[Pixels, Pixels]:
    y, x = np.mgrid[:_HEIGHT, :_WIDTH] + 12 * _noise(chance, 5, 4)
    turn, width = chance.uniform(0, np.pi), chance.uniform(30, 90)
    along, across = x * np.cos(turn) + y * np.sin(turn), y * np.cos(turn) - x * np.sin(turn)
    return blurred(along // width % 2, 1), blurred(across // width % 2, 1)


def _between(share: Pixels, one: Pixels, other: Pixels) -> Pixels:
    return np.asarray(one + share[..., None] * (other - one))


def _wood(chance: np.random.Generator) -> Pixels:
    rings = (9 * _noise(chance, 3, 7)) % 1
    share = 0.5 * rings + 0.5 * _noise(chance, 14, 300)
    return _between(share, np.array([110, 65, 30]), np.array([215, 165, 105]))


def _stripes(chance: np.random.Generator) -> Pixels:
    return _between(_bands(chance)[0], chance.uniform(30, 180, 3), np.full(3, 230))


def _checks(chance: np.random.Generator) -> Pixels:
    return _between(np.add(*_bands(chance)) / 2, chance.uniform(30, 180, 3), np.full(3, 235))


def _speckles(chance: np.random.Generator) -> Pixels:
    share = 0.5 * _noise(chance, 40, 30) + 0.5 * _noise(chance, 240, 180)
    return _between(share, chance.uniform(10, 90, 3), chance.uniform(140, 240, 3))


_GROUNDS: dict[str, Callable[[np.random.Generator], Pixels]] = {
    "wood": _wood,
    "stripes": _stripes,
    "checks": _checks,
    "speckles": _speckles,
}
