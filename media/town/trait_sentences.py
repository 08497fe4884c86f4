"""The product's sentences about a trait that an editor has named."""

from django.utils.functional import Promise
from django.utils.text import capfirst
from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _

from games.town.content import Test
from games.town.nothing import means_nothing
from media.town import grammar

_Sentences = dict[Test, str | Promise]

#: Where the owner is the number or the word on its card.
_CARD: _Sentences = {
    "is": _("Your owner is %(value)s."),
    "is_not": _("Your owner is not %(value)s."),
    "less": _("Your owner is less than %(value)s."),
    "more": _("Your owner is more than %(value)s."),
    "between": _("Your owner is a number from %(value)s to %(other)s."),
    "even": _("Your owner is even."),
    "odd": _("Your owner is odd."),
    "multiple_of": _("Your owner is a multiple of %(value)s."),
    "ones_digit": _("Your owner's ones digit is %(value)s."),
    "tens_digit": _("Your owner's tens digit is %(value)s."),
    "digit_sum": _("Your owner's digits add up to %(value)s."),
}

_TRAIT: _Sentences = {
    # Translators: in these, trait is a bare noun of any gender, such as "hair colour". Use a form
    # that needs no article for it, such as "Hair colour of your owner: brown."
    "is": _("Your owner's %(trait)s is %(value)s."),
    "is_not": _("Your owner's %(trait)s is not %(value)s."),
    "less": _("Your owner's %(trait)s is less than %(value)s."),
    "more": _("Your owner's %(trait)s is more than %(value)s."),
    "between": _("Your owner's %(trait)s is from %(value)s to %(other)s."),
    "even": _("Your owner's %(trait)s is even."),
    "odd": _("Your owner's %(trait)s is odd."),
    "multiple_of": _("Your owner's %(trait)s is a multiple of %(value)s."),
    "ones_digit": _("The ones digit of your owner's %(trait)s is %(value)s."),
    "tens_digit": _("The tens digit of your owner's %(trait)s is %(value)s."),
    "digit_sum": _("The digits of your owner's %(trait)s add up to %(value)s."),
}

#: For a name whose gender is known, in a language that needs it.
_WITH_ARTICLE: _Sentences = {
    # Translators: in these, subject is a trait with its article, such as "The hair colour".
    "is": _("%(subject)s of your owner is %(value)s."),
    "is_not": _("%(subject)s of your owner is not %(value)s."),
    "less": _("%(subject)s of your owner is less than %(value)s."),
    "more": _("%(subject)s of your owner is more than %(value)s."),
    "between": _("%(subject)s of your owner is a number from %(value)s to %(other)s."),
    "even": _("%(subject)s of your owner is an even number."),
    "odd": _("%(subject)s of your owner is an odd number."),
    "multiple_of": _("%(subject)s of your owner is a multiple of %(value)s."),
    "ones_digit": _("%(subject)s of your owner has the ones digit %(value)s."),
    "tens_digit": _("%(subject)s of your owner has the tens digit %(value)s."),
    "digit_sum": _("%(subject)s of your owner has digits that add up to %(value)s."),
}

#: For a name in the plural: "eyes".
_SEVERAL: _Sentences = {
    "is": _("Your owner's %(trait)s are %(value)s."),
    "is_not": _("Your owner's %(trait)s are not %(value)s."),
}

#: For a number with a name in the plural: "legs".
_COUNTED: _Sentences = {
    "is": _("Your owner has %(value)s %(trait)s."),
    "is_not": _("Your owner does not have %(value)s %(trait)s."),
    "less": _("Your owner has fewer than %(value)s %(trait)s."),
    "more": _("Your owner has more than %(value)s %(trait)s."),
    "between": _("Your owner has %(value)s to %(other)s %(trait)s."),
    "even": _("Your owner has an even number of %(trait)s."),
    "odd": _("Your owner has an odd number of %(trait)s."),
}


def about_the_card(test: Test, values: list[str]) -> str:
    return _say(_CARD, test, "", values)


def about_having(trait: str, *, has: bool, is_a_number: bool = False) -> str:
    if both := grammar.predicates(trait):
        # Translators: does is in the third person singular and in your language: "has a dog".
        child = gettext("Your owner %(does)s.")
        number = pgettext("the owner is a number", "Your owner %(does)s.")
        return (number if is_a_number else child) % {"does": both[0 if has else 1]}
    return _asked_and_answered(grammar.tidy(trait), has=has)


def about_foreign_words(trait: str, test: Test, values: list[str]) -> str:
    """Words of another language stand before the sentence, as no grammar of ours fits them."""
    return _asked_and_answered(f"{grammar.tidy(trait)}: {' / '.join(values)}", has=test != "is_not")


def about_a_choice(trait: str, test: Test, values: list[str]) -> str:
    is_an_answer = len(values) == 1 and means_nothing(values[0])  # As in "yes, no, maybe".
    if not is_an_answer and (heading := grammar.as_heading(trait, _either(values))):
        return about_having(heading, has=test != "is_not")
    name = grammar.in_sentence(trait)
    if grammar.needs_a_list(trait, values):
        return _say(_TRAIT, test, name, values)
    values = [*map(grammar.as_value, values)]
    if grammar.is_plural(trait):
        return _say(_SEVERAL, test, name, values)
    return grammar.negated(_about_one(name, test, values))


def about_a_number(trait: str, test: Test, values: list[str]) -> str:
    name = grammar.in_sentence(trait)
    if not grammar.is_plural(trait) or name.startswith(("number of", "no. of")):
        return _about_one(name, test, values)
    if (test in _COUNTED or test == "one_of") and values[-1:] != ["1"]:
        return _say(_COUNTED, test, name, values)
    return _about_one(gettext("number of %(things)s") % {"things": name}, test, values)


def _asked_and_answered(words: str, *, has: bool) -> str:
    if has:
        return gettext("%(trait)s? Yes, that fits your owner.") % {"trait": capfirst(words)}
    return gettext("%(trait)s? No, that does not fit your owner.") % {"trait": capfirst(words)}


def _about_one(name: str, test: Test, values: list[str]) -> str:
    if subject := grammar.with_article(name):
        return _say(_WITH_ARTICLE, test, subject, values)
    return _say(_TRAIT, test, name, values)


def _say(sentences: _Sentences, test: Test, trait: str, values: list[str]) -> str:
    return str(sentences["is" if test == "one_of" else test]) % {
        "trait": trait,
        "subject": trait,
        "value": values[0] if test == "between" else _either(values),
        "other": values[-1] if values else "",
    }


def _either(names: list[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    words = {"others": ", ".join(names[:-1]), "last": names[-1]}
    return gettext("%(others)s or %(last)s") % words
