"""Who is printed, from a cast that is larger than its town."""

from dataclasses import replace
from typing import Any

from django.http import QueryDict

from games.messages import Refused
from games.town import cast
from games.town.content import Town
from games.town.radio_only.printed_cast import cast_code, printed_cast
from media.kits.choices import BadChoice
from media.kits.kit import Options
from media.town.cast_words import explain_cast
from media.town.dolls import Doll, doll_of


def read_options(town: Town, query: QueryDict | None) -> Options:
    chosen = None
    # A form with no child ticked sends no `child`, and is not to be taken for the usual choice.
    if query is not None and ("child" in query or "chooses_cast" in query):
        chosen = query.getlist("child")
    try:
        return {"children": list(printed_cast(town, chosen))}
    except Refused as refused:
        raise BadChoice(explain_cast(town, refused.message), {"children": chosen or []}) from None


def shirts_of(town: Town, options: Options) -> dict[str, str]:
    return printed_cast(town, options["children"])


def link_query(town: Town, options: Options) -> dict[str, str]:
    return {"cast": cast_code(town, shirts_of(town, options))}


def options_context(town: Town, options: Options) -> dict[str, Any]:
    if len(town.children) <= len(town.houses):
        return {}
    pinned = cast.pinned_children(town)
    return {
        "fewest": cast.fewest_children(town),
        "most": len(town.houses),
        "cast": [
            {
                "id": child,
                "doll": _undealt(town, child),
                "is_chosen": child in options["children"],
                "is_pinned": child in pinned,
            }
            for child in town.child
        ],
    }


def _undealt(town: Town, child: str) -> Doll:
    """Where shirts are no trait, a child gets one only when it is chosen."""
    doll = doll_of(town, child)
    return doll if town.trait_for("shirt") else replace(doll, shirt="")
