"""Words for the problems of a Feel & Find draft."""

import re

from django.template.loader import render_to_string
from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.utils.text import get_text_list
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from authoring.plugin import Advice, Mend
from games.packs.problems import Problem
from games.pouch.content import Figure, Pouches
from media.templatetags.figures import figure_shape, thumbnail

_WORDS = {
    "no_outline": (
        _("%(figure)s has no outline."),
        _("Draw round the thing’s edge on the card, or add a photo of it."),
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
        _("Children will mix up %(other)s and %(figure)s."),
        _("Their outlines feel almost the same. Swap one, unless you want it hard."),
    ),
    "too_fine": (
        _("%(figure)s has parts that are too fine to feel."),
        _("Cloth hides thin spikes and narrow slits. Widen them if children need them to know it."),
    ),
}
_CHOKING_RULES = {
    "small_part": _(
        "The rule is the small-parts cylinder of 16 CFR 1501 and EN 71-1: 31.7 mm wide and up to"
        " 57.1 mm deep. An outline has no thickness, so this errs on the safe side."
    ),
    "small_ball": _(
        "The rule is for balls that pass through a hole of 44.45 mm, in 16 CFR 1117.2."
        " An outline can’t tell a ball from a disc, so this errs on the safe side."
    ),
}


def explain(content: Pouches, problem: Problem) -> Advice:
    code, values = problem.message.code, problem.message.values
    if code == "too_few_figures":
        return _too_few(int(str(values["least"])))
    if isinstance(ids := values.get("figures"), list):
        return _choking(content, code, ids)
    figures = {
        key: content.figure[str(values[key])] for key in ("other", "figure") if key in values
    }
    names = {key: name_of(content, figure) for key, figure in figures.items()}
    if code in ("only_a_photo", "only_photos"):
        return _photos_alone(code, names["figure"], int(str(values["count"])))
    title, detail = _WORDS[code]
    if code == "nearly_identical" and all(_is_a_noun(f.name) for f in figures.values()):
        title = _("Children will mix up the %(other)s and the %(figure)s.")
        names = {key: figure.name.strip() for key, figure in figures.items()}
    shapes = [figure_shape(thumbnail(f.outline)) for f in figures.values() if f.outline]
    if code == "too_fine":
        shapes = [with_fine_parts_marked(figures["figure"])]
    mend = _mend(code, figures["figure"])
    return Advice(str(title) % names, str(detail), mend, format_html_join("", "{}", zip(shapes)))


def with_fine_parts_marked(figure: Figure) -> SafeString:
    """Empty if it has none. Its outline must be valid."""
    from games.geometry.feel import fine_parts

    parts = fine_parts(figure.outline, true_size=figure.true_size) if figure.outline else ()
    if not parts:
        return SafeString("")
    return render_to_string("authoring/pouch/_fine_parts.svg", {"figure": figure, "parts": parts})


def _choking(content: Pouches, code: str, ids: list[str]) -> Advice:
    title = ngettext(
        "%(figures)s is small enough to choke on.",
        "%(figures)s are small enough to choke on.",
        len(ids),
    )
    names = get_text_list([name_of(content, content.figure[at]) for at in ids], gettext("and"))
    care = gettext("Not for children under 3, or any child who puts things in their mouth.")
    picture = figure_shape(thumbnail(content.outlines[ids[0]]))
    return Advice(title % {"figures": names}, f"{care} {_CHOKING_RULES[code]}", picture=picture)


def _is_a_noun(name: str) -> bool:
    """Whether "the" can go before it."""
    return bool(name.strip()) and not re.match(r"(?i)\s*((the|an?|my|our)\s|\S+['’]s\s)", name)


def _photos_alone(code: str, first: str, count: int) -> Advice:
    title = ngettext(
        "%(count)d card has a photo and no outline.",
        "%(count)d cards have a photo and no outline.",
        count,
    )
    if count == 1:
        title = gettext("%(figure)s has a photo and no outline.")
    detail = gettext("That is fine for real pouches. The game on a screen leaves such cards out.")
    if code == "only_photos":
        detail = gettext(
            "That is fine for real pouches. To play on a screen too, give two cards an outline."
        )
    return Advice(title % {"figure": first, "count": count}, detail)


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


def name_of(content: Pouches, figure: Figure) -> str:
    if figure.name.strip():
        return gettext("“%(name)s”") % {"name": figure.name.strip()}
    return gettext("Card %(number)d") % {"number": list(content.figure).index(figure.id) + 1}
