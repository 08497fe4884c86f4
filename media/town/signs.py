"""The picture that says what a trait is about, to a child who can't read its name."""

import re

from games.town.content import Trait, is_stored
from media import art
from media.town import grammar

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
_SEXES = {
    "boy": "male man boy junge männlich mann homme garçon hombre chico",
    "girl": "female woman girl mädchen weiblich frau femme fille mujer chica",
}
_SEX = ("gender", "sex", "geschlecht", "sexe", "sexo", "género", "sesso")
#: A letter needs its partner: beside J, an M is "Mädchen".
_LETTERS = ("mf", "mw", "bg", "jm", "hf", "gf", "hm")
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
    if words and trait.kind == "yes_no" and (sex := _sex_called(words[-1])):
        return sex
    return next((f"signs/{_SIGNS[word]}" for word in words if word in _SIGNS), "")


def sign_of_choice(trait: Trait, name: str) -> str:
    word = name.strip().casefold()
    letters = {choice.name.strip().casefold() for choice in trait.choices}
    if set(words_in(trait.name)) & set(_SEX):
        for pair in (pair for pair in _LETTERS if letters == set(pair)):
            return "signs/boy" if word == pair[0] else "signs/girl"
    is_facial = _SIGNS.get(word) in ("beard", "moustache", "bald")
    return f"signs/{_SIGNS[word]}" if is_facial else _sex_called(word)


def words_in(name: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", grammar.tidy(name).casefold())


def _sex_called(word: str) -> str:
    return next((f"signs/{sex}" for sex, words in _SEXES.items() if word in words.split()), "")
