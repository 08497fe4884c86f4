"""What each licence lets others do, and which licences a pack made from others may have.

The limits are those of Creative Commons' chart for adaptations, without its discouraged cells.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from games.packs.parts import Credit, Licence


class Terms(NamedTuple):
    """The answers to five questions about other people."""

    copy: bool = False
    change: bool = False
    name: bool = False
    alike: bool = False
    money: bool = False


#: Each comes before those that grant more.
TERMS: dict[Licence, Terms] = {
    "": Terms(),
    "CC-BY-NC-ND-4.0": Terms(copy=True, name=True),
    "CC-BY-ND-4.0": Terms(copy=True, name=True, money=True),
    "CC-BY-NC-SA-4.0": Terms(copy=True, change=True, name=True, alike=True),
    "CC-BY-SA-4.0": Terms(copy=True, change=True, name=True, alike=True, money=True),
    "CC-BY-NC-4.0": Terms(copy=True, change=True, name=True),
    "CC-BY-4.0": Terms(copy=True, change=True, name=True, money=True),
    "CC0-1.0": Terms(copy=True, change=True, money=True),
}

#: Why a source rules a licence out: it allows no changes, or asks for one of the three terms.
_Demand = Literal["closed", "alike", "money", "name"]


def allows_copy(licence: Licence) -> bool:
    return TERMS[licence].copy


def allows_remix(licence: Licence) -> bool:
    return TERMS[licence].change


def demand_against(credit: Credit, licence: Licence) -> _Demand | None:
    """What keeps a pack with this source from having this licence."""
    theirs, hers = TERMS[credit.licence], TERMS[licence]
    if credit.permitted:
        return None
    if theirs.alike:
        return None if licence == credit.licence else "alike"
    if not hers.copy:
        return None
    if not theirs.change:
        return "closed"
    if hers.money and not theirs.money:
        return "money"
    return "name" if theirs.name and not hers.name else None


def objection(chain: Iterable[Credit], licence: Licence) -> Credit | None:
    """The first source that rules this licence out."""
    return next((credit for credit in chain if demand_against(credit, licence)), None)


def allowed(chain: list[Credit]) -> list[Licence]:
    """Empty if the sources can't be in one pack."""
    return [licence for licence in TERMS if objection(chain, licence) is None]


def nearest(chain: list[Credit], wanted: Licence) -> Licence | None:
    """The allowed licence that grants least beyond this one, and is otherwise most like it."""
    old = TERMS[wanted]

    def distance(licence: Licence) -> tuple[int, int]:
        new = TERMS[licence]
        more = (new.copy > old.copy, new.change > old.change, new.money > old.money)
        freed = (new.change and new.alike < old.alike, new.copy and new.name < old.name)
        return sum(more) + sum(freed), sum(a != b for a, b in zip(old, new, strict=True))

    return min(allowed(chain), key=distance, default=None)


def at_odds(chain: list[Credit]) -> tuple[Credit, Credit] | None:
    """Two sources that no licence suits. The first demands its own, which the second rules out."""
    one = objection(chain, "")
    other = one and objection(chain, one.licence)
    return (one, other) if one and other else None
