"""Traces a photo: finds the sheet, then the things on it, and then follows the taps."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from shapely import Point

from games.messages import message
from media.pictures import NothingFound, Picture, on_white
from media.tracing.faint_sheet import faint_sheets_in
from media.tracing.finding import Ground, on_calmest, on_sheet
from media.tracing.light import Pixels, is_grey, white_of
from media.tracing.results import Correction, Traced
from media.tracing.sheet import FoundSheet, sheets_in
from media.tracing.silhouettes import Silhouette, silhouettes_in
from media.tracing.taps import with_place, without_place
from media.tracing.things import thing_of
from media.tracing.true_size import from_scan, from_sheet
from media.tracing.views import View

_OVERVIEW = 800


@dataclass(frozen=True, slots=True)
class Survey:
    """What edges tell of a photo, before any tap."""

    photo: View
    overview: View
    ground: Ground
    #: The matrix to true millimetres, if the ground is a whole sheet.
    to_sheet: Pixels | None
    silhouettes: list[Silhouette]
    drawing: bool | None
    size: tuple[int, int]

    def place_of(self, tap: Correction) -> Point:
        return Point(np.clip(np.nan_to_num([tap.x, tap.y]), 0, 1) * self.size)


def surveyed(picture: Picture, drawing: bool | None, report: Callable[[float], None]) -> Survey:
    rgb = np.asarray(on_white(picture.image))
    photo = View(rgb, white_of(rgb), (0, 0, picture.width, picture.height))
    overview = photo.whole(min(_OVERVIEW, max(rgb.shape)))
    if min(overview.rgb.shape[:2]) < 64:
        raise NothingFound("too_few_pixels")
    ground, to_sheet = _ground(picture, overview)
    report(0.4)

    silhouettes: list[Silhouette] = []
    for count, patch in enumerate(ground.patches, 1):
        silhouettes += silhouettes_in(photo, overview, ground, patch, drawing)
        report(0.4 + 0.5 * count / len(ground.patches))
    silhouettes = _worth_offering(silhouettes, picture)
    size = (picture.width, picture.height)
    return Survey(photo, overview, ground, to_sheet, silhouettes, drawing, size)


def by_edges(survey: Survey, taps: Sequence[Correction]) -> Traced:
    silhouettes = survey.silhouettes
    for tap in taps:
        correct = with_place if tap.belongs else without_place
        silhouettes = correct(silhouettes, survey.place_of(tap), survey.photo, survey.overview)
    return traced_as(silhouettes, survey, were_dropped=bool(survey.silhouettes and taps))


def traced_as(silhouettes: list[Silhouette], survey: Survey, *, were_dropped: bool) -> Traced:
    """`were_dropped` says whether it is the taps' doing if no silhouette is left."""
    things = [
        thing
        for silhouette in silhouettes
        if (
            thing := thing_of(
                silhouette.shape, survey.to_sheet, list(map(message, silhouette.doubts))
            )
        )
    ]
    if not things:
        unfound = "no_closed_line" if survey.drawing and survey.ground.patches else "nothing_found"
        raise NothingFound("nothing_left" if were_dropped else unfound)
    return Traced(things, *survey.size, "drawing" if silhouettes[0].is_drawn else "photo")


def _ground(picture: Picture, overview: View) -> tuple[Ground, Pixels | None]:
    """What the things lie on, and the matrix to true millimetres if that is a whole sheet."""
    if (scanned := from_scan(picture)) is not None:
        return on_calmest(overview.tones, overview.edges), scanned
    for sheet in _sheets(overview):
        to_sheet = from_sheet(sheet.corners * overview.step, picture)
        if to_sheet is None:
            continue
        ground = on_sheet(sheet.corners, overview.tones, overview.edges)
        if not ground.area.any():
            continue
        covered = sum(patch.sum() for patch in ground.patches) / ground.area.sum()
        # A book or a wallet may have a sheet's proportions, but it is dark or has print all over.
        is_large = ground.area.mean() > 0.3
        if not sheet.is_darker_than_table and (is_large or covered < 0.6):
            return ground, to_sheet
        if is_large and 0 < covered < 0.6:
            # On white, it could as well be a plain box seen from close by.
            tint = np.median(overview.tones[~ground.area][:, 1:], axis=0)
            return ground, to_sheet if np.hypot(*tint) > 0.15 else None
    return on_calmest(overview.tones, overview.edges), None


def _sheets(overview: View) -> Iterator[FoundSheet]:
    yield from sheets_in(overview.tones, overview.edges)
    # White paper on a pale table differs from it mostly in colour.
    if is_grey(overview.tones):
        for sheet in faint_sheets_in(overview.tones):
            # Such slight evidence is believed only if the main thing is clear of its edges.
            ground = on_sheet(sheet.corners, overview.tones, overview.edges)
            if not any((patch & ~ground.area).any() for patch in ground.patches[:1]):
                yield sheet


def _worth_offering(silhouettes: list[Silhouette], picture: Picture) -> list[Silhouette]:
    """The main thing first: large, near the middle and all in view. Crumbs are left out."""
    middle = Point(picture.width / 2, picture.height / 2)

    def weight(silhouette: Silhouette) -> float:
        away = silhouette.shape.centroid.distance(middle) / middle.distance(Point(0, 0))
        bulk = (silhouette.shape.area * silhouette.shape.convex_hull.area) ** 0.5
        trust = 0.1 if "at_the_edge" in silhouette.doubts else 0.5 if silhouette.doubts else 1
        return float(bulk * (1.2 - away) * trust * (1 if silhouette.is_seen else 0.1))

    if not silhouettes:
        return []
    main, *others = sorted(silhouettes, key=weight, reverse=True)
    if not main.is_seen and ("at_the_edge" in main.doubts or "small" in main.doubts):
        return []
    if "busy" in main.doubts and not main.is_drawn:
        return [main]  # The rest is most likely the ground's own pattern.
    return [main] + [
        silhouette
        for silhouette in others
        if silhouette.is_seen
        and weight(silhouette) > weight(main) * (0.05 if silhouette.doubts else 0.004)
        and not silhouette.shape.intersection(main.shape).area > silhouette.shape.area / 2
    ]
