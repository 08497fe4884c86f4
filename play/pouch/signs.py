"""What each of the radio's lines looks like, for a child who neither hears nor reads it."""

from collections.abc import Iterable

from games.pouch.sight import Sight
from play.pouch.line import PouchLine

_FITS = ("same", "card", "glad")
_WON = ("things/trophy", "glad")

#: So many fit into the bubble.
_MOST = 5

#: A name with a slash is one of the product's drawings, and "pet" is the pet that the line names.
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
    "all_find": ("things/paw",),
    "join_hands": ("join-hands",),
    "join_hands_first": ("join-hands",),
    "waiting_for": ("rest", "pet"),
    "ready": ("lights",),
    "steady": ("lights",),
    "go": ("lights",),
    "wait_for_go": ("rest", "lights"),
    "who_is_first": ("rub",),
    "pouch_is_held": ("stop", "icons/arrow", "pouch"),
    "stop": ("pet",),
    "too_late": ("kind",),
    "give_the_signal": ("lights",),
    "you_are_out": ("rest", "kind"),
    "last_one_in": ("pet", "card", "glad"),
    "too_small": ("more-devices",),
    "joined": ("icons/plus", "pet"),
    "away": ("asleep",),
    "back": ("pet", "glad"),
    "last_round": ("last-round",),
    "more_time": ("icons/plus", "things/card-back"),
    "hint": ("things/fairy",),
}


def signs_for(lines: Iterable[PouchLine], sight: Sight) -> list[str]:
    """One bubble holds the pictures of a whole step. A nudge only repeats one of its lines."""
    told = [line for line in lines if not line.is_nudge]
    if sight.race and sight.opening and sight.opening.keeper not in (None, sight.opening.opener):
        # Two pets in one bubble would leave open who gets the card.
        told = [line for line in told if line.is_caption]
    signs = [_with_pet(sign, line) for line in told for sign in _signs_of(line, sight)]
    return list(dict.fromkeys(signs))[:_MOST]


def _with_pet(sign: str, line: PouchLine) -> str:
    pet = line.named.get("pet")
    return {"pet": f"{pet}-head", "asleep": f"{pet}-asleep"}.get(sign, sign)


def _signs_of(line: PouchLine, sight: Sight) -> tuple[str, ...]:
    kind, name, *_ = line.source.split("/")
    if kind == "pets":
        return (f"pets/{name}-head",)
    if kind == "figures" and sight.opening:
        return ("figure",)
    if kind == "figures":
        # With a pouch in hand, the card comes last, as what it is compared with.
        return () if sight.phase == "feeling" and (sight.is_held or sight.race) else ("card",)
    return _OF_CODE[name]
