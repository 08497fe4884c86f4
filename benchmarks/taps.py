"""Scores taps on real photos, for a teacher who taps the middle of the largest error."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import mean

import numpy as np

from benchmarks.figures import LeftOut
from benchmarks.photos import changed_copies, mask_of, photos_with_masks
from media.tracing import BadPicture, Correction, trace
from media.tracing.light import Pixels
from media.tracing.masks import box_of, depth

FIGURES = tuple(
    f"taps_{name}"
    for name in ("count", "iou_before", "iou_after", "share_worse", "worst_loss", "worse_but_sure")
)
_COPIES = ("slanted", "smaller", "darker")
_MOST_TAPS = 3
#: She sees an error that is this thick, as a share of the thing's size, and at least six pixels.
_VISIBLE = 0.025


@dataclass(frozen=True)
class _Step:
    overlap: float
    sure: bool


def corrected() -> dict[str, float]:
    runs = [steps for data, truth in _pictures() if len(steps := _steps(data, truth)) > 1]
    if not runs:
        raise LeftOut("No photo was traced with an error large enough to tap.")
    taps = [(was.overlap - now.overlap, now.sure) for run in runs for was, now in pairwise(run)]
    figures = (
        len(taps),
        mean(run[0].overlap for run in runs),
        mean(run[-1].overlap for run in runs),
        mean(loss > 0.01 for loss, _ in taps),
        max(0, *(loss for loss, _ in taps)),
        sum(loss > 0.01 and sure for loss, sure in taps),
    )
    return dict(zip(FIGURES, figures, strict=True))


def _pictures() -> Iterator[tuple[bytes, Pixels]]:
    yield from ((path.read_bytes(), np.asarray(mask) > 127) for path, mask in photos_with_masks())
    yield from ((data, truth) for name, data, truth in changed_copies() if name in _COPIES)


def _steps(data: bytes, truth: Pixels) -> list[_Step]:
    """How the trace stands at first, and after each tap."""
    taps: list[Correction] = []
    steps = []
    while True:
        try:
            thing = trace(data, taps=taps).things[0]
        except BadPicture:
            mask, sure = np.zeros_like(truth), False
        else:
            mask, sure = mask_of(thing, truth.shape), thing.sure
        steps.append(_Step(float((mask & truth).sum() / (mask | truth).sum()), sure))
        if len(taps) == _MOST_TAPS or (tap := _next_tap(mask, truth)) is None:
            return steps
        taps.append(tap)


def _next_tap(mask: Pixels, truth: Pixels) -> Correction | None:
    wrong = np.maximum(depth(mask & ~truth), depth(truth & ~mask))
    if 2 * wrong.max() < max(6, _VISIBLE * max(box_of(truth)[2:])):
        return None
    height, width = truth.shape
    y, x = divmod(int(wrong.argmax()), width)
    return Correction((x + 0.5) / width, (y + 0.5) / height, bool(truth[y, x]))
