"""Knows the dolls' traits and their values by the words that tables use for them."""

from collections.abc import Mapping
from functools import cache

from django.conf import settings
from django.utils.translation import override

from authoring.town.tables.shades import colour_named, colour_near
from authoring.town.tables.spelling import plain, plain_heading, word_set
from games.town.content import TraitValue
from games.town.looks import LOOKS, SHIRTS, THINGS, Look
from media.town.colour_names import COLOUR_NAMES
from media.town.colours import PAINTS, shirt_paint
from media.town.look_words import LOOK_NAMES, value_word

_HAIR = "hair, haar, haare, cheveux, pelo, cabello, capelli, cabelo, волосы, μαλλιά"
_HAT = (
    "hat, hats, headwear, headgear, hut, mütze, kopfbedeckung, chapeau, sombrero, gorro, cappello,"
    " chapéu, hoed, шляпа, шапка, καπέλο"
)
_HEADINGS: dict[Look, str] = {
    "hair_colour": f"{_HAIR}, hair color, haircolor, haircolour, haarfarbe, couleur de cheveux,"
    " couleur des cheveux, couleur cheveux, color de pelo, color de cabello, colore capelli,"
    " cor do cabelo, haarkleur, цвет волос",
    "hair_style": f"{_HAIR}, hairstyle, haircut, hair length, hair type, frisur, coiffure, peinado",
    "shirt": "t-shirt, shirt colour, shirt color, hemd, chemise, camiseta, camisa",
    "hat": _HAT,
    "hat_colour": f"{_HAT}, hat color",
    "glasses": "glasses, spectacles, specs, eyeglasses, brille, lunettes, gafas, lentes, anteojos,"
    " occhiali, óculos, bril, okulary, очки, γυαλιά",
    "scarf": "schal, écharpe, bufanda, sciarpa",
    "gloves": "handschuhe, gants, guantes, guanti",
    "boots": "stiefel, bottes, botas, stivali",
    "coat": "mantel, manteau, abrigo, cappotto",
    "skirt": "jupe, falda, gonna",
    "trousers": "pants, hose, pantalon, pantalones, pantaloni",
    "tie": "necktie, krawatte, cravate, corbata",
    "belt": "gürtel, ceinture, cinturón",
    "bow": "hair bow, schleife, nœud, lazo",
    "earrings": "earring, ohrringe, boucles d'oreilles, pendientes, orecchini",
    "bag": "tasche, sac, bolso",
    "balloon": "luftballon, globo",
    "book": "buch, livre, libro",
    "beard": "bearded, bart, vollbart, barbe, barba, baard, борода",
    "moustache": "mustache, moustaches, schnurrbart, schnauzer, bigote, baffi, bigode, snor, усы",
}
_BALD = "bald, glatze, kahl, chauve, calvo, kaal, careca, лысый"
_VALUES = {
    "none": "none, no, without, kein, keine, keiner, nein, ohne, aucun, non, sans, ninguno",
    **COLOUR_NAMES,
    "ginger": f"{COLOUR_NAMES['red']}, redhead, orange, auburn, roux, rousse, pelirrojo, rossi,"
    " ruivo, рыжие",
    "blond": f"{COLOUR_NAMES['yellow']}, blonde, blonds, fair, golden, rubio, rubia, biondi, loiro,"
    " светлые, ξανθά",
    "hairless": f"{_BALD}, none, no, keine",
    "bald": f"{_BALD}, balding, none, no, keine",
    "short": "kurz, court, courts, corto, corti, curto, kort",
    "long": "lang, longs, largo, lunghi, comprido",
    "curls": "curly, afro, locken, lockig, bouclés, frisés, rizado, ricci",
    "plaits": "braids, plait, braid, zöpfe, tresses, trenzas",
    "bunches": "pigtails, couettes, coletas",
    "bun": "dutt, chignon, moño",
    "cap": "baseball cap, kappe, casquette, gorra",
    "bobble": "beanie, woolly hat, mütze, bommelmütze, bonnet, gorro",
    "brim": "sunhat, straw hat, sonnenhut",
}
_BALD_WORDS = word_set(_BALD)


def looks_called(heading: str) -> list[Look]:
    """More than one for "hair", whose values have to tell."""
    words = plain_heading(heading)
    return [look for look, known in _headings().items() if words in known]


def value_called(look: Look, cell: str) -> TraitValue | None:
    """Also of "brown hair", under "hair"."""
    rest = _without_heading(look, cell)
    value = _values(look).get(plain(cell)) or _values(look).get(rest)
    return value or (colour_named(rest) if look in THINGS else None)


def nearest_colour(look: Look, cell: str) -> str | None:
    """For a shade of something to wear or hold."""
    return colour_near(_without_heading(look, cell)) if look in (*THINGS, "shirt") else None


def is_bald(text: str) -> bool:
    return plain_heading(text) in _BALD_WORDS


def is_about_hair(text: str) -> bool:
    return any(word in plain(text) for word in word_set(_HAIR))


def _without_heading(look: Look, cell: str) -> str:
    return " ".join(word for word in plain(cell).split() if word not in _headings()[look])


@cache
def _headings() -> Mapping[Look, frozenset[str]]:
    found = {look: word_set(f"{look}, {_HEADINGS.get(look, look)}") for look in LOOKS}
    for language, _ in settings.LANGUAGES:
        with override(language):
            found = {look: found[look] | {plain_heading(str(LOOK_NAMES[look]))} for look in found}
    return found


@cache
def _values(look: Look) -> Mapping[str, str]:
    found: dict[str, str] = {}
    if look == "shirt":  # A colour stands for the first shirt that has it.
        shirts = {shirt_paint(shirt).fill: shirt for shirt in reversed(SHIRTS)}
        fills = {word: PAINTS[c].fill for word, c in _values("scarf").items() if c in PAINTS}
        found = {word: shirts[fill] for word, fill in fills.items() if fill in shirts}
    values = [value for value in LOOKS[look] if isinstance(value, str)]
    for value in values:
        found |= dict.fromkeys(word_set(f"{value}, {_VALUES.get(value, value)}"), value)
    for language, _ in settings.LANGUAGES:
        with override(language):
            found |= {plain(value_word(look, value)): value for value in values}
    return found
