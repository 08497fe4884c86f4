"""The small pictures that the town's studio shows beside words, and offers as choices."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from authoring.town.names import child_name
from games.town.content import Town, Trait, TraitValue, once_per_town
from games.town.looks import COLOURS, THINGS, Look
from media import art
from media.art_labels import LABELS
from media.templatetags import doll_parts, town_art
from media.templatetags.art import whole
from media.town.clothes import Garment
from media.town.dolls import Doll, doll_of
from media.town.signs import can_be_shown, sign_of

_NONE = SafeString("")
_SAMPLES: dict[Look, TraitValue] = {
    "shirt": "heart",
    "glasses": True,
    "beard": True,
    "moustache": True,
    "hat": "cap",
    "hair_colour": "ginger",
    "hair_style": "bunches",
}


@dataclass(frozen=True)
class Option:
    """One of several pictures to choose from."""

    value: str
    words: str
    picture: SafeString
    is_chosen: bool = False
    #: Says who else has it, where each should have its own.
    taken_by: str = ""


@dataclass(frozen=True)
class _Faces:
    """The first few of some children, and how many more there are."""

    shown: list[tuple[str, SafeString]]
    more: int


def doll(town: Town, child: str) -> Doll:
    known = _dolls(town)
    if child not in known:
        known[child] = doll_of(town, child)
    return known[child]


def face(town: Town, child: object) -> SafeString:
    return head(doll(town, str(child))) if child in town.child else _NONE


def faces(town: Town, children: list[str], most: int) -> _Faces:
    shown = children if len(children) <= most else children[: most - 1]
    pairs = [(child_name(town, child), face(town, child)) for child in shown]
    return _Faces(pairs, len(children) - len(shown))


def head(of: Doll) -> SafeString:
    # Children who look alike above the neck share one drawing.
    plain = replace(of, name="", badges=(), things=(), shirt=of.shirt if of.word else "circle")
    return town_art.head(plain, **{"class": "face"})


def drawing(name: str) -> SafeString:
    return town_art.picture(name)


def place_picture(town: Town, place: object) -> SafeString:
    if house := town.house.get(str(place)):
        return town_art.house_art(house)
    return whole("things/crossroad") if place in town.crossroad else _NONE


def value_picture(trait: Trait, value: TraitValue, on: Doll) -> SafeString:
    """A built-in trait is tried on the child's own head. A thing is shown by itself."""
    if trait.look:
        return _look_picture(trait.look, value, replace(on, word="", photo=""))
    return drawing(next((choice.picture for choice in trait.choices if choice.id == value), ""))


def look_picture(look: Look) -> SafeString:
    """What stands for a built-in trait as a whole."""
    if look in THINGS:
        return _look_picture(look, COLOURS[THINGS.index(look) % 8], Doll())
    return _look_picture(look, _SAMPLES[look], Doll(skin=1))


def trait_picture(trait: Trait) -> SafeString:
    if trait.look:
        return look_picture(trait.look)
    names = (sign_of(trait), *(choice.picture for choice in trait.choices), "things/hint")
    return drawing(next(filter(can_be_shown, names)))


def gallery(sheets: Iterable[str], nothing: str) -> list[tuple[str, str, SafeString]]:
    """The options of a picture field. `nothing` is the words for no picture."""
    names = [name for sheet in sheets for name in art.names(sheet) if name in LABELS]
    blank = ("", nothing, format_html("<span>{}</span>", nothing))
    return [blank, *((name, art.label(name), whole(name)) for name in names)]


def side_by_side(pictures: Iterable[SafeString]) -> SafeString:
    return format_html_join("", "{}", zip(islice(filter(None, pictures), 2)))


@once_per_town
def _dolls(town: Town) -> dict[str, Doll]:
    return {}


def _look_picture(look: Look, value: TraitValue, on: Doll) -> SafeString:
    bare = replace(on, hat="none", garments=())
    match look:
        case "shirt":
            return whole(f"shirts/{value}")
        case "glasses":
            return head(replace(on, glasses=bool(value)))
        case "beard":
            return head(replace(on, beard=bool(value)))
        case "moustache":
            return head(replace(on, moustache=bool(value)))
        case "hat":
            return head(replace(bare if value == "none" else on, hat=str(value)))
        case "hair_colour":
            return head(replace(bare, hair_colour=str(value)))
        case "hair_style":
            return head(replace(bare, hair_style=str(value)))
    return _NONE if value == "none" else doll_parts.garment(Garment(look, str(value)))
