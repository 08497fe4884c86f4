"""Words for the doubts of a trace. Each says what would help."""

from django.utils.translation import gettext_lazy

from games.messages import Message

_DOUBTS = {
    "svg_plate": gettext_lazy(
        "The plain shape behind the figure was left out. If it is the figure, save it by itself."
    ),
    "svg_text": gettext_lazy(
        "Text was drawn in Pouchtown’s own lettering. To keep yours, turn it into paths first."
    ),
    "svg_pictures": gettext_lazy(
        "Pictures and links in this SVG were left out. Check that no part is missing."
    ),
    "shadow": gettext_lazy(
        "A shadow hides the edge. Tap any part that is wrong, or take the photo in more even light."
    ),
    "pale": gettext_lazy(
        "Some of the edge is hard to see. A pale or shiny thing shows better on a darker sheet."
    ),
    "at_the_edge": gettext_lazy(
        "The thing runs over the edge. Get all of it on the sheet and in the picture."
    ),
    "busy": gettext_lazy("There is a lot going on round the thing. Lay it on a plain sheet."),
    "small": gettext_lazy("The thing is very small in the picture. Take the photo from closer."),
    "open_line": gettext_lazy(
        "The line has a wide gap, which was closed straight across. Check that part."
    ),
    "faint_line": gettext_lazy("The line is faint. Go over it with a dark pen."),
    "maybe_drawing": gettext_lazy(
        "This could be a drawn line or a thin thing with a hole. Tap inside to change it."
    ),
    "by_taps": gettext_lazy("No clear edge was found where you tapped. Check that part."),
}


def doubt_in_words(doubt: Message) -> str:
    return str(_DOUBTS[doubt.code]) % doubt.values
