"""What the drawing pad says when a mark was mended, is unfinished, or can't be used."""

from django.utils.translation import gettext_lazy as _

MENDED = {
    "": "",
    "joined": _("An outline is one piece, so the parts are joined by a thin bar."),
    "trimmed": _("That cut it apart. The largest piece stays."),
    "unchanged": _("That changed nothing. Draw a loop, or a line that starts at the edge."),
}

# She may be half-way through a drawing of several strokes, so these are no refusals.
NOT_YET = {
    "nothing_drawn": _("Draw round the thing’s edge."),
    "only_a_line": _("Keep going, all the way round."),
    "too_small": _("That would be too small. Make it larger."),
    "cut_missed": _("That missed the shape, so nothing was cut. Cut across its edge, or inside."),
}

REFUSALS = {
    "unreadable": _("That drawing couldn’t be read. Please draw it again."),
    "off_the_card": _("That drawing lies far off the card. Choose “Fit”, and draw it again."),
    "too_much_drawn": _(
        "That is too much ink. Draw only the edge, in no more than %(strokes)d strokes."
    ),
    "nothing_left": _(
        "That would cut everything away, so nothing was cut. To start afresh, choose “Draw again”."
    ),
    "too_few_corners": _("A shape needs three corners that aren’t all in a line."),
    "no_letters": _("Type a letter or a digit first."),
    "too_many_letters": _("An outline takes up to %(limit)d letters or digits at a time."),
    "unknown_letter": _("Our font has no “%(letter)s”. You can draw it with the pen instead."),
}
