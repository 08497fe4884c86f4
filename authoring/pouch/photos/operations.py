"""What an editor says about a figure's photo. Each is an ordinary edit, which Undo takes back."""

import math

from django.http import QueryDict
from django.utils.translation import gettext, ngettext

from authoring.plugin import CannotEdit, Draft, Plan, Spot
from authoring.pouch.drawing import wipe
from authoring.pouch.operations import figure_in, refuse_a_full_pack, words_for
from authoring.pouch.photos.arrivals import figure_from
from authoring.pouch.photos.models import Trace, Upload
from authoring.pouch.photos.names import name_from
from authoring.pouch.photos.sheets import say_sheet
from authoring.pouch.photos.standing import PhotoStanding, from_the_same_photo, standing_of
from authoring.pouch.photos.traces import whole_photo
from games.pouch.checks import choking_risk
from games.pouch.content import MAX_TAPS, Figure, Pouches
from media import store


def _tap(draft: Draft[Pouches], form: QueryDict) -> Plan:
    standing = _standing(draft, form)
    x, y = _share(str(form["x"])), _share(str(form["y"]))
    if len(standing.taps) >= MAX_TAPS:
        words = gettext("A photo takes up to %(limit)d taps. Clear them, or change it by hand.")
        raise CannotEdit(words % {"limit": MAX_TAPS})
    said = form.get("belongs", "")
    is_bare = bool(standing.figure.photo) and standing.figure.outline is None
    belongs = said == "yes" if said else is_bare or not _is_inside(standing.trace, x, y)
    label = (
        gettext("Tap “this belongs” on “%(name)s”")
        if belongs
        else gettext("Tap “this doesn’t belong” on “%(name)s”")
    )
    return _saying(draft, standing, label, taps=[*standing.taps, [x, y, belongs]])


def _clear_taps(draft: Draft[Pouches], form: QueryDict) -> Plan:
    label = gettext("Clear the taps on “%(name)s”")
    return _saying(draft, _standing(draft, form), label, taps=[])


def _say_kind(draft: Draft[Pouches], form: QueryDict) -> Plan:
    drawing = form["kind"] == "drawing"
    label = (
        gettext("Trace “%(name)s” as a pen drawing")
        if drawing
        else gettext("Trace “%(name)s” as a thing")
    )
    return _saying(draft, _standing(draft, form), label, drawing=drawing)


def _replace_my_outline(draft: Draft[Pouches], form: QueryDict) -> Plan:
    label = gettext("Trace “%(name)s” again")
    return _saying(draft, _standing(draft, form), label, may_replace=str(form["outline"]))


def _keep_my_outline(draft: Draft[Pouches], form: QueryDict) -> Plan:
    standing = _standing(draft, form)
    label = gettext("Keep my outline of “%(name)s”")
    return _saying(draft, standing, label, taps=standing.trace.taps, drawing=standing.trace.drawing)


def _photo_on_card(draft: Draft[Pouches], form: QueryDict) -> Plan:
    figure = figure_in(draft, form)
    place = f"figures/{figure.id}/photo"
    if not form["on"]:
        label = gettext("Take the photo off “%(name)s”")
        return Plan([draft.put(place, None)], label % words_for(figure))
    picture = _picture_for(draft, figure, without_outline=figure.outline is None)
    label = gettext("Put the photo on “%(name)s”")
    return Plan([draft.put(place, picture)], label % words_for(figure), files=[picture])


def _keep_just_the_photo(draft: Draft[Pouches], form: QueryDict) -> Plan:
    figure = figure_in(draft, form)
    picture = figure.photo or _picture_for(draft, figure, without_outline=True)
    values: dict[str, object] = {"photo": picture}
    if standing := standing_of(figure):  # A trace on its way would bring an outline back.
        values |= {"source/taps": standing.trace.taps, "source/drawing": standing.trace.drawing}
    changes = [draft.put(f"figures/{figure.id}/{field}", new) for field, new in values.items()]
    may_choke = figure.id in draft.content.outlines and choking_risk(figure)
    warning = gettext("“%(name)s” may be small enough to choke on. A photo alone gets no warning.")
    return Plan(
        [*changes, *wipe(draft, form).changes],
        gettext("Keep just the photo of “%(name)s”") % words_for(figure),
        notice=warning % words_for(figure) if may_choke else "",
        files=[picture],
    )


def _picture_for(draft: Draft[Pouches], figure: Figure, *, without_outline: bool) -> str:
    """The close-up. But with no sheet to go by, a photo's one unsure guess may miss the thing."""
    standing = standing_of(figure)
    is_the_only_one = len(from_the_same_photo(draft.content, figure.id)) == 1
    may_be_whole = without_outline and is_the_only_one
    if may_be_whole and standing and standing.doubts and not standing.trace.is_measured:
        return store.keep(whole_photo(standing.trace))
    traced = standing.trace.backdrop if standing else None
    picture = figure.backdrop.picture if figure.backdrop else traced and traced["picture"]
    if not picture:
        raise CannotEdit(gettext("This card has no photo to show."))
    return str(picture)


def _delete_strays(draft: Draft[Pouches], form: QueryDict) -> Plan:
    neighbours = from_the_same_photo(draft.content, figure_in(draft, form).id)
    changes = [draft.delete(f"figures/{one.figure.id}") for one in neighbours if one.is_stray]
    count = len(changes)
    label = ngettext("Delete %(count)d unsure card", "Delete %(count)d unsure cards", count)
    notice = ngettext(
        "%(count)d unsure card is deleted.", "%(count)d unsure cards are deleted.", count
    )
    return Plan(changes, label % {"count": count}, notice=notice % {"count": count})


def _use_photo(draft: Draft[Pouches], form: QueryDict) -> Plan:
    """Makes a card of a photo in which nothing was found: to `tap`, to `draw` over or to `keep`."""
    upload = Upload.objects.filter(pk=str(form["upload"]).replace("\0", "")).first()
    row = Trace.objects.filter(pk__in=upload.traces[:1]).first() if upload else None
    if upload is None or row is None or row.backdrop is None:
        raise CannotEdit(gettext("That photo is no longer here. Please send it again."))
    refuse_a_full_pack(draft)
    figure, place = figure_from(row, name_from(upload.file_name)), f"figures/{row.figure_id}"
    match form["way"]:
        case "tap":
            show = Spot("figures", row.figure_id, f"{place}/source", {"view": "photo"})
        case "draw":
            show = Spot("figures", row.figure_id, f"{place}/outline")
        case _:
            figure["photo"], show = row.backdrop["picture"], Spot("figures", "", f"{place}/name")
    changes = [] if row.figure_id in draft.content.figure else [draft.insert("figures", figure)]
    label = gettext("Make a card of “%(file)s”") % {"file": upload.file_name}
    return Plan(changes, label, show, files=row.pictures)


def _saying(draft: Draft[Pouches], standing: PhotoStanding, label: str, **said: object) -> Plan:
    place = f"figures/{standing.figure.id}/source"
    changes = [draft.put(f"{place}/{field}", value) for field, value in said.items()]
    return Plan(changes, label % words_for(standing.figure))


def _standing(draft: Draft[Pouches], form: QueryDict) -> PhotoStanding:
    standing = standing_of(figure_in(draft, form))
    if standing is None or not standing.trace.takes_taps:
        raise CannotEdit(gettext("This card wasn’t traced from a photo."))
    return standing


def _share(text: str) -> float:
    try:
        share = float(text)
    except ValueError:
        share = math.nan
    if not 0 <= share <= 1:
        raise CannotEdit(gettext("That tap was outside the photo."))
    return round(share, 4)


def _is_inside(row: Trace, x: float, y: float) -> bool:
    from shapely import Polygon, contains_xy

    shape = Polygon(row.rings[0], row.rings[1:]) if row.rings else Polygon()
    return bool(contains_xy(shape, x * row.width, y * row.height))


PHOTO_OPERATIONS = {
    "tap_photo": _tap,
    "clear_taps": _clear_taps,
    "say_kind": _say_kind,
    "replace_my_outline": _replace_my_outline,
    "keep_my_outline": _keep_my_outline,
    "photo_on_card": _photo_on_card,
    "use_photo": _use_photo,
    "keep_just_the_photo": _keep_just_the_photo,
    "delete_strays": _delete_strays,
    "say_sheet": say_sheet,
}
