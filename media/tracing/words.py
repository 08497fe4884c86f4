"""Words for the doubts of a trace, and for the model's faults. Each says what would help."""

from collections.abc import Callable

from django.utils.translation import gettext, gettext_lazy

from games.messages import Message

_DOUBTS = {
    "svg_plate": gettext_lazy(
        "The plain shape behind the figure was left out. If it is the figure, save it by itself."
    ),
    "svg_lines": gettext_lazy(
        "This is drawn with lines, so its holes are a guess. Open the card to punch or fill one."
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
    "runs_off": gettext_lazy("The thing runs over the edge. Get all of it in the picture."),
    "which_thing": gettext_lazy(
        "This may not be the thing that you meant. If it isn’t, tap the right one."
    ),
    "unclear": gettext_lazy("Some of the outline is uncertain. Tap any part that is wrong."),
}
_MODEL_FAULTS = {
    "model_offline": gettext_lazy(
        "The tracing model could not be downloaded. Check the internet connection."
    ),
    "model_downloading": gettext_lazy(
        "The tracing model is only %(percent)d%% downloaded. That goes on with the next photo."
    ),
    "model_broken": gettext_lazy(
        "The download of the tracing model was damaged. It will be tried again."
    ),
    "model_no_room": gettext_lazy(
        "The tracing model could not be saved. Check that the disk has 200 MB free."
    ),
    "model_folder": gettext_lazy(
        "The folder in POUCHTOWN_MODEL_DIR doesn’t hold the tracing model’s model.safetensors."
    ),
    "model_memory": gettext_lazy("There is too little free memory for the tracing model."),
    "model_failed": gettext_lazy("The tracing model stopped working. The site’s log says why."),
}


def doubt_in_words(doubt: Message) -> str:
    return str(_DOUBTS[doubt.code]) % doubt.values


def model_fault_in_words(fault: Message) -> str:
    return str(_MODEL_FAULTS[fault.code]) % fault.values


def fallback_in_words(fallback: Message) -> str:
    words = gettext("This photo was traced the simple way. %(cause)s")
    return words % {"cause": model_fault_in_words(fallback)}


def download_on_stderr(write: Callable[[str], object]) -> Callable[[float], None]:
    """A reporter that writes a line for each twentieth."""
    told = -1

    def report(share: float) -> None:
        nonlocal told
        if (percent := 5 * int(20 * share)) != told:
            told = percent
            words = gettext("Downloading the tracing model (156 MB, only once): %(percent)d%%")
            write(words % {"percent": percent} + "\n")

    return report
