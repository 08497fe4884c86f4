"""Words for traits and their values, and the product's own wording of a hint."""

import re
from collections.abc import Iterable
from functools import cache

from django.conf import settings
from django.utils import formats
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import override

from games.town.content import Hint, Town, Trait, TraitValue, once_per_town
from games.town.hints import VALUES_NEEDED, is_complete
from games.town.looks import Look
from games.town.script import hints_language, product_speaks
from media.languages import product_language
from media.town import grammar, look_words, person_sentences, sought, trait_sentences

# German has no everyday word for every kind of hat, so a table says one of these.
_ALSO_USUAL = {
    "hat": ("hut", "mütze"),
    "hair_colour": ("hair color",),
    "hair_style": ("hairstyle", "hair length"),
}

# Headings that give away a table in another language, in a pack that doesn't say so.
_FOREIGN = re.compile(
    r"\b(yeux|cheveux|couleur|chapeau|vêtements?|taille|métier|préférée?|ojos|pelo|cabello|mascota"
    r"|ropa|occhi|capelli|colore|cappello|olhos|cabelo|ogen|kleur|haarkleur|huisdier)\b",
    re.IGNORECASE,
)


def trait_name(trait: Trait) -> str:
    return trait.name.strip() or (str(look_words.LOOK_NAMES[trait.look]) if trait.look else "")


def trait_label(trait: Trait) -> str:
    """Before a colon: "Wears glasses" for the heading "Wears glasses? (y/n)"."""
    return grammar.tidy(trait_name(trait))


def value_name(trait: Trait, value: TraitValue | None) -> str:
    if value is None or not trait.allows(value):
        return ""
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if trait.look:
        return look_words.value_word(trait.look, value)
    if isinstance(value, str):
        name = next(choice.name for choice in trait.choices if choice.id == value)
        return re.sub(r"(?<=[^\W_])_(?=[^\W_])", " ", name)
    return formats.number_format(int(value) if float(value).is_integer() else value)


def looks(town: Town, child: str) -> str:
    """What its card shows."""
    shown = [trait for trait in town.traits if trait.on_cards]
    values = [(trait, value_name(trait, town.child[child].value_of(trait))) for trait in shown]
    return " ".join(
        _("%(trait)s: %(value)s.") % {"trait": capfirst(trait_label(trait)), "value": value}
        for trait, value in values
        if value
    )


def hint_text(town: Town, hint: Hint) -> str:
    """The editor's words, or else the product's. An unfinished hint may have none."""
    return hint.text.strip() or default_text(town, hint)


def spoken_language(town: Town, hint: Hint) -> str:
    """The language that the hint's words are really in, so that it gets a voice for them."""
    return hints_language(town) if hint.text.strip() else _default_language(town)


def default_text(town: Town, hint: Hint) -> str:
    """In the hints' language if the product speaks it, and else in that of the other lines."""
    with override(product_language(_default_language(town))):
        return sought.in_hint(town, meaning(town, hint))


def meaning(town: Town, hint: Hint) -> str:
    """The hint's test as a sentence in the active language."""
    if hint.trait is None or not is_complete(town, hint):
        return ""
    trait, test = town.trait[hint.trait], hint.test
    values = hint.values[: VALUES_NEEDED[test]]
    if test == "one_of":
        values = list(dict.fromkeys(hint.values))
    elif test == "between":
        values.sort(key=float)
    has, name = test != "is_not", trait_name(trait)
    is_usual = trait.look and grammar.tidy(name).casefold() in _usual_names(trait.look)
    is_usual = is_usual or values in (["hairless"], ["bald"])  # No other name fits a sentence.
    if trait.look and is_usual and (said := look_words.sentence(trait.look, values, has)):
        return said
    if said := person_sentences.sentence(town, trait, values, has):
        return said
    if trait.values == (False, True) and len(values) == 1:
        is_a_number = any(town.trait[each].is_number for each in _traits_that_name(town))
        return trait_sentences.about_having(name, has=has == values[0], is_a_number=is_a_number)
    names = [value_name(trait, value) for value in values]
    if trait.id in _traits_that_name(town):
        return trait_sentences.about_the_card(test, names)
    nothing = ("none",) if trait.look else trait.nothing
    if values and all(value in nothing for value in values):
        return trait_sentences.about_having(name, has=not has)
    if trait.is_number:
        return trait_sentences.about_a_number(name, test, names)
    if not trait.look and _is_foreign(town, name):
        return trait_sentences.about_foreign_words(name, test, names)
    return trait_sentences.about_a_choice(name, test, names)


def listed(names: Iterable[str]) -> str:
    """Such as "Bo, Esi and Juno"."""
    *others, last = list(names) or [""]
    if not others:
        return last
    return _("%(others)s and %(last)s") % {"others": ", ".join(others), "last": last}


def _is_foreign(town: Town, name: str) -> bool:
    return not product_speaks(hints_language(town)) or bool(_FOREIGN.search(name))


def _default_language(town: Town) -> str:
    language = hints_language(town)
    is_spoken = product_language(language).partition("-")[0] == language.partition("-")[0]
    return language if is_spoken else product_language(town.language)


@cache
def _usual_names(look: Look) -> frozenset[str]:
    """A pack keeps the names of the language that it was begun in, and that is no renaming."""
    names = {look.replace("_", " "), *_ALSO_USUAL.get(look, ())}
    for language, _name in settings.LANGUAGES:
        with override(language):
            names.add(str(look_words.LOOK_NAMES[look]).casefold())
    return frozenset(names)


@once_per_town
def _traits_that_name(town: Town) -> set[str]:
    """A child who is called 7, or whose card is a plain 7, doesn't have that number but is it."""
    shown = {town.card_trait} if town.cards == "word" else set()
    return {
        trait.id
        for trait in town.traits
        if not trait.look and (trait.id in shown or _is_the_name(town, trait))
    }


def _is_the_name(town: Town, trait: Trait) -> bool:
    is_plain = grammar.tidy(trait.name).casefold() in ("number", "zahl", "value", "wert")
    if trait.is_number and is_plain and town.cards == "word" and town.card_trait is None:
        # The cards may say "seven".
        return True
    pairs = zip(town.children, town.columns[trait.id], strict=True)
    return bool(town.children) and all(
        child.name.strip().replace(",", ".") == value_name(trait, value).replace(",", ".")
        for child, value in pairs
    )
