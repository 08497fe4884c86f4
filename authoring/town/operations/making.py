"""What gives an editor a whole cast in one step."""

from django.http import QueryDict
from django.utils.translation import gettext, ngettext

from authoring.plugin import CannotEdit, Plan, Spot
from authoring.town import default_hints, dressing, newcomers, number_kinds, references
from authoring.town.locating import locate
from authoring.town.names import trait_name
from authoring.town.operations.values import read_number
from authoring.town.rewriting import Rewrite
from authoring.town.stock_names import child_names
from games.packs import limits
from games.town import cast
from games.town.number_hints import KINDS
from media.town.words import listed

_LIMITS = {"fewest": limits.MIN_CHILDREN, "most": limits.MAX_CHILDREN}


def make_cast(edit: Rewrite, form: QueryDict) -> Plan:
    count, adds = _whole(form["count"]), form.get("how") == "add"
    had = len(edit.before.children) if adds else 0
    if count < 1 or not limits.MIN_CHILDREN <= had + count <= limits.MAX_CHILDREN:
        words = gettext(
            "A cast has %(fewest)d to %(most)d children, and this would make %(total)d."
        )
        raise CannotEdit(
            words % (_LIMITS | {"total": had + count})
            if count > 0
            else gettext("Type how many children you want, such as 24.")
        )
    if not adds:
        references.forget_children(edit, edit.before.child)
    edit.data.update(cards="doll", card_trait=None)
    newcomers.add_dolls(edit, count)
    default_hints.follow_the_cast(edit)
    if any(cast.twins(edit.now()).values()):
        default_hints.bring_back(edit)

    made = ngettext("Made %(count)d child.", "Made %(count)d children.", count) % {"count": count}
    said = [made]
    if new := [trait_name(t) for t in edit.now().traits if t.id not in edit.before.trait]:
        said.append(gettext("New traits to tell them apart: %(traits)s.") % {"traits": listed(new)})
    if edit.before.trait_for("shirt") and not edit.now().trait_for("shirt"):
        said.append(gettext("Their shirts are dealt each game."))
    if edit.before.cards != "doll":
        said.append(gettext("The cards show dolls again."))
    return _plan(edit, gettext("Make a cast"), said)


def make_numbers(edit: Rewrite, form: QueryDict) -> Plan:
    first, last = sorted((_whole(form["first"]), _whole(form["last"])))
    total = last - first + 1
    if not limits.MIN_CHILDREN <= total <= limits.MAX_CHILDREN:
        words = gettext("A cast has %(fewest)d to %(most)d cards, and this would make %(total)d.")
        raise CannotEdit(words % (_LIMITS | {"total": total}))
    kinds = number_kinds.first_kinds(edit.before)
    if form.get("has_ticks") and not (kinds := [kind for kind in KINDS if form.get(kind)]):
        raise CannotEdit(gettext("Tick at least one kind of hint, such as “Less and more”."))
    references.forget_children(edit, edit.before.child)
    for trait in edit.before.trait:
        references.forget_trait(edit, trait)
    newcomers.add_numbers(edit, range(first, last + 1))
    default_hints.follow_the_cast(edit)
    default_hints.bring_back(edit)
    number_kinds.switch(edit, on=kinds, off=[kind for kind in KINDS if kind not in kinds])
    made = gettext("The cards are now the numbers %(first)d to %(last)d.")
    said = [made % {"first": first, "last": last}, number_kinds.shortfall(edit.now())]
    return _plan(edit, gettext("Make number cards"), [*filter(None, said)], "number-kinds")


def fill_cast(edit: Rewrite, form: QueryDict) -> Plan:
    """As many children as a game needs, ready to play."""
    if not edit.before.traits and edit.before.cards == "doll":
        dressing.add_all_looks(edit)
    new = newcomers.add_rows(edit, max(0, limits.MIN_CHILDREN - len(edit.data["children"])))
    for child, name in child_names(edit.now(), new).items():
        row = edit.part("children", child)
        row["name"] = row["name"] or name
    default_hints.follow_the_cast(edit)
    return edit.plan(gettext("Add children"), locate(edit.before, "children"))


def _plan(edit: Rewrite, label: str, said: list[str], place: str = "cast") -> Plan:
    notice = " ".join([*said, references.consequences(edit)]).strip()
    return edit.plan(label, Spot("children", place=place), notice)


def _whole(text: object) -> int:
    number = read_number(str(text))
    if not isinstance(number, int):
        raise CannotEdit(gettext("That is not a whole number. Try one such as 24."))
    return number


OPERATIONS = [make_cast, make_numbers, fill_cast]
