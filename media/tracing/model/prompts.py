"""What the model is asked, and what it answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sqrt
from typing import TypeAlias

import cv2
import numpy as np

from media.tracing.light import Pixels
from media.tracing.masks import box_of, depth
from media.tracing.views import View

#: Marks of x, y and a label. Places run from 0 to 1 across and down the picture that is shown.
Prompt: TypeAlias = tuple[tuple[float, float, int], ...]
#: From a square picture and prompts to three masks for each, as logits, and a confidence in each.
Ask: TypeAlias = Callable[[Pixels, Sequence[Prompt]], tuple[Pixels, Pixels]]

_OUTSIDE, _INSIDE, _TOP_LEFT, _BOTTOM_RIGHT = range(4)


@dataclass(frozen=True, slots=True)
class Prediction:
    #: Above 0 on the thing, at a quarter of the size at which the view was shown.
    logits: Pixels
    confidence: float

    @property
    def stability(self) -> float:
        """Near 1 if the mask hardly depends on where the line between in and out is drawn."""
        return float((self.logits > 1).sum() / max(1, (self.logits > -1).sum()))

    @property
    def quality(self) -> float:
        return max(0.0, self.confidence) * sqrt(self.stability)

    def logits_in(self, view: View) -> Pixels:
        return cv2.resize(self.logits, view.rgb.shape[1::-1], interpolation=cv2.INTER_CUBIC)

    def mask_in(self, view: View) -> Pixels:
        return self.logits_in(view) > 0


@dataclass(frozen=True, slots=True)
class Look:
    """A view as the model is shown it. The same one again is answered from its encoding."""

    view: View
    square: Pixels

    def guesses(self, ask: Ask, prompts: Sequence[Prompt]) -> list[list[Prediction]]:
        return [
            [Prediction(*pair) for pair in zip(logits, map(float, confidences), strict=True)]
            for logits, confidences in zip(*ask(self.square, prompts), strict=True)
        ]


def look_at(photo: View, box: Sequence[int], side: int, longest: int) -> Look:
    """`box` is left, top, right and bottom in the photo. Masks are drawn at `longest` pixels."""
    left, top, right, bottom = box
    part = photo.rgb[top:bottom, left:right]
    method = cv2.INTER_AREA if min(part.shape[:2]) > side else cv2.INTER_CUBIC
    square = cv2.resize(part, (side, side), interpolation=method)
    return Look(photo.part(left, top, right, bottom, longest), square)


def point_at(x: float, y: float, *, belongs: bool = True) -> Prompt:
    return ((x, y, _INSIDE if belongs else _OUTSIDE),)


def point_in(mask: Pixels) -> Prompt:
    """Where the mask is thickest."""
    inland = depth(np.pad(mask, 1))[1:-1, 1:-1]
    y, x = np.unravel_index(inland.argmax(), mask.shape)
    return point_at(float(x + 0.5) / mask.shape[1], float(y + 0.5) / mask.shape[0])


def box_round(mask: Pixels) -> Prompt:
    left, top, width, height = box_of(mask)
    down, across = mask.shape
    return (
        (left / across, top / down, _TOP_LEFT),
        ((left + width) / across, (top + height) / down, _BOTTOM_RIGHT),
    )
