"""What a doll's traits are called, and the hints about them.

Each sentence is whole, so that a translator can give it the right grammar.
"""

from collections.abc import Sequence

from django.utils.functional import Promise
from django.utils.translation import gettext, gettext_lazy, pgettext, pgettext_lazy

from games.town.content import TraitValue
from games.town.looks import Look
from media.town.thing_words import COLOUR_WORDS, THING_WORDS, ThingWords

_THINGS: dict[Look, ThingWords] = dict(THING_WORDS.items())

LOOK_NAMES: dict[Look, str | Promise] = {
    "shirt": gettext_lazy("shirt"),
    "hair_colour": gettext_lazy("hair colour"),
    "hair_style": gettext_lazy("hair style"),
    "hat": gettext_lazy("hat"),
    "glasses": gettext_lazy("glasses"),
    **{thing: words.name for thing, words in _THINGS.items()},
    "beard": gettext_lazy("beard"),
    "moustache": gettext_lazy("moustache"),
}

#: The hint that the owner has it, and the hint that the owner has not.
_FACIAL_HAIR: dict[Look, tuple[str | Promise, ...]] = {
    "beard": (gettext_lazy("Your owner has a beard."), gettext_lazy("Your owner has no beard.")),
    "moustache": (
        gettext_lazy("Your owner has a moustache."),
        gettext_lazy("Your owner has no moustache."),
    ),
}

#: For each value: its name, the hint that the owner has it, and the hint that the owner has not.
_VALUE_WORDS: dict[object, tuple[str | Promise, ...]] = {
    True: (
        pgettext_lazy("glasses", "yes"),
        gettext_lazy("Your owner wears glasses."),
        gettext_lazy("Your owner has no glasses."),
    ),
    False: (
        pgettext_lazy("glasses", "no"),
        gettext_lazy("Your owner has no glasses."),
        gettext_lazy("Your owner wears glasses."),
    ),
    "none": (
        pgettext_lazy("hat", "none"),
        gettext_lazy("Your owner has no hat."),
        gettext_lazy("Your owner wears a hat."),
    ),
    "cap": (
        pgettext_lazy("hat", "cap"),
        gettext_lazy("Your owner wears a cap."),
        gettext_lazy("Your owner has no cap."),
    ),
    "bobble": (
        pgettext_lazy("hat", "bobble hat"),
        gettext_lazy("Your owner wears a bobble hat."),
        gettext_lazy("Your owner has no bobble hat."),
    ),
    "brim": (
        pgettext_lazy("hat", "sun hat"),
        gettext_lazy("Your owner wears a sun hat."),
        gettext_lazy("Your owner has no sun hat."),
    ),
    "brown": (
        pgettext_lazy("hair colour", "brown"),
        gettext_lazy("Your owner has brown hair."),
        gettext_lazy("Your owner's hair is not brown."),
    ),
    "black": (
        pgettext_lazy("hair colour", "black"),
        gettext_lazy("Your owner has black hair."),
        gettext_lazy("Your owner's hair is not black."),
    ),
    "ginger": (
        pgettext_lazy("hair colour", "red"),
        gettext_lazy("Your owner has red hair."),
        gettext_lazy("Your owner's hair is not red."),
    ),
    "blond": (
        pgettext_lazy("hair colour", "blond"),
        gettext_lazy("Your owner has blond hair."),
        gettext_lazy("Your owner's hair is not blond."),
    ),
    "grey": (
        pgettext_lazy("hair colour", "grey"),
        gettext_lazy("Your owner has grey hair."),
        gettext_lazy("Your owner's hair is not grey."),
    ),
    "white": (
        pgettext_lazy("hair colour", "white"),
        gettext_lazy("Your owner has white hair."),
        gettext_lazy("Your owner's hair is not white."),
    ),
    "hairless": (
        pgettext_lazy("hair colour", "no hair"),
        gettext_lazy("Your owner has no hair."),
        gettext_lazy("Your owner has hair."),
    ),
    "bald": (
        pgettext_lazy("hair style", "bald"),
        gettext_lazy("Your owner is bald."),
        gettext_lazy("Your owner is not bald."),
    ),
    "short": (
        pgettext_lazy("hair style", "short and flat"),
        gettext_lazy("Your owner's hair is short and flat."),
        gettext_lazy("Your owner's hair is not short and flat."),
    ),
    "bun": (
        pgettext_lazy("hair style", "bun"),
        gettext_lazy("Your owner has a bun."),
        gettext_lazy("Your owner has no bun."),
    ),
    "bunches": (
        pgettext_lazy("hair style", "bunches"),
        gettext_lazy("Your owner has bunches."),
        gettext_lazy("Your owner has no bunches."),
    ),
    "curls": (
        pgettext_lazy("hair style", "curls"),
        gettext_lazy("Your owner has curls."),
        gettext_lazy("Your owner has no curls."),
    ),
    "bob": (
        pgettext_lazy("hair style", "bob"),
        gettext_lazy("Your owner's hair is cut in a bob."),
        gettext_lazy("Your owner's hair is not cut in a bob."),
    ),
    "long": (
        pgettext_lazy("hair style", "long and loose"),
        gettext_lazy("Your owner's hair is long and loose."),
        gettext_lazy("Your owner's hair is not long and loose."),
    ),
    "plaits": (
        pgettext_lazy("hair style", "plaits"),
        gettext_lazy("Your owner has plaits."),
        gettext_lazy("Your owner has no plaits."),
    ),
    "spiky": (
        pgettext_lazy("hair style", "spiky"),
        gettext_lazy("Your owner has spiky hair."),
        gettext_lazy("Your owner's hair is not spiky."),
    ),
    "circle": (
        pgettext_lazy("shirt", "circle"),
        gettext_lazy("There is a circle on your owner's shirt."),
        gettext_lazy("There is no circle on your owner's shirt."),
    ),
    "heart": (
        pgettext_lazy("shirt", "heart"),
        gettext_lazy("There is a heart on your owner's shirt."),
        gettext_lazy("There is no heart on your owner's shirt."),
    ),
    "triangle": (
        pgettext_lazy("shirt", "triangle"),
        gettext_lazy("There is a triangle on your owner's shirt."),
        gettext_lazy("There is no triangle on your owner's shirt."),
    ),
    "square": (
        pgettext_lazy("shirt", "square"),
        gettext_lazy("There is a square on your owner's shirt."),
        gettext_lazy("There is no square on your owner's shirt."),
    ),
    "tree": (
        pgettext_lazy("shirt", "tree"),
        gettext_lazy("There is a tree on your owner's shirt."),
        gettext_lazy("There is no tree on your owner's shirt."),
    ),
    "fish": (
        pgettext_lazy("shirt", "fish"),
        gettext_lazy("There is a fish on your owner's shirt."),
        gettext_lazy("No fish swims on your owner's shirt."),
    ),
    "flower": (
        pgettext_lazy("shirt", "flower"),
        gettext_lazy("There is a flower on your owner's shirt."),
        gettext_lazy("There is no flower on your owner's shirt."),
    ),
    "drop": (
        pgettext_lazy("shirt", "raindrop"),
        gettext_lazy("There is a raindrop on your owner's shirt."),
        gettext_lazy("There is no raindrop on your owner's shirt."),
    ),
    "bolt": (
        pgettext_lazy("shirt", "lightning bolt"),
        gettext_lazy("There is a lightning bolt on your owner's shirt."),
        gettext_lazy("There is no lightning bolt on your owner's shirt."),
    ),
    "plus": (
        pgettext_lazy("shirt", "plus"),
        gettext_lazy("There is a plus on your owner's shirt."),
        gettext_lazy("There is no plus on your owner's shirt."),
    ),
    "stripes": (
        pgettext_lazy("shirt", "stripes"),
        gettext_lazy("There are stripes on your owner's shirt."),
        gettext_lazy("There are no stripes on your owner's shirt."),
    ),
    "rainbow": (
        pgettext_lazy("shirt", "rainbow"),
        gettext_lazy("There is a rainbow on your owner's shirt."),
        gettext_lazy("There is no rainbow on your owner's shirt."),
    ),
    "note": (
        pgettext_lazy("shirt", "music note"),
        gettext_lazy("There is a music note on your owner's shirt."),
        gettext_lazy("There is no music note on your owner's shirt."),
    ),
    "crown": (
        pgettext_lazy("shirt", "crown"),
        gettext_lazy("There is a crown on your owner's shirt."),
        gettext_lazy("There is no crown on your owner's shirt."),
    ),
    "bow": (
        pgettext_lazy("shirt", "bow"),
        gettext_lazy("There is a bow on your owner's shirt."),
        gettext_lazy("There is no bow on your owner's shirt."),
    ),
    "umbrella": (
        pgettext_lazy("shirt", "umbrella"),
        gettext_lazy("There is an umbrella on your owner's shirt."),
        gettext_lazy("There is no umbrella on your owner's shirt."),
    ),
}


def value_word(look: Look, value: TraitValue) -> str:
    if look not in _THINGS:
        return str(_VALUE_WORDS[value][0])
    if value == "none":
        return pgettext("thing to wear or hold", "none")
    return str(COLOUR_WORDS[value][0])


def sentence(look: Look, values: Sequence[TraitValue], has: bool) -> str:
    """That the owner has one of these values, or has not. It is "" where there is no such hint."""
    words = _THINGS.get(look)
    if len(values) != 1:
        if not (words and values and has) or "none" in values:
            return ""
        *others, last = (value_word(look, value) for value in values)
        either = gettext("%(others)s or %(last)s") % {"others": ", ".join(others), "last": last}
        return str(words.is_one_of) % {"colours": either}
    if look in _FACIAL_HAIR:
        return str(_FACIAL_HAIR[look][values[0] != has])
    if words is None:
        return str(_VALUE_WORDS[values[0]][1 if has else 2])
    if values[0] == "none":
        return str(words.has_none if has else words.has)
    coloured = words.has_in_colour if has else words.has_none_in_colour
    said = str(coloured) % {"colour": COLOUR_WORDS[values[0]][1]}
    # The one colour that changes the English article.
    return said.replace(" a orange ", " an orange ")
