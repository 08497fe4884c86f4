"""What each of the radio's lines looks like, for a child who neither hears nor reads it."""

from collections.abc import Iterable

from games.pouch.sight import Sight
from play.pouch.lines import Line

_FITS = ("same", "card", "glad")
_WON = ("things/trophy", "glad")

#: A name with a slash is one of the product's drawings, and "pet" is the pet whose turn it is.
#: "card" and "figure" are the table's own. The rest are in `pouch/signs.css`.
_OF_CODE: dict[str, tuple[str, ...]] = {
    "find": ("pet",),
    "pick_up": ("things/glove", "pouch"),
    "rub": ("rub",),
    "choose": ("is-it-same", "card"),
    "fits": _FITS,
    "found_it": _FITS,
    "same": _FITS,
    "another": ("different", "card", "kind"),
    "go_on": ("icons/arrow",),
    "again": ("icons/again",),
    "youngest": ("youngest", "things/glove", "things/paw"),
    "practise": ("things/glove", "things/card-back"),
    "practise_rub": ("rub",),
    "practise_more": ("icons/play",),
    "all_done": ("things/star", "glad"),
    "longest_row": _WON,
    "all_win": _WON,
    "some_win": _WON,
    "found_none": ("kind",),
    "found_one": _WON,
    "found_cards": _WON,
}


def signs_for(lines: Iterable[Line], sight: Sight) -> list[str]:
    """One bubble holds the pictures of a whole step. A nudge only repeats one of its lines."""
    signs = [sign for line in lines if not line.is_nudge for sign in _signs_of(line, sight)]
    named = [f"pets/{sight.me.pet}-head" if sign == "pet" else sign for sign in signs]
    return list(dict.fromkeys(named))


def _signs_of(line: Line, sight: Sight) -> tuple[str, ...]:
    kind, name, *_ = line.source.split("/")
    if kind == "pets":
        return (f"pets/{name}-head",)
    if kind == "figures" and sight.opening:
        return ("figure",)
    if kind == "figures":
        # With a pouch in hand, the card comes last, as what it is compared with.
        return () if sight.phase == "feeling" and sight.in_hand else ("card",)
    return _OF_CODE[name]
