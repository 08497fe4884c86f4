"""What a hint is about, as a picture for a child who can't read."""

from dataclasses import dataclass, replace
from math import ceil, sqrt

from games.town import hints
from games.town.content import Hint, Test, Town, Trait, TraitValue
from games.town.looks import THINGS
from media import art
from media.town import grammar, words
from media.town.clothes import Garment
from media.town.dolls import HAIR_COLOURS, SKINS, Doll
from media.town.signs import can_be_shown, sign_of
from media.town.trait_badges import Badge, badge_of

_MOST_THINGS = 16
_WIDTH = 62
#: A hair style is drawn as in a colouring book, since any colour would be taken for a clue.
_UNCOLOURED = "#FFFFFF"
_INK = "#3A2A3F"
_INK_OFFSETS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
#: The numerals above each test's diagram, which is the drawing of the same name.
_NUMERALS: dict[Test, str] = {
    "less": "<{}",
    "more": ">{}",
    "between": "{}–{}",
    "even": "2 4 6",
    "odd": "1 3 5",
    "multiple_of": "{} {} {}",
    "ones_digit": "?{}",
    "tens_digit": "{}?",
    "digit_sum": "?+?={}",
}


@dataclass(frozen=True)
class _Thing:
    """One thing in the picture. It is drawn about 60 across."""

    kind: str
    name: str = ""
    colour: str = ""
    doll: Doll | None = None
    garment: Garment | None = None
    badge: Badge | None = None
    #: Under a number: the drawing that says what is meant, or the x and y of dots to count.
    diagram: str = ""
    dots: tuple[tuple[float, float], ...] = ()

    @property
    def head_layers(self) -> list[tuple[str, str, float, float]]:
        """From the back: each drawing of a head with this hair, its colour, x and y."""
        # White hair would be lost on a white head, and a bare one taken for an egg.
        skin = SKINS[2] if self.colour == HAIR_COLOURS["white"] or not self.name else "#FFFFFF"
        parts = {f"dolls/{self.name}-back": self.colour, "dolls/blank-head": skin}
        parts[f"dolls/{self.name}-front"] = self.colour
        # The drawings have no outlines, so ink peeps out from behind each.
        inks = _INK_OFFSETS if self.colour == _UNCOLOURED else ()
        return [
            layer
            for name, colour in parts.items()
            if art.exists(name)
            for layer in [*((name, _INK, x - 3, y - 2) for x, y in inks), (name, colour, -3, -2)]
        ]


@dataclass(frozen=True)
class _HintPicture:
    things: list[_Thing]
    #: The drawing beside the things: a tick, a cross, or "" for neither.
    mark: str = ""
    #: A small sticker that says what a number counts.
    counts: str = ""
    #: With no such sticker, the name of a number that could be taken for another.
    caption: str = ""

    @property
    def placed(self) -> list[tuple[_Thing, float, float, float]]:
        """Each thing with its x, y and scale, in centred rows."""
        across = ceil(sqrt(len(self.things)))
        rows = [self.things[at : at + across] for at in range(0, len(self.things), across)]
        step = _WIDTH / across
        scale = 1 if across == 1 else 1.1 / across
        return [
            (thing, (x - (len(row) - 1) / 2) * step, (y - (len(rows) - 1) / 2) * step, scale)
            for y, row in enumerate(rows)
            for x, thing in enumerate(row)
        ]


def picture_of(content: Town, hint: Hint) -> _HintPicture:
    trait = content.trait.get(hint.trait or "")
    is_nothing = trait is not None and _is_about_nothing(trait, hint)
    denies = hint.test != "is_not" if is_nothing else hint.denies
    mark = "things/no" if denies else "things/yes"
    if can_be_shown(hint.picture):
        return _HintPicture([_Thing("art", hint.picture)], mark if trait else "")
    # A riddle shows only a question: the faces that it fits would be its answer.
    if trait and hints.is_complete(content, hint):
        if trait.is_number:
            picture = replace(_of_number(trait, hint), caption=_caption(content, trait))
        elif is_nothing:
            picture = _HintPicture(_any_of(content, trait), mark)
        else:
            picture = _of_values(content, trait, hint, mark)
        if 0 < len(picture.things) <= _MOST_THINGS:
            return picture
    return _HintPicture([_Thing("art", "things/hint")])


def _is_about_nothing(trait: Trait, hint: Hint) -> bool:
    return bool(hint.values) and all(value in trait.nothing for value in hints.tested_values(hint))


def _any_of(content: Town, trait: Trait) -> list[_Thing]:
    """For "has no pet": a few pets."""
    if sign := sign_of(trait):
        return [_Thing("art", sign)]
    return [_thing(content, trait, v) for v in trait.values if v not in trait.nothing][:4]


def _of_values(content: Town, trait: Trait, hint: Hint, mark: str) -> _HintPicture:
    if hint.test == "one_of":
        return _HintPicture([_thing(content, trait, value) for value in hint.values], mark)
    value = hint.values[0]
    # "No hat" is a cross beside hats, and "no glasses" a cross beside glasses.
    if value == "none" and trait.look == "hat":
        return _HintPicture(
            [_thing(content, trait, hat) for hat in trait.values if hat != "none"], mark
        )
    # One scarf would be taken for a scarf of that colour.
    if value == "none" and trait.look in THINGS:
        return _HintPicture(
            [_thing(content, trait, colour) for colour in ("red", "yellow", "blue")], mark
        )
    return _HintPicture([_thing(content, trait, True if value is False else value)], mark)


def _thing(content: Town, trait: Trait, value: TraitValue) -> _Thing:
    match trait.look:
        case None:
            badge = badge_of(content, trait, value)
            thing = _Thing("badge", badge=badge) if badge.has_emblem else _Thing("text", badge.text)
        case "beard" | "moustache":
            thing = _Thing("art", f"signs/{trait.look}")
        case "glasses":
            thing = _Thing("glasses")
        case "hat" if value == "none":
            thing = _Thing("hair", "short", _UNCOLOURED)
        case "hat":
            thing = _Thing("hat", str(value))
        case "hair_style":
            thing = _Thing("hair", str(value), _UNCOLOURED)
        case "hair_colour":
            thing = _Thing("hair", "" if value == "hairless" else "short", HAIR_COLOURS[str(value)])
        case "shirt":
            thing = _Thing("shirt", doll=Doll(shirt=str(value)))
        case worn:
            thing = _Thing("garment", garment=Garment(worn, "" if value == "none" else str(value)))
    return thing


def _of_number(trait: Trait, hint: Hint) -> _HintPicture:
    counts = sign_of(trait)
    if hint.test == "one_of":
        numbers = [_Thing("text", words.value_name(trait, value)) for value in hint.values]
        return _HintPicture(numbers, "things/yes", counts)
    values = sorted(float(value) for value in hint.values[: hints.VALUES_NEEDED[hint.test]])
    if hint.test == "multiple_of":
        values = [round(values[0] * times, 9) for times in (1, 2, 3)]
    numerals = [words.value_name(trait, value) for value in values]
    if hint.test in _NUMERALS:
        text = _NUMERALS[hint.test].format(*numerals)
        return _HintPicture([_Thing("number", text, diagram=f"numbers/{hint.test}")], counts=counts)
    dots = _dots(values[0])
    thing = _Thing("number" if dots else "text", numerals[0], dots=dots)
    return _HintPicture([thing], "things/no" if hint.denies else "things/yes", counts)


def _caption(content: Town, trait: Trait) -> str:
    has_others = any(
        other.is_number and other.name for other in content.traits if other is not trait
    )
    is_plain = sign_of(trait) or (content.cards == "word" and trait.id == content.card_trait)
    return grammar.tidy(trait.name) if has_others and not is_plain else ""


def _dots(number: float) -> tuple[tuple[float, float], ...]:
    """Rows of five, as on a ten frame."""
    if not (number.is_integer() and 0 < number <= 10):
        return ()
    left = -4.25 * min(number - 1, 4) - 4 * (number > 3)
    return tuple((left + 8.5 * (at % 5), 13 + 9 * (at // 5)) for at in range(int(number)))
