"""Says why a column of things to wear is only written on the cards."""

from django.utils.translation import gettext

from authoring.town.tables.doll_words import looks_called
from authoring.town.tables.values import Cells, read_values
from games.town.looks import THINGS


def why_not_drawn(column: Cells, name: str) -> str:
    """It is "" for a column that is not about colours, or that could be drawn."""
    thing = next((look for look in looks_called(column.heading) if look in THINGS), None)
    if thing is None or column.is_exact:
        return ""
    read = read_values(column, thing)
    if not (read.doubts and set(read.words) - {"none"}):
        return ""
    row = min(read.doubts)
    colour = str(read.by_row[row])
    words = {"column": name, "cell": column.by_row[row], "other": read.words.get(colour)}
    if colour == "none":
        sentence = gettext(
            "%(column)s is not drawn on the dolls, since they have no colour “%(cell)s”."
        )
    else:
        sentence = gettext(
            "%(column)s is not drawn on the dolls, since “%(other)s” and “%(cell)s” would look"
            " alike. Give one of them another colour."
        )
    return sentence % words
