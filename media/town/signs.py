"""The picture that says what a trait is about, to a child who can't read its name."""

import re

from games.town.content import Trait, is_stored
from media import art
from media.town import grammar, kinds_of_people

_WORDS = {
    "eye": "eye eyes eyecolor eyecolour auge augen augenfarbe yeux ojos occhi olhos ogen глаза",
    "nose": "nose nase nez nariz naso neus нос",
    "mouth": "mouth lips lipstick mund lippen bouche lèvres boca labios bocca mond рот",
    "ear": "ear ears ohren oreilles orejas orecchie oren уши",
    "cheeks": "cheeks wangen joues mejillas guance",
    "beard": "beard facial bart barbe barba",
    "moustache": "moustache mustache schnurrbart bigote",
    "bald": "bald glatze chauve calvo",
    "hair": "hair haircolor haircolour haar haare haarfarbe frisur cheveux pelo cabello capelli",
    "hat": "hat headwear headgear hut mütze chapeau sombrero",
    "cake": "age alter âge edad età idade leeftijd возраст",
    "ruler": "height größe taille altura altezza",
}
_SIGNS = {word: sign for sign, words in _WORDS.items() for word in words.casefold().split()}
_OF_KIND = {
    **dict.fromkeys(("boy", "man", "male"), "signs/boy"),
    **dict.fromkeys(("girl", "woman", "female"), "signs/girl"),
    **{side: f"signs/{side}-hand" for side in ("left", "right", "both")},
    **{height: f"signs/{height}" for height in ("tall", "middling", "short")},
}
#: These have a part that takes a colour.
TAKE_A_COLOUR = ("signs/eye", "signs/hair")


def can_be_shown(picture: str) -> bool:
    """A pack from a later release may name a drawing that this one lacks."""
    return is_stored(picture) or art.exists(picture)


def sign_of(trait: Trait) -> str:
    """Her own picture, or else the product's for its name, or else ""."""
    if can_be_shown(trait.picture):
        return trait.picture
    words = words_in(trait.name)
    if words[:1] == ["hat"] and len(words) > 1:  # German for "has".
        del words[0]
    if kind := kinds_of_people.kind_of_yes(trait):
        return _OF_KIND[kind]
    return next((f"signs/{_SIGNS[word]}" for word in words if word in _SIGNS), "")


def sign_of_choice(trait: Trait, name: str) -> str:
    word = name.strip().casefold()
    is_facial = _SIGNS.get(word) in ("beard", "moustache", "bald")
    return f"signs/{_SIGNS[word]}" if is_facial else _of_kind(trait, name)


def words_in(name: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", grammar.tidy(name).casefold())


def _of_kind(trait: Trait, name: str) -> str:
    return _OF_KIND.get(kinds_of_people.kind_of_choice(trait, name), "")
