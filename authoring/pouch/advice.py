"""Words for the problems of a Feel & Find draft."""

from django.utils.html import format_html_join
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from authoring.plugin import Advice, Mend
from games.packs.problems import Problem
from games.pouch.content import Figure, Pouches
from media.templatetags.figures import figure_shape

_WORDS = {
    "no_outline": (
        _("%(figure)s has no outline."),
        _("Draw round the thing’s edge on the card."),
    ),
    "invalid_outline": (
        _("%(figure)s has an outline that crosses itself or holds nothing."),
        _("Rub it out and draw it again."),
    ),
    "no_figure_name": (
        _("%(figure)s has no name."),
        _("Type what it is. The name is read aloud to the children."),
    ),
    "repeated_figure_name": (
        _("Two cards are called %(figure)s."),
        _("Rename one, so that children can tell them apart by ear."),
    ),
    "nearly_identical": (
        _("%(figure)s feels almost the same as %(other)s."),
        _("Children will mix them up. Change one outline, unless you want it hard."),
    ),
}


def explain(content: Pouches, problem: Problem) -> Advice:
    code, values = problem.message.code, problem.message.values
    if code == "too_few_figures":
        return _too_few(int(str(values["least"])))
    figures = {
        key: content.figure[str(values[key])] for key in ("figure", "other") if key in values
    }
    names = {key: _name(content, figure) for key, figure in figures.items()}
    title, detail = _WORDS[code]
    shapes = (figure_shape(figure.outline) for figure in figures.values() if figure.outline)
    mend = _mend(code, figures["figure"])
    return Advice(str(title) % names, str(detail), mend, format_html_join("", "{}", zip(shapes)))


def _too_few(least: int) -> Advice:
    title = ngettext(
        "A game needs at least %(least)d figure.", "A game needs at least %(least)d figures.", least
    )
    detail = gettext("Try a cork, a key or a spoon.")
    return Advice(title % {"least": least}, detail, Mend(gettext("Add a card"), "add_figure"))


def _mend(code: str, figure: Figure) -> Mend | None:
    if code == "invalid_outline":
        return Mend(gettext("Rub it out"), "wipe", {"figure": figure.id})
    if code == "no_outline":
        return Mend(gettext("Remove the blank card"), "delete_figure", {"figure": figure.id})
    return None


def _name(content: Pouches, figure: Figure) -> str:
    if figure.name.strip():
        return gettext("“%(name)s”") % {"name": figure.name.strip()}
    return gettext("Card %(number)d") % {"number": list(content.figure).index(figure.id) + 1}
