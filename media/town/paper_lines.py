"""What the radio says only beside a printed board, in the form of `radio_lines.LINES`."""

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

_TO = "icons/arrow"
_TURN = "icons/again"
_CROSSROAD = "things/crossroad"
_ALL = "things/die-all-crossroads"
_ONE = "things/die-one-crossroad"
_BOX = "things/toolbox-empty"
_STEPS = "icons/footsteps"

PAPER_LINES: dict[str, tuple[str | Promise, tuple[str, ...]]] = {
    # Setting up.
    "paper_board": (_("Lay out the town."), ("things/two-hands", _TO, "icons/home")),
    "paper_cards": (
        _("These children are playing. Lay their large cards face up."),
        ("things/two-hands", _TO, "things/owner"),
    ),
    "paper_things": (
        _("Put the keys and the toys beside the town. The toolbox starts empty."),
        ("things/key", "toys/teddy", _BOX),
    ),
    "paper_small_cards": (_("Keep the small cards at hand."), ("things/card-back", "icons/where")),
    "paper_pets": (_("Stand the pets at %(house)s."), ("things/paw", _TO, "house")),
    "paper_stand": (_("Stand %(other)s at %(house)s."), ("other", _TO, "house")),
    "paper_forest": (_("Stand %(other)s in the forest."), ("other", _TO, "things/pine")),
    "paper_take_along": (
        _("Each house is one step. On your way you may take a child along."),
        (_STEPS, "icons/plus", "things/owner"),
    ),
    "paper_die_one": (_("If you roll one crossroad, turn one and roll again."), (_ONE, _TURN)),
    "paper_die_all": (
        _("If you roll all crossroads, turn them all and roll again."),
        (_ALL, _TURN),
    ),
    "paper_die_numbers": (_("Take the die that has only numbers."), ("things/die-3",)),
    "paper_check": (
        _("Does everybody stand like this? Then let's play!"),
        ("icons/where", "things/yes"),
    ),
    # What to do next.
    "paper_go_on": (
        _("When you have done that, tap the tick."),
        ("things/two-hands", _TO, "things/yes"),
    ),
    "paper_roll": (_("%(pet)s, roll your die!"), ("pet", _TO, "things/die")),
    "paper_rolled": (_("You have rolled a %(number)s."), ("die",)),
    "paper_walk": (
        _("Walk, and tap a child who is at your house."),
        ("pet", _STEPS, "things/glove"),
    ),
    "paper_go_to": (
        _("Walk to %(other)s. When you are there, tap the picture."),
        ("pet", _TO, "other"),
    ),
    "paper_take_home": (
        _("Take %(other)s to %(house)s. When you are there, tap the picture."),
        ("other", _TO, "house"),
    ),
    "paper_or_wait": (
        _("If it is too far, walk as far as you can and tap the hourglass."),
        (_STEPS, _TO, "icons/wait"),
    ),
    "paper_fly": (
        _("Stand your pet beside another child, and tap that child."),
        ("pet", "icons/magic", "things/owner"),
    ),
    "paper_which_house": (_("At which house are you? Tap it."), ("pet", "icons/where")),
    # What to move or lay down.
    "paper_turn_one": (_("Choose a crossroad, and turn it once along its arrow."), (_ONE, _TURN)),
    "paper_turn_all": (_("Turn every crossroad once along its arrow."), (_ALL, _TURN)),
    "paper_turn_this": (_("Turn crossroad %(number)s once along its arrow."), (_CROSSROAD, _TURN)),
    "paper_may_turn": (
        _("If you like, turn one crossroad once along its arrow."),
        ("things/fairy", _CROSSROAD, _TURN),
    ),
    "paper_open_one": (
        _("Choose a crossroad, and turn it until all its paths are open."),
        (_CROSSROAD, "things/yes"),
    ),
    "paper_open_all": (
        _("Turn every crossroad until all its paths are open."),
        (_ALL, "things/yes"),
    ),
    "paper_open_bridge": (_("Lay the bridge with its open side up."), ("things/bridge-lowered",)),
    "paper_close_bridge": (_("Lay the bridge with its closed side up."), ("things/bridge-raised",)),
    "paper_key": (_("Put this key into the toolbox."), ("key", _TO, _BOX)),
    "paper_toy": (_("Put this toy into the toolbox."), ("toy", _TO, _BOX)),
    "paper_spent_toy": (_("Take this toy out of the game."), ("toy", "things/no")),
    "paper_come": (_("Stand %(friend)s beside %(other)s."), ("friend", _TO, "other")),
    "paper_sign": (_("Lay the small card of %(other)s on %(house)s."), ("other", _TO, "house")),
    "paper_used_key": (
        _("Lay the key on the house. %(other)s stays at home now."),
        ("key", _TO, "house"),
    ),
    "paper_flip": (_("Turn over these cards."), (_TURN, "things/card-back")),
    "paper_think": (
        _("Turn over the card of each child who can't be your owner."),
        ("things/hint", _TURN, "things/card-back"),
    ),
    # Why not.
    "paper_in_forest": (
        _("%(other)s is in the forest. A friend has to call first."),
        ("other", "things/pine"),
    ),
    "paper_child_first": (_("First tap a child."), ("things/glove", _TO, "things/owner")),
    "paper_chores_first": (_("First move the pieces, and tap the tick."), ("things/two-hands",)),
}
