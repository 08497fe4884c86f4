"""The drawing pad's tools, at work on a figure."""

from collections.abc import Callable

from django.http import QueryDict

from authoring.pad.tools import TOOLS, Drawn
from authoring.plugin import Draft, Plan
from authoring.pouch.operations import figure_named
from games.pouch.content import Pouches


def _on_a_figure(
    tool: Callable[[Drawn, QueryDict], Plan],
) -> Callable[[Draft[Pouches], QueryDict], Plan]:
    def operation(draft: Draft[Pouches], form: QueryDict) -> Plan:
        place, words = figure_named(draft, form)
        figure = draft.content.figure[str(form["figure"])]
        # What is drawn over a measured photo has its true size. On a bare card it has not.
        loses_its_size = figure.true_size and figure.backdrop is None
        afresh = [draft.put(f"{place}/true_size", False)] if loses_its_size else []
        return tool(Drawn(place, words["name"], figure.outline, afresh), form)

    return operation


DRAWING_OPERATIONS = {tool.__name__.removeprefix("_"): _on_a_figure(tool) for tool in TOOLS}
wipe = DRAWING_OPERATIONS["wipe"]
