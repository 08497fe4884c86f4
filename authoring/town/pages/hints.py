"""The page of hints: their rows, the open one's menus, and what the children would see."""

from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from authoring.town import names, pictures
from authoring.town.pages.cards import spread
from authoring.town.pages.folding import fold
from authoring.town.pages.story import story_panel
from authoring.town.stories import left_after
from games.town.content import Hint, Town, Trait
from games.town.hints import VALUES_NEEDED, is_complete, rules_out, tests_for, true_of
from media.languages import product_language

_FEW, _FACES_IN_A_ROW = 5, 4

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


def hints_page(town: Town, query: QueryDict) -> dict[str, Any]:
    hint, about = town.hint.get(query.get("item", "")), query.get("about", "")
    # No id has a colon, so no trait is taken for the riddles.
    topics = {each.id: each.trait or ":riddles" for each in town.hints}
    chosen = [each for each in town.hints if about in ("", topics[each.id]) or each is hint]
    listing = fold(chosen, query, _FEW)
    pinned = [step.hint for step in town.story if step.hint in town.hint]
    shown = hint or (town.hint[pinned[0]] if pinned else next(iter(chosen), None))
    topic_names = {t.id: names.trait_name(t) for t in town.traits} | {
        ":riddles": gettext("riddles")
    }
    return {
        "fold": listing,
        "rows": [_row(town, each) | {"is_pinned": each.id in pinned} for each in listing.rows],
        "topics": [pair for pair in topic_names.items() if pair[0] in topics.values()],
        "form": _form(town, hint) if hint else None,
        "heard": _heard(town, shown) if shown else {"spread": spread(town)},
        "story": story_panel(town) if town.story or town.owner or query.get("view") else None,
    }


def _row(town: Town, hint: Hint) -> dict[str, Any]:
    out = rules_out(town, hint) if is_complete(town, hint) else []
    return {
        "hint": hint,
        "words": names.hint_name(town, hint, 120),
        "switch": gettext("Give “%(hint)s”") % {"hint": names.hint_name(town, hint)},
        "out": pictures.faces(town, out, _FACES_IN_A_ROW),
    }


def _form(town: Town, hint: Hint) -> dict[str, Any]:
    trait = town.trait.get(hint.trait or "")
    form = {
        "traits": [(each.id, names.trait_name(each)) for each in town.traits],
        "trait": trait,
        "own_wording": names.own_wording(town, hint),
        "pictures": pictures.gallery(["stickers", "toys", "pets"], gettext("Usual")),
        "misfit_owner": names.child_name(town, town.owner)
        if town.owner in town.child and town.owner not in true_of(town, hint)
        else "",
    }
    if hint.trait is None:
        cast = [(c, names.child_name(town, c), pictures.face(town, c)) for c in town.child]
        return form | {"cast": cast}
    return form | (_menus(town, hint, trait) if trait else {})


def _menus(town: Town, hint: Hint, trait: Trait) -> dict[str, Any]:
    values = list(trait.values)
    if trait.is_number:
        held = (*town.columns[trait.id], *hint.values)
        values = sorted({v for v in held if v is not None and trait.allows(v)}, key=float)
    menus: dict[str, Any] = {
        "tests": [(test, _TESTS[test]) for test in tests_for(trait)],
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


def _heard(town: Town, hint: Hint) -> dict[str, Any]:
    steps = [step.hint for step in town.story]
    left = left_after(town)[steps.index(hint.id) if hint.id in steps else 0]
    out = [c for c in rules_out(town, hint) if c in left] if is_complete(town, hint) else []
    return {
        "hint": hint,
        "words": names.spoken(town, hint),
        "language": town.language if hint.text.strip() else product_language(town.language),
        "step": steps.index(hint.id) + 1 if hint.id in steps else None,
        "spread": spread(town, out, town.child.keys() - set(left)),
        "is_complete": is_complete(town, hint),
        "out": len(out),
        "of": len(left),
        "names": names.children_names(town, out),
    }
