"""The nearest of the dolls' colours to an everyday colour word, in English and German."""

import re
from collections.abc import Iterator

from authoring.town.tables.spelling import word_set
from media.town.colour_names import COLOUR_NAMES

_SHADES = {
    "red": "crimson, scarlet, burgundy, maroon, wine, ruby, cherry, bordeaux, burgund, purpur",
    "blue": "navy, indigo, denim, cobalt, ultramarine, marine, ultramarin, jeans",
    "sky": "turquoise, cyan, aqua, aquamarine, azure, türkis, tuerkis, azur, aquamarin, sky,"
    " sky blue, pale blue, baby blue, pastel blue, ice blue, himmelblau, babyblau, blassblau,"
    " pastellblau, eisblau",
    "green": "olive, lime, mint, teal, emerald, jade, sage, oliv, petrol",
    "yellow": "gold, golden, mustard, lemon, ochre, ocher, senf, ocker",
    "orange": "peach, apricot, amber, coral, rust, copper, terracotta, pfirsich, koralle, rost,"
    " kupfer, terrakotta",
    "pink": "magenta, fuchsia, salmon, lachs, rosarot, rosenrot",
    "purple": "lilac, lavender, mauve, plum, aubergine, flieder, lavendel, pflaume",
    "brown": "beige, tan, khaki, camel, sand, taupe, bronze, chocolate, caramel, chestnut, kaki,"
    " karamell",
    "grey": "charcoal, slate, silber, silbern, anthrazit",
    "white": "cream, ivory, ecru, creme, elfenbein",
}
#: What makes a shade of the colour after it. "Blau-weiß" and "not blue" are none.
_BEFORE = word_set(
    "light, dark, pale, bright, deep, neon, pastel, hot, baby, off, royal, navy, midnight, forest,"
    " bottle, grass, olive, lime, mint, emerald, lemon, mustard, golden, wine, brick, cherry, jet,"
    " snow, chocolate, charcoal, hell, dunkel, blass, knall, tief, zart, pastell, alt, königs,"
    " marine, nacht, jeans, türkis, gras, tannen, moos, oliv, zitronen, sonnen, senf, gold, wein,"
    " kirsch, feuer, rost, bordeaux, schnee, creme, pech, schoko, maus, silber"
)
_NAMES = {
    word.replace(" ", ""): colour
    for colour, words in COLOUR_NAMES.items()
    for word in word_set(words)
} | {"gruen": "green"}
_KNOWN = _NAMES | {
    word.replace(" ", ""): colour for colour, words in _SHADES.items() for word in word_set(words)
}


def colour_named(words: str) -> str | None:
    """Of plain words that are a colour's own name, with any ending: "roter", "lilafarben"."""
    return next(filter(None, map(_NAMES.get, _stems(words))), None)


def colour_near(words: str) -> str | None:
    """Of plain words such as "navy", "dark green" or "weinroter"."""
    stems = list(_stems(words))
    bare = [stem.removeprefix(before) for stem in stems for before in sorted(_BEFORE)]
    return next(filter(None, map(_KNOWN.get, (*stems, *bare))), None)


def _stems(words: str) -> Iterator[str]:
    word = re.sub(r"(farben|farbig|colou?red)(e[mnrs]?)?$", "", words.replace(" ", ""))
    yield word
    if re.search(r"e[mnrs]?$", word):
        yield word[:-1]
        yield word[: word.rindex("e")]
