"""The menus from which a hint about a trait is built."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from authoring.town import names
from games.town.content import Hint, Town, Trait
from games.town.hints import VALUES_NEEDED, tests_for

_TESTS = {
    "is": _("is"),
    "is_not": _("is not"),
    "one_of": _("is one of"),
    "less": _("is less than"),
    "more": _("is more than"),
    "between": _("is between"),
    "even": _("is even"),
    "odd": _("is odd"),
    "multiple_of": _("is a multiple of"),
    "ones_digit": _("has the ones digit"),
    "tens_digit": _("has the tens digit"),
    "digit_sum": _("has digits that add up to"),
}


def hint_menus(town: Town, hint: Hint, trait: Trait) -> dict[str, Any]:
    values = list(trait.values)
    if trait.is_number:
        held = (*town.columns[trait.id], *hint.values)
        values = sorted({v for v in held if v is not None and trait.allows(v)}, key=float)
    menus: dict[str, Any] = {
        "tests": [(test, _TESTS[test]) for test in tests_for(trait)],
        "is_yes_no": trait.values == (False, True),
        "has_test": hint.test in tests_for(trait),
    }
    if hint.test == "one_of":
        menus["ticks"] = [(value, names.value_name(trait, value)) for value in values]
    elif trait.is_number:
        menus["numbers"] = [*map(str, hint.values), "", ""][: VALUES_NEEDED[hint.test]]
    else:
        menus["values_menu"] = [([value], names.value_name(trait, value)) for value in values]
        if hint.values not in [value for value, _words in menus["values_menu"]]:
            menus["values_menu"].insert(0, (hint.values, "—"))
    return menus
