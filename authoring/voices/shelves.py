"""What a game offers to be recorded: its names and lines, on shelves, the most useful first."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from django.utils.translation import gettext, override

from games.packs.parts import Pack
from games.players import PETS
from media import art
from media.languages import product_language
from media.templatetags.art import whole
from media.voices.asides import aside
from media.voices.pieces import Phrase, place_of_number


@dataclass(frozen=True)
class Entry:
    place: str
    #: Exactly as the game has it, so in the language that it is played in.
    wording: str
    language: str
    #: Gives safe HTML. Only the open shelf is drawn.
    picture: Callable[[], str] = str
    #: The name of the browser's voice that says it otherwise.
    voice: str = ""

    def said_with(self, **names: "Entry") -> Phrase:
        values = {placeholder: name.wording for placeholder, name in names.items()}
        named = {placeholder: name.place for placeholder, name in names.items()}
        return Phrase(self.place, self.wording, values, named, self.language, self.voice)


@dataclass(frozen=True)
class Shelf:
    key: str
    title: str
    about: str
    #: One of the product's drawings.
    picture: str
    entries: list[Entry]


@dataclass(frozen=True)
class Catalogue:
    shelves: list[Shelf]
    #: For the preview: lines as the children will hear them.
    examples: list[Phrase]


def drawn(name: str) -> Callable[[], str]:
    return lambda: whole(name)


def pets_shelf(pack: Pack) -> Shelf:
    language = product_language(pack.language)
    with override(language):
        entries = [
            Entry(f"pets/{pet}", art.label(f"pets/{pet}"), language, drawn(f"pets/{pet}-head"))
            for pet in PETS
        ]
    about = gettext("The radio calls each player by a pet’s name")
    return Shelf("pets", gettext("Pets"), about, "pets/dog-head", entries)


def numbers_shelf(pack: Pack, numbers: Iterable[int], times: Iterable[str] = ()) -> Shelf:
    said = dict.fromkeys(map(str, numbers), "things/die") | dict.fromkeys(times, "icons/clock")
    entries = [
        Entry(place_of_number(text), text, pack.language, drawn(picture))
        for text, picture in said.items()
    ]
    about = gettext("Each is put into every line that has it")
    return Shelf("numbers", gettext("Numbers"), about, "things/die", entries)


def asides(pack: Pack, *codes: str) -> list[Entry]:
    language = product_language(pack.language)
    with override(language):
        lines = list(map(aside, codes))
    return [Entry(line.source, line.wording, language, drawn("things/radio")) for line in lines]
