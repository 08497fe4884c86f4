"""Finds a sheet as light as its table, whose edges show only when averaged along their length."""

import cv2
import numpy as np

from media.tracing.light import Pixels, blurred, slopes
from media.tracing.sheet import FoundSheet, across, distinct, quadrangles

#: Over how many pixels an edge is averaged. Not more, as it may be light here and dark there.
_RUN = 41
#: A sheet's edge casts a line of shade on two sides at most. A pen line is darker, and on all.
_INK = 0.08
#: A step in lightness that is this high is not faint, and belongs to some other sheet.
_PLAIN = 0.1
#: How many times the noise an edge must be.
_CLEAR = 2.5


def faint_sheets_in(tones: Pixels) -> list[FoundSheet]:
    """What may be a sheet, the best first."""
    lightness = np.ascontiguousarray(tones[..., 0])
    detail = blurred(lightness, 1) - blurred(lightness, 6)
    # Capped, so that a thing's short, strong edges count for no more than the sheet's.
    capped = np.clip(detail, -0.01, 0.01)
    gradient = np.dstack(slopes(capped, 1.2))
    noise = max(1e-4, 1.5 * float(np.median(np.abs(cv2.blur(gradient[..., 0], (1, _RUN))))))
    lines = _lines(capped)
    reach = sum(lightness.shape)
    seen = []
    for line in lines:
        points = np.arange(-reach, reach)[:, None] * (-line[1], line[0]) - line[2] * line[:2]
        seen.append(
            _steps(gradient, points, line[:2], np.arange(-3, 4)).max(axis=1) > _CLEAR * noise
        )
    found = quadrangles(lines, seen, lightness.shape, least_tip=0)
    return [
        FoundSheet(fitted + 0.5, float(np.median(lightness)), is_darker_than_table=False)
        for corners in found[:3]
        if (fitted := _fitted(corners, gradient, lightness)) is not None
    ]


def _lines(detail: Pixels) -> list[Pixels]:
    """Turns the picture by each degree, and sums the steps down its columns and along its rows."""
    small = cv2.resize(detail, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    # The picture's own rim is no edge.
    small = np.pad(small[3:-3, 3:-3], 3, mode="linear_ramp")
    size = int(np.hypot(*small.shape))
    votes = np.zeros((180, size), np.float32)
    for turn in range(90):
        matrix = cv2.getRotationMatrix2D((small.shape[1] / 2, small.shape[0] / 2), turn, 1)
        matrix[:, 2] += (size - np.array(small.shape[::-1])) / 2
        turned = cv2.warpAffine(small, matrix, (size, size))
        for quarter, pixels in enumerate((turned, cv2.transpose(turned))):
            steps = np.abs(cv2.blur(cv2.Sobel(pixels, -1, 1, 0, scale=1 / 8), (1, _RUN // 2)))
            votes[turn + 90 * quarter] = np.minimum(steps, 0.002).sum(axis=0)
    votes -= cv2.blur(votes, (25, 1))
    peaks = np.argwhere((votes == cv2.dilate(votes, np.ones((5, 7), np.uint8))) & (votes > 0))
    middle = np.array([detail.shape[1] / 2, detail.shape[0] / 2, 1])
    lines = []
    for turn, cell in peaks[np.argsort(-votes[tuple(peaks.T)])[:40]]:
        normal = np.array([np.cos(np.radians(turn)), np.sin(np.radians(turn))])
        lines.append(np.append(normal, size - 2 * cell - normal @ (middle[:2] + 0.5)))
    return distinct(lines, middle)[:14]


def _steps(gradient: Pixels, points: Pixels, normal: Pixels, offsets: Pixels) -> Pixels:
    """How steep it is across a line, at each point and offset."""
    over = across(gradient, points, normal, offsets) @ normal.astype(np.float32)
    return np.abs(cv2.blur(over, (1, _RUN)))


def _fitted(corners: Pixels, gradient: Pixels, lightness: Pixels) -> Pixels | None:
    lines, dips = [], []
    offsets = np.arange(-5, 5.1, 0.5)
    for start, end in zip(corners, np.roll(corners, -1, axis=0), strict=True):
        span = np.linalg.norm(end - start)
        inwards = (end - start)[::-1] * (-1, 1) / span
        points = np.linspace(start, end, int(span))
        profile = across(lightness, points, inwards, np.arange(-16, 17))
        table, paper = profile[:, 0], profile[:, -1]
        if np.median(np.abs(paper - table)) > _PLAIN:
            return None
        dips.append(np.median(paper - profile.min(axis=1)))
        points += offsets[_steps(gradient, points, inwards, offsets).argmax(axis=1), None] * inwards
        dx, dy, x, y = cv2.fitLine(points.astype(np.float32), cv2.DIST_HUBER, 0.5, 0.01, 0.01)[:, 0]
        lines.append(np.cross((x, y, 1), (x + dx * 100, y + dy * 100, 1)).astype(float))
    if sorted(dips)[1] > _INK or max(dips) > 4 * _INK:
        return None
    meet = np.cross(np.roll(lines, 1, axis=0), lines)
    return np.asarray(meet[:, :2] / meet[:, 2:])
