"""What can be recorded for Lost Pets."""

from collections.abc import Iterator
from functools import partial
from math import gcd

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
from games.town import script
from games.town.asking.asked import key_of
from games.town.board import DIE_NUMBERS
from games.town.content import Hint, Town
from games.town.levels import DIFFICULTY
from games.town.radio.guessing import WRONG_GUESS_MINUTES
from games.town.state import DARK, MORNING
from media.languages import product_language
from media.templatetags.town_art import head, hint_picture, house_art
from media.templatetags.town_art import picture as any_picture
from media.town.dolls import doll_of
from media.town.line_groups import groups_of
from media.town.pairs_lines import OWN_FRAME
from media.town.question_words import answer_place, said
from media.town.sought import usual_line
from media.town.speech import time_of_day
from media.town.words import hint_text, spoken_language
from media.voices.asides import OF_SEATS

#: In minutes. Nobody would record each minute of the day.
_LEAST_STEP = 5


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
    ]
    if questions := list(_questions(town)):
        about = gettext("Your voice says a question’s answers once all of them are recorded")
        shelves.insert(1, Shelf("questions", gettext("Questions"), about, "things/hint", questions))
    if town.has_board:
        shelves.append(Shelf("houses", gettext("Houses"), put_in, "icons/home", houses))
        shelves.append(Shelf("toys", gettext("Toys"), put_in, "toys/teddy", toys))
    shelves.append(pets_shelf(town))
    for group in groups_of(town):
        lines = [line for code in group.codes for line in _lines(town, code, group.picture)]
        if group.key == "pairs" and (frame := town.riddle.frame.strip()):
            asked_in, voice = script.frame_speech(town)
            lines.insert(0, Entry(OWN_FRAME, frame, asked_in, drawn(group.picture), voice))
        if group.key == "class":
            lines += asides(town, "held", *(OF_SEATS if town.has_board else ()))
        title, about = str(group.title), str(group.about)
        shelves.append(Shelf(f"lines-{group.key}", title, about, group.picture, lines))
    # A roll, a crossroad, or how many cards are still to be turned.
    highest = max(len(DIE_NUMBERS), len(town.crossroads), len(town.children) - 1)
    shelves.append(numbers_shelf(town, range(1, highest + 1), _times(town)))
    names = {"child": children[0]} if children else {}
    examples = [hint.said_with(**names) for hint in hints[:1] if hint.wording]
    if houses and town.has_board:
        home = next(_lines(town, "lives_at", "icons/door"))
        examples.insert(0, home.said_with(**names, house=houses[0]))
    return Catalogue(shelves, examples)


def _times(town: Town) -> list[str]:
    """At which a game can end, if its clock goes turn by turn."""
    stolen = (level.stolen_minutes for level in DIFFICULTY.values())
    step = max(gcd(town.rules.minutes_a_turn, WRONG_GUESS_MINUTES, *stolen), _LEAST_STEP)
    return list(map(time_of_day, range(MORNING, DARK + 1, step))) if town.has_board else []


def _head(town: Town, child_id: str) -> str:
    return head(doll_of(town, child_id))


def _hint(town: Town, hint: Hint) -> Entry:
    language = spoken_language(town, hint)
    voice = town.hint_voice if language == script.hints_language(town) else ""
    picture = partial(hint_picture, town, hint)
    return Entry(f"hints/{hint.id}", hint_text(town, hint), language, picture, voice)


def _questions(town: Town) -> Iterator[Entry]:
    for question in town.questions:
        asked = said(town, key_of(question.id))
        spoken = [(asked.source, asked.wording, question.picture)]
        spoken += [(answer_place(question, a), a.text.strip(), a.picture) for a in question.given]
        for place, words, picture in spoken:
            if words:
                yield Entry(place, words, asked.language, partial(any_picture, picture))


def _lines(town: Town, code: str, picture: str) -> Iterator[Entry]:
    own = script.wordings(town, code)
    for wording_id, text in own.items():
        yield Entry(f"lines/{code}/wordings/{wording_id}", text, town.language, drawn(picture))
    if not own:
        language = product_language(town.language)
        with override(language):
            words = usual_line(town, code)
        yield Entry(f"lines/{code}", words, language, drawn(picture))
