"""The limits of an SVG, and a sentence for each way in which one can't be used."""

from django.utils.translation import gettext_lazy as _

from media.pictures import BadPicture, NothingFound

MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_POINTS = 100_000
MAX_LEVELS = 100

_SENTENCES = {
    "svg_too_large": _(
        "This SVG is larger than the limit of %(limit)d MB. "
        "Save a copy that holds only the figure, with no photos in it."
    ),
    "svg_expands": _(
        "This SVG’s entities expand past the limit of %(limit)d MB. Save it again as plain SVG."
    ),
    "svg_too_many_points": _(
        "This SVG has more than the limit of %(limit)s points, counting each copy of a shape. "
        "Simplify it, or save it as a PNG."
    ),
    "svg_too_deep": _(
        "This SVG’s groups are nested deeper than the limit of %(limit)d levels. "
        "Ungroup them, or save it as a PNG."
    ),
    "svg_loop": _("The part “%(part)s” of this SVG contains itself. Save it again as plain SVG."),
    "svg_cut_off": _("This SVG is cut off at line %(line)d. Save it or send it again."),
    "svg_bad_xml": _(
        "This SVG has a mistake in line %(line)d, column %(column)d (%(cause)s). "
        "Save it again from your drawing program."
    ),
    "svg_bad_gzip": _("This compressed SVG is cut off or damaged. Save it again as plain SVG."),
    "not_svg": _(
        "This file is not an SVG: it starts with “%(tag)s”. "
        "If it is a web page, save only the picture from it."
    ),
    "svg_too_costly": _(
        "This SVG takes too much time or memory to draw. Simplify it, or save it as a PNG."
    ),
    "svg_not_drawn": _("This SVG can’t be drawn (%(cause)s). Save it again as plain SVG."),
    "svg_blank": _("This SVG shows nothing. Check that the figure’s layer isn’t hidden."),
    "svg_only_a_picture": _(
        "This SVG holds a picture and no shapes. Use the picture itself, as a PNG or JPEG."
    ),
    "svg_only_links": _(
        "This SVG’s shapes are in other files, which are never opened. "
        "Save it again with the shapes in it."
    ),
    "all_transparent": _("This picture is wholly transparent, so there is nothing to trace."),
    "only_a_hairline": _(
        "This picture shows only a thin line that encloses nothing. Close the line, or fill it."
    ),
}


class BadSvg(BadPicture):
    def __str__(self) -> str:
        return str(_SENTENCES[self.message.code]) % self.message.values


class NoFigure(BadSvg, NothingFound):
    """It can be read, but shows nothing to trace."""
