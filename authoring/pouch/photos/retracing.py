"""Traces a photo again with her taps, and picks her thing out of what is found."""

import logging
from collections.abc import Callable

from django.utils.translation import gettext

from authoring.pouch.photos import traces
from authoring.pouch.photos.models import Trace
from authoring.pouch.photos.resizing import scaled
from games.geometry.outline import Outline
from media import store
from media.pictures import BadPicture, NothingFound
from media.tracing import Correction, Thing, Traced, trace
from media.tracing.words import fallback_in_words

_log = logging.getLogger(__name__)

#: As a share of the outline that she has.
_SCRAP = 0.5
_RESULT = ("kind", "width", "height", "rings", "frame", "outline", "backdrop", "is_measured")


def trace_again(row: Trace, before: Trace, progress: Callable[[float], None]) -> None:
    taps = [Correction(*tap) for tap in row.taps]
    try:
        data = store.read(row.picture)
        traced = trace(data, drawing=row.drawing, taps=taps, progress=progress, model=True)
        row.fallback = fallback_of(traced)
        row.frame = before.frame
        traces.fill_with_thing(row, traced, _her_thing(traced, before, taps), data)
    except BadPicture as bad:
        row.fallback = fallback_of(bad)
        return give_up(row, before, str(bad))
    except Exception:
        _log.exception("A photo could not be traced again.")
        return give_up(row, before)
    if before.is_measured and not row.is_measured:
        keep_the_scale(row, before)
    return _save(row)


def give_up(row: Trace, before: Trace, why: str = "") -> None:
    """The outline stays as it was, and the card says why."""
    for name in _RESULT:
        setattr(row, name, getattr(before, name))
    row.doubts = [why or gettext("Tracing it again didn’t work. Undo the tap, or try another.")]
    _save(row)


def fallback_of(outcome: Traced | BadPicture) -> str:
    """The sentence that says why the model was not used, if it should have been."""
    fallback = outcome.fallback if isinstance(outcome, Traced | NothingFound) else None
    return fallback_in_words(fallback) if fallback else ""


def _save(row: Trace) -> None:
    result = {name: getattr(row, name) for name in (*_RESULT, "doubts", "fallback")}
    Trace.objects.filter(pk=row.pk, is_ready=False).update(is_ready=True, **result)


def _her_thing(traced: Traced, before: Trace, taps: list[Correction]) -> Thing:
    """The others in the photo have cards of their own."""
    from shapely import Point, Polygon

    hers = [Point(tap.x * before.width, tap.y * before.height) for tap in taps if tap.belongs]
    was = Polygon(before.rings[0] if before.rings else None).buffer(0)

    def shape_of(thing: Thing) -> Polygon:
        return Polygon(traces.rings_in_units(traced, thing)[0]).buffer(0)

    def claim(thing: Thing) -> tuple[int, float]:
        shape = shape_of(thing)
        return sum(shape.distance(tap) < 5 for tap in hers), shape.intersection(was).area

    # A tap that just misses her thing finds a scrap of the ground, which must not take its place.
    still_there = max(claim(thing)[1] for thing in traced.things)
    large = [one for one in traced.things if shape_of(one).area >= _SCRAP * still_there]
    best = max(large, key=claim)
    if before.rings and not any(claim(best)):
        raise NothingFound("nothing_left")
    return best


def keep_the_scale(row: Trace, before: Trace) -> None:
    """A scan's size came from its resolution, which the clean copy no longer states."""

    def millimetres_a_unit(one: Trace) -> float:
        across = [float(x) for x, _ in one.rings[0]]
        return Outline.model_validate(one.outline).box.width / (max(across) - min(across))

    factor = millimetres_a_unit(before) / millimetres_a_unit(row)
    row.outline, row.backdrop = scaled(row, factor)
    row.is_measured = True
