"""Which paper a thing lay on. A5 and A3 have A4's proportions, so only she can tell.

Her answer is not stored: it shows in how much the photo under the outline has been scaled.
"""

import math
from typing import NamedTuple

from django.http import QueryDict
from django.utils.functional import Promise
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from authoring.plugin import CannotEdit, Draft, Plan
from authoring.pouch.operations import figure_in
from authoring.pouch.photos.standing import PhotoStanding, from_the_same_photo
from authoring.pouch.sizing import scaled_fields
from games.pouch.content import Pouches


class _Sheet(NamedTuple):
    key: str
    name: str | Promise
    #: How many times as long it is as the sheet that tracing assumes.
    scale: float


SHEETS = (
    _Sheet("a4", _("A4 or Letter"), 1),
    _Sheet("a5", _("A5"), math.sqrt(0.5)),
    _Sheet("a3", _("A3"), math.sqrt(2)),
)


def sheet_of(standing: PhotoStanding) -> _Sheet | None:
    """None if its size didn't come from a sheet, or she has typed another since."""
    figure, trace = standing.figure, standing.trace
    if not (trace.is_measured and trace.takes_taps and figure.true_size and figure.backdrop):
        return None
    return next((s for s in SHEETS if math.isclose(s.scale, standing.scale, rel_tol=1e-3)), None)


def say_sheet(draft: Draft[Pouches], form: QueryDict) -> Plan:
    """It holds for everything that was measured by the same sheet."""
    figure = figure_in(draft, form)
    sheet = next((one for one in SHEETS if one.key == form["sheet"]), None)
    neighbours = from_the_same_photo(draft.content, figure.id)
    measured = [one for one in neighbours if sheet_of(one)]
    if sheet is None or not measured:
        raise CannotEdit(gettext("This card wasn’t measured by that sheet. Type its length."))
    changes = [
        draft.put(f"figures/{one.figure.id}/{field}", value)
        for one in measured
        if sheet_of(one) != sheet
        for field, value in scaled_fields(one.figure, sheet.scale / one.scale).items()
    ]
    notice = ngettext(
        "%(count)d card is now measured by a sheet of %(sheet)s.",
        "%(count)d cards from this photo are now measured by a sheet of %(sheet)s.",
        len(measured),
    )
    words = {"count": len(measured), "sheet": sheet.name}
    label = gettext("Say that the sheet was %(sheet)s") % words
    return Plan(changes, label, notice=notice % words if len(measured) > 1 else "")
