"""Finds a whole sheet in a photo: four straight steps in tone that meet in four corners."""

from dataclasses import dataclass
from itertools import combinations

import cv2
import numpy as np

from media.tracing.light import Edges, Pixels, blurred, length, slopes

_LINES = 20
_TURNS = 360
_LEAST_SHARE = 0.08
#: Things may lie across this much of a side.
_HIDDEN = 0.3


@dataclass(frozen=True, slots=True)
class FoundSheet:
    #: Clockwise, in pixels whose corners are whole numbers.
    corners: Pixels
    lightness: float
    is_darker_than_table: bool


def sheets_in(tones: Pixels, edges: Edges) -> list[FoundSheet]:
    """What may be a sheet, the best first. Its proportions are not looked at here."""
    smooth = blurred(tones, 1.2)
    gradient = slopes(tones, 1.2)
    lines = _lines(edges, gradient)
    seen = [_seen_along(line, gradient, smooth) for line in lines]
    found = quadrangles(lines, seen, edges.slope.shape, least_tip=0.4)
    fitted = (_fitted(corners, smooth, edges.slope) for corners in found[:8])
    # Of a sheet and the tray that it lies on, the sheet is the lighter.
    sheets = list(filter(None, fitted))
    lightest = max((sheet.lightness for sheet in sheets), default=0)
    return sorted(sheets, key=lambda sheet: sheet.lightness < lightest - 0.06)


def quadrangles(
    lines: list[Pixels], seen: list[Pixels], shape: tuple[int, ...], least_tip: float
) -> list[Pixels]:
    """The clockwise corners of each four lines that are seen between them, the best first."""
    height, width = shape
    facing = [
        (a, b)
        for a, b in combinations(range(len(lines)), 2)
        if abs(lines[a][:2] @ lines[b][:2]) > 0.8
    ]
    meet = np.cross(np.array(lines)[:, None], np.array(lines)) if lines else np.zeros((0, 0, 3))
    meet = meet[..., :2] / np.where(np.abs(meet[..., 2:]) > 0.5, meet[..., 2:], np.nan)
    in_view = np.asarray(((meet > -3) & (meet < (width + 2, height + 2))).all(axis=2))
    found = []
    for (a, c), (b, d) in combinations(facing, 2):
        if not (in_view[a][b] and in_view[b][c] and in_view[c][d] and in_view[d][a]):
            continue
        corners = meet[[d, a, b, c], [a, b, c, d]].astype(np.float32)
        area = cv2.contourArea(corners, oriented=True)
        if abs(area) < _LEAST_SHARE * width * height or not cv2.isContourConvex(corners):
            continue
        shares, tips = [], []
        for at, side in enumerate((a, b, c, d)):
            ends = corners[[at, (at + 1) % 4]] @ (-lines[side][1], lines[side][0])
            start, end = np.sort(ends.astype(int)) + len(seen[side]) // 2
            stretch = seen[side][start : end + 1]
            tip = len(stretch) // 8 + 1
            shares.append(stretch.mean())
            tips += [stretch[:tip].mean(), stretch[-tip:].mean()]
        # The side of a ruler, drawn out to the sheet's edges, makes corners where there are none.
        if sorted(tips)[1] < least_tip:
            continue
        if min(shares) > 1 - _HIDDEN and np.mean(shares) > 1 - _HIDDEN / 2:
            found.append((np.mean(shares) ** 4 * abs(area), corners[:: 1 if area > 0 else -1]))
    found.sort(key=lambda pair: -pair[0])
    return [corners for _, corners in found]


def _lines(edges: Edges, gradient: tuple[Pixels, Pixels]) -> list[Pixels]:
    """The longest straight edges, each as (a, b, c) of ax + by + c = 0.

    A Hough transform in which a pixel votes only for lines that run its own way, and a strong one
    counts for more. With OpenCV's, the grain of a table outvotes the sheet.
    """
    ys, xs = np.nonzero(edges.crest & (edges.slope > 0.004))
    dx, dy = (part[ys, xs] for part in gradient)
    facing = np.arctan2(2 * (dx * dy).sum(axis=1), (dx * dx - dy * dy).sum(axis=1)) / 2
    weight = np.minimum((dx * dx + dy * dy).sum(axis=1), 0.1**2) ** 0.35
    turns = (np.rint(facing / np.pi * _TURNS).astype(int)[:, None] + np.arange(-8, 9)) % _TURNS
    angles = np.arange(_TURNS) * np.pi / _TURNS
    cos, sin = np.cos(angles), np.sin(angles)
    middle = np.array([edges.slope.shape[1] / 2, edges.slope.shape[0] / 2, 1])
    reach = int(np.hypot(*middle[:2])) + 2
    away = (xs - middle[0])[:, None] * cos[turns] + (ys - middle[1])[:, None] * sin[turns]
    cells = turns * 2 * reach + np.rint(away).astype(int) + reach
    counted = np.bincount(cells.ravel(), np.repeat(weight, turns.shape[1]), _TURNS * 2 * reach)
    votes = cv2.blur(counted.reshape(_TURNS, -1).astype(np.float32), (3, 1))
    peaks = np.argwhere((votes == cv2.dilate(votes, np.ones((5, 7), np.uint8))) & (votes > 0.4))
    lines = []
    for turn, cell in peaks[np.argsort(-votes[tuple(peaks.T)])[:200]]:
        normal = np.array([cos[turn], sin[turn]])
        lines.append(np.append(normal, reach - cell - normal @ middle[:2]))
    return distinct(lines, middle)


def distinct(lines: list[Pixels], middle: Pixels) -> list[Pixels]:
    """The first of each set of lines that are nearly the same."""
    found: list[Pixels] = []
    for line in lines:
        if len(found) < _LINES and not any(_alike(line, other, middle) for other in found):
            found.append(line)
    return found


def _alike(line: Pixels, other: Pixels, middle: Pixels) -> bool:
    cosine = line[0] * other[0] + line[1] * other[1]
    return bool(abs(cosine) > 0.997 and abs((line - np.sign(cosine) * other) @ middle) < 12)


def _seen_along(line: Pixels, gradient: tuple[Pixels, Pixels], smooth: Pixels) -> Pixels:
    """For each step along the line, whether an edge runs with it there."""
    reach = sum(smooth.shape[:2])
    normal, along = line[:2], np.array([-line[1], line[0]])
    points = np.arange(-reach, reach)[:, None] * along - line[2] * normal
    dx, dy = (across(part, points, normal, np.arange(-3, 4)) for part in gradient)
    over = length(dx * float(normal[0]) + dy * float(normal[1]))
    beside = length(dx * float(along[0]) + dy * float(along[1]))
    return np.asarray(((over > 0.004) & (over > 2.5 * beside)).any(axis=1))


def across(pixels: Pixels, points: Pixels, normal: Pixels, offsets: Pixels) -> Pixels:
    places = (points[:, None] + offsets[:, None] * normal).astype(np.float32)
    return cv2.remap(
        pixels, places[..., 0], places[..., 1], cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE
    )


def _fitted(corners: Pixels, smooth: Pixels, slope: Pixels) -> FoundSheet | None:
    """Lays each side exactly on its edge. A pen line, with paper on both sides, is no sheet."""
    lines, steps, lightness = [], [], []
    offsets = np.arange(-5, 5.1, 0.25)
    for start, end in zip(corners, np.roll(corners, -1, axis=0), strict=True):
        along = (end - start) / np.linalg.norm(end - start)
        inwards = np.array([-along[1], along[0]])
        points = np.linspace(start, end, 100)[4:-4]
        profile = across(slope, points, inwards, offsets)
        points = points + offsets[profile.argmax(axis=1), None] * inwards
        dx, dy, x, y = cv2.fitLine(points.astype(np.float32), cv2.DIST_HUBER, 0.5, 0.01, 0.01)[:, 0]
        lines.append(np.cross((x, y, 1), (x + dx * 100, y + dy * 100, 1)).astype(float))
        table, rim, paper, further = across(
            smooth, points, inwards, np.array([-5, 0, 5, 14])
        ).swapaxes(0, 1)
        step = np.median(paper - table, axis=0)
        dip = np.median(np.minimum(paper, table)[:, 0] - rim[:, 0])
        unrest = np.median(np.linalg.norm(further - paper, axis=1))
        if np.linalg.norm(step) < max(0.02, dip, unrest):
            return None
        steps.append(step[0])
        lightness.append(np.median(paper[:, 0]))
    meet = np.cross(np.roll(lines, 1, axis=0), lines)
    corners = meet[:, :2] / meet[:, 2:] + 0.5
    return FoundSheet(corners, float(np.mean(lightness)), bool(np.mean(steps) < -0.05))
