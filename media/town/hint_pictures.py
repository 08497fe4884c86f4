"""What a hint is about, as a picture for a child who can't read."""

from dataclasses import dataclass
from math import ceil, sqrt

from games.town import hints
from games.town.content import Hint, Town, Trait, TraitValue
from media import art
from media.town import badges
from media.town.dolls import HAIR_COLOURS, Doll, badge_of

#: No child has this hair, so a hint about a style is not taken for one about a colour.
_NO_HAIR_COLOUR = "#6A5C94"
_MOST_THINGS = 16
_WIDTH = 62


@dataclass(frozen=True)
class Thing:
    """One thing in the picture. It is drawn about 60 across."""

    kind: str
    name: str = ""
    colour: str = ""
    doll: Doll | None = None

    @property
    def font_size(self) -> float:
        return badges.font_size(self.name, _WIDTH, 40)


@dataclass(frozen=True)
class HintPicture:
    things: list[Thing]
    #: The drawing beside the things: a tick, a cross, or "" for neither.
    mark: str = ""
    #: A small sticker that says what a number counts.
    counts: str = ""

    @property
    def placed(self) -> list[tuple[Thing, float, float, float]]:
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


def picture_of(content: Town, hint: Hint) -> HintPicture:
    trait = content.trait.get(hint.trait or "")
    mark = "things/no" if hint.denies else "things/yes"
    if art.exists(hint.picture):
        return HintPicture([Thing("art", hint.picture)], mark if trait else "")
    # A riddle shows only a question: the faces that it fits would be its answer.
    if trait and hints.is_complete(content, hint):
        picture = _of_number(trait, hint) if trait.is_number else _of_values(trait, hint, mark)
        if 0 < len(picture.things) <= _MOST_THINGS:
            return picture
    return HintPicture([Thing("art", "things/hint")])


def _of_values(trait: Trait, hint: Hint, mark: str) -> HintPicture:
    if hint.test == "one_of":
        return HintPicture([_thing(trait, value) for value in hint.values], mark)
    value = hint.values[0]
    # "No hat" is a cross beside hats, and "no glasses" a cross beside glasses.
    if value == "none" and trait.look == "hat":
        return HintPicture([_thing(trait, hat) for hat in trait.values if hat != "none"], mark)
    return HintPicture([_thing(trait, True if value in ("none", False) else value)], mark)


def _thing(trait: Trait, value: TraitValue) -> Thing:
    match trait.look:
        case "glasses":
            return Thing("glasses")
        case "hat" if value == "none":
            return Thing("hair", "short", _NO_HAIR_COLOUR)
        case "hat":
            return Thing("hat", str(value))
        case "hair_style":
            return Thing("hair", str(value), _NO_HAIR_COLOUR)
        case "hair_colour":
            return Thing("hair", "short", HAIR_COLOURS[str(value)])
        case "shirt":
            return Thing("shirt", doll=Doll(shirt=str(value)))
    badge = badge_of(trait, value)
    if badge.picture:
        return Thing("art", badge.picture)
    return Thing("text", badges.shortened(badge.text, 12))


def _of_number(trait: Trait, hint: Hint) -> HintPicture:
    counts = trait.picture if art.exists(trait.picture) else ""
    if hint.test == "one_of":
        return HintPicture([_thing(trait, value) for value in hint.values], counts=counts)
    values = sorted(float(value) for value in hint.values[: hints.VALUES_NEEDED[hint.test]])
    if hint.test == "multiple_of":
        values = [values[0] * times for times in (1, 2, 3)]
    pattern = {
        "less": "< {}",
        "more": "> {}",
        "between": "{}–{}",
        "even": "2 4 6",
        "odd": "1 3 5",
        "multiple_of": "{} {} {}",
        "ones_digit": "?{}",
        "tens_digit": "{}?",
        "digit_sum": "?+?={}",
    }.get(hint.test, "{}")
    text = pattern.format(*(f"{value:.10g}" for value in values))
    return HintPicture([Thing("text", text)], "things/no" if hint.denies else "", counts)
