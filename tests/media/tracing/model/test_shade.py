"""A shadow has the ground's colours, darker, and the thing's shape."""

import numpy as np
import pytest

from media.tracing.model.colours import colours_of
from media.tracing.model.shade import is_its_shadow, shade_round
from media.tracing.views import View

Y, X = np.mgrid[:200, :200]
THING = np.hypot(X - 90, Y - 90) < 40
CRESCENT = (np.hypot(X - 104, Y - 100) < 40) & ~THING
BLADE = (abs(Y - 90) < 8) & (X > 90) & (X < 195) & ~THING


@pytest.mark.parametrize(
    ("part", "light", "expected"),
    [(CRESCENT, 0.5, True), (CRESCENT, (0.2, 0.9, 0.2), False), (BLADE, 0.5, False)],
)
def test_a_part_needs_both_the_colour_and_the_shape(part, light, expected):
    rgb = np.where((X // 25 % 2 == 0)[..., None], (230.0, 230, 230), (200, 150, 90))
    rgb[part] *= light
    rgb[THING] = (200, 20, 20)
    colours = colours_of(View(rgb.astype(np.uint8), 230, (0, 0, 200, 200)))
    assert is_its_shadow(part, THING, shade_round(THING | part, colours)) is expected
