"""Reads the usual columns of a mystery, gender, handedness and height, as teachers spell them."""

import re

from games.town.content import Trait
from media.town import grammar


def _by_word(**kinds: str) -> dict[str, str]:
    return {word: kind for kind, words in kinds.items() for word in words.casefold().split()}


#: These need no heading to be understood.
_PLAIN = _by_word(
    boy="boy boys junge jungen bub garçon chico niño",
    girl="girl girls mädchen maedchen fille chica niña",
    man="man mann homme hombre",
    woman="woman frau femme mujer",
    male="male männlich maennlich",
    female="female weiblich",
    left="lefthanded lefthander lefty linkshänder linkshänderin linkshändig gaucher gauchère",
    right="righthanded righthander righty rechtshänder rechtshänderin rechtshändig droitier",
    both="ambidextrous beidhändig beidhänder",
    tall="tall",
)
_SEX = re.compile(r"\b(gender|sexe?|geschlecht|sexo|género|sesso|boy|girl|junge|male)\b")
_HAND = re.compile(r"\bhand(ed|edness)?\b|handed|händig|händer|schreibhand|\bwrites with")
_HEIGHT = re.compile(r"\b(height|tall|(körper)?gr(ö|oe)sse|gross|taille|altura|altezza)\b")
_UNDER = {
    _SEX: _by_word(male="männl masculin", female="weibl fem féminin"),
    _HAND: _by_word(
        left="l lh left lefthand li links linke linkehand",
        right="r rh right righthand re rechts rechte rechtehand",
        both="both either beide",
    ),
    _HEIGHT: _by_word(
        tall="big groß grand grande alto alta",
        short="short small little klein petit petite bajo baja",
        middling="medium average middle mittel mittelgroß moyen moyenne",
    ),
}
#: A letter needs its partner: beside J, an M is "Mädchen".
_LETTERS = ("mf", "mw", "bg", "jm", "hf", "gf", "hm")


def kind_of_choice(trait: Trait, name: str) -> str:
    """Such as "girl", "left" or "tall". It is "" for any other choice."""
    word, heading = _letters(name), grammar.tidy(trait.name).casefold()
    if _SEX.search(heading) or _letters(heading) in (*_LETTERS, "mwd"):
        letters = {_letters(choice.name) for choice in trait.choices} - {"d", "x", ""}
        for pair in (pair for pair in _LETTERS if letters == set(pair) and word in letters):
            return "male" if word == pair[0] else "female"
    for about, kinds in _UNDER.items():
        if about.search(heading) and word in kinds:
            return kinds[word]
    # A tall hat makes nobody tall.
    is_other = _PLAIN.get(word) == "tall" and not _HEIGHT.search(heading) and heading != "size"
    return "" if is_other else _PLAIN.get(word, "")


def kind_of_yes(trait: Trait) -> str:
    """For a column of yes and no, such as "Is left handed?"."""
    name = re.sub(r"^(is|ist) (an? |eine? )?", "", grammar.tidy(trait.name).casefold())
    return _PLAIN.get(_letters(name), "") if trait.kind == "yes_no" else ""


def is_about_the_person(trait: Trait) -> bool:
    """Under "sibling", a girl is somebody else."""
    heading = grammar.tidy(trait.name).casefold()
    is_named = any(about.search(heading) for about in _UNDER)
    return is_named or _letters(heading) in (*_LETTERS, "mwd", "size", "leftorright", "leftright")


def _letters(name: str) -> str:
    return "".join(filter(str.isalpha, name.casefold()))
