"""What can be recorded for Feel & Find."""

from functools import partial

from django.utils.translation import gettext, override

from authoring.voices.shelves import Catalogue, Entry, Shelf, drawn, pets_shelf
from games.pouch.content import Pouches
from media.languages import product_language
from media.pouch import wordings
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
            for code in wordings.CODES
        }
    pets = pets_shelf(content)
    named = gettext("Said when a card is shown, and when a pouch is opened")
    guiding = gettext("It guides the players, and cheers them on")
    return Catalogue(
        [
            Shelf("figures", gettext("Figures"), named, "things/pouch-open", figures),
            Shelf("lines", gettext("The radio"), guiding, "things/radio", list(lines.values())),
            pets,
        ],
        [lines["find"].said_with(pet=pets.entries[0]), *(f.said_with() for f in figures[:1])],
    )
