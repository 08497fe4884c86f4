"""What can be recorded for Feel & Find."""

from functools import partial

from django.utils.translation import gettext, override

from authoring.voices.shelves import (
    Catalogue,
    Entry,
    Shelf,
    asides,
    drawn,
    numbers_shelf,
    pets_shelf,
)
from games.pouch.content import Pouches
from games.pouch.options import MAX_ROUNDS
from media.languages import product_language
from media.pouch import real_wordings, wordings
from media.templatetags.figures import figure_shape, thumbnail


def catalogue(content: Pouches) -> Catalogue:
    figures = [
        Entry(
            f"figures/{figure.id}/name",
            figure.name,
            content.language,
            partial(lambda outline: figure_shape(thumbnail(outline)), figure.outline),
        )
        for figure in content.figures
        if figure.name.strip()
    ]
    language = product_language(content.language)
    with override(language):
        lines = {
            code: Entry(f"lines/{code}", wordings.wording(code), language, drawn("things/radio"))
            for code in (*wordings.CODES, *real_wordings.WORDINGS)
        }
    at_a_table = [lines.pop(code) for code in real_wordings.WORDINGS]
    radio = [*lines.values(), *asides(content, "held")]
    pets = pets_shelf(content)
    named = gettext("Said when a card is shown, and when a pouch is opened")
    guiding = gettext("It guides the players, and cheers them on")
    only_real = gettext("Said only when the game is played with real things")
    return Catalogue(
        [
            Shelf("figures", gettext("Figures"), named, "things/pouch-open", figures),
            Shelf("lines", gettext("The radio"), guiding, "things/radio", radio),
            pets,
            Shelf("real", gettext("Real pouches"), only_real, "things/two-hands", at_a_table),
            numbers_shelf(content, range(2, max(len(content.figures), MAX_ROUNDS) + 1)),
        ],
        [lines["find"].said_with(pet=pets.entries[0]), *(f.said_with() for f in figures[:1])],
    )
