"""What she should know about a Feel & Find kit before she prints it."""

from collections.abc import Iterator

from django.utils.text import Truncator
from django.utils.translation import gettext

from games.pouch.content import Figure, Pouches
from media.kits.choices import Choices
from media.kits.pouch import cards, templates

_MOST_NAMES = 6


def notes(content: Pouches, choices: Choices) -> list[str]:
    found = _cases(content, choices)
    return [sentence % {"names": _names(content, some)} for sentence, some in found if some]


def _cases(content: Pouches, choices: Choices) -> Iterator[tuple[str, list[Figure]]]:
    faces = cards.faces_of(content, choices.options) if "cards" in choices.parts else []
    size = cards.stack_size(faces)
    on_cards = {face.figure.id for face in faces if face.shape}
    printed = content.outlines.keys() if "templates" in choices.parts else on_cards
    pages = templates.templates_of(content, choices.paper)
    yield (
        gettext(
            "Too large to print at true size: %(names)s. Use the real thing, "
            "or check its size in the studio."
        ),
        [figure for figure in pages.too_large if figure.id in printed],
    )
    yield (
        gettext("Larger than a page, and printed on several that you glue together: %(names)s."),
        [each.figure for each in pages.tiled if each.figure.id in printed],
    )
    yield (
        gettext(
            "Too large for a card: %(names)s. The card has a smaller picture. "
            "The true size is on a larger card or page."
        ),
        [
            f.figure
            for f in faces
            if f.shape and not f.shape_on(size) and f.figure not in pages.too_large
        ],
    )
    yield (
        gettext(
            "Drawn, and never measured: %(names)s. A figure cut from its template fits its card, "
            "but a real thing may be larger or smaller."
        ),
        [figure for figure in content.figures if figure.id in printed and not figure.true_size],
    )
    is_missed = {"cards", "templates"} & set(choices.parts)
    bare = [figure for figure in content.figures if is_missed and figure.id not in content.outlines]
    yield (
        gettext("Only a photo, so there is no true size and no template: %(names)s."),
        [figure for figure in bare if not figure.is_just_a_word],
    )
    yield (
        gettext("Only a word, so there is no picture and no template: %(names)s."),
        [figure for figure in bare if figure.is_just_a_word],
    )


def _names(content: Pouches, figures: list[Figure]) -> str:
    if len(figures) == len(content.figures):
        return gettext("all figures")
    # Between these two marks a name keeps its own direction.
    names = ", ".join(f"\u2068{Truncator(f.name).chars(30)}\u2069" for f in figures[:_MOST_NAMES])
    if len(figures) <= _MOST_NAMES:
        return names
    more = len(figures) - _MOST_NAMES
    return gettext("%(names)s and %(count)d more") % {"names": names, "count": more}
