"""How truly a known rectangle is measured on a sheet photographed up to 25° off square."""

import numpy as np
import shapely
from shapely.affinity import rotate, translate

from benchmarks.scenes import A4, LETTER, Scene
from media.tracing import trace

_WIDTH, _HEIGHT = 85, 54


def true_size(count: int = 60) -> dict[str, float]:
    """The lens is not stated in the picture. A photo that gets no size counts as 100% wrong."""
    chance = np.random.default_rng(3)
    errors = []
    for number in range(count):
        card = rotate(shapely.box(0, 0, _WIDTH, _HEIGHT), 90 * (number // 2 % 2))
        scene = Scene(
            [(translate(card, *chance.uniform(-70, 0, 2)), (40, 70, 140))],
            sheet=(A4, LETTER)[number % 2],
            size=(1200, 900),
            view=520,
            lens=chance.uniform(24, 35),
            tilt=25 * (1 - number / count),
            tilt_towards=chance.choice([0, 90, chance.uniform(0, 360)]),
            turn=chance.choice([0, chance.uniform(-20, 20)]),
        )
        thing = trace(scene.jpeg()).things[0]
        sides = np.sort(thing.outline.box[2:])
        errors.append(np.abs(sides / (_HEIGHT, _WIDTH) - 1).max() if thing.width_mm else 1)
    return {
        "size_median_error_percent": 100 * float(np.median(errors)),
        "size_worst_error_percent": 100 * float(max(errors)),
    }
