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
    "too_fine": (
        _("%(figure)s has parts that are too fine to feel."),
        _("Cloth hides thin spikes and narrow slits. Widen them if children need them to know it."),
    ),
}
_CHOKING_RULES = {
    "small_part": _("May fit the 31.7 mm small-parts cylinder (16 CFR 1501, EN 71-1)."),
    "small_ball": _("May pass the 44.45 mm hole for small balls (16 CFR 1117.2)."),
}
#: More would leave the words no room.
_MOST_PICTURES = 2


def explain(content: Pouches, problem: Problem) -> Advice:
    code, values = problem.message.code, problem.message.values
    if code == "too_few_figures":
        return _too_few(int(str(values["least"])))
    if isinstance(ids := values.get("figures"), list):
        is_alike = code == "nearly_identical"
        return _lookalikes(content, ids) if is_alike else _choking(content, code, ids)
    figures = {
        key: content.figure[str(values[key])] for key in ("other", "figure") if key in values
    }
    names = {key: name_of(content, figure) for key, figure in figures.items()}
    if code in ("only_a_photo", "only_photos"):
        return _photos_alone(code, names["figure"], int(str(values["count"])))
    if code in ("only_a_word", "only_words"):
        return _words_alone(code, names["figure"], int(str(values["count"])))
    title, detail = _WORDS[code]
    if code == "no_outline" and figures["figure"].name.strip():
        detail = _(
            "Draw round the thing’s edge on the card, or add a photo of it. "
            "If it is only for real pouches, you can tick “Just the word”."
        )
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
    care = gettext("Not for children under 3.")
    picture = figure_shape(thumbnail(content.outlines[ids[0]]))
    return Advice(title % {"figures": names}, f"{care} {_CHOKING_RULES[code]}", picture=picture)


def _lookalikes(content: Pouches, ids: list[str]) -> Advice:
    figures = [content.figure[at] for at in ids]
    if all(_is_a_noun(figure.name) for figure in figures):
        names = [gettext("the %(name)s") % {"name": figure.name.strip()} for figure in figures]
    else:
        names = [name_of(content, figure) for figure in figures]
    title = gettext("Children will mix up %(figures)s.")
    detail = gettext("Their outlines feel almost the same. Keep just one, unless you want it hard.")
    shapes = [figure_shape(thumbnail(content.outlines[at])) for at in ids[:_MOST_PICTURES]]
    return Advice(
        title % {"figures": get_text_list(list(names), gettext("and"))},
        detail,
        picture=format_html_join("", "{}", zip(shapes)),
    )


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
    return Advice(title % {"figure": first, "count": count}, _for_real_pouches(code))


def _words_alone(code: str, first: str, count: int) -> Advice:
    title = ngettext("%(count)d card is just a word.", "%(count)d cards are just words.", count)
    if count == 1:
        title = gettext("%(figure)s is just a word.")
    return Advice(title % {"figure": first, "count": count}, _for_real_pouches(code))


def _for_real_pouches(code: str) -> str:
    if code in ("only_photos", "only_words"):
        return gettext(
            "That is fine for real pouches. To play on a screen too, give two cards an outline."
        )
    return gettext("That is fine for real pouches. The game on a screen leaves such cards out.")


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
