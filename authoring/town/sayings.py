"""What can be recorded for Lost Pets."""

from collections.abc import Iterator
from functools import partial

from django.utils.translation import gettext, override

from authoring.voices.shelves import Catalogue, Entry, Shelf, drawn, pets_shelf
from games.town import script
from games.town.content import Hint, Town
from media.languages import product_language
from media.templatetags.town_art import head, hint_picture, house_art
from media.town.dolls import doll_of
from media.town.line_groups import GROUPS
from media.town.radio_lines import usual_words
from media.town.words import hint_text, spoken_language


def catalogue(town: Town) -> Catalogue:
    language = town.language
    hints = [_hint(town, hint) for hint in script.hints_in_use(town)]
    children = [
        Entry(f"children/{child.id}/name", child.name, language, partial(_head, town, child.id))
        for child in town.children
    ]
    houses = [
        Entry(f"houses/{house.id}/name", house.name, language, partial(house_art, house))
        for house in town.houses
    ]
    toys = [
        Entry(f"toys/{toy.id}/name", toy.name, language, drawn(f"toys/{toy.picture}"))
        for toy in town.toys
    ]
    told = gettext("What a child tells about the owner")
    put_in = gettext("Each name is put into every line that has it")
    shelves = [
        Shelf("hints", gettext("Hints"), told, "things/hint", hints),
        Shelf("children", gettext("Children"), put_in, "things/owner", children),
        Shelf("houses", gettext("Houses"), put_in, "icons/home", houses),
        Shelf("toys", gettext("Toys"), put_in, "toys/teddy", toys),
        pets_shelf(town),
    ]
    for group in GROUPS:
        lines = [line for code in group.codes for line in _lines(town, code, group.picture)]
        title, about = str(group.title), str(group.about)
        shelves.append(Shelf(f"lines-{group.key}", title, about, group.picture, lines))
    names = {"child": children[0]} if children else {}
    examples = [hint.said_with(**names) for hint in hints[:1] if hint.wording]
    if houses:
        home = next(_lines(town, "lives_at", "icons/door"))
        examples.insert(0, home.said_with(**names, house=houses[0]))
    return Catalogue(shelves, examples)


def _head(town: Town, child_id: str) -> str:
    return head(doll_of(town, child_id))


def _hint(town: Town, hint: Hint) -> Entry:
    language = spoken_language(town, hint)
    voice = town.hint_voice if language == script.hints_language(town) else ""
    picture = partial(hint_picture, town, hint)
    return Entry(f"hints/{hint.id}", hint_text(town, hint), language, picture, voice)


def _lines(town: Town, code: str, picture: str) -> Iterator[Entry]:
    own = script.wordings(town, code)
    for wording_id, text in own.items():
        yield Entry(f"lines/{code}/wordings/{wording_id}", text, town.language, drawn(picture))
    if not own:
        language = product_language(town.language)
        with override(language):
            words = usual_words(code)
        yield Entry(f"lines/{code}", words, language, drawn(picture))
