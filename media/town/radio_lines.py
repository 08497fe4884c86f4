"""All that is said in Lost Pets: for each code, its words and the pictures that tell it.

A picture is one of the product's drawings, or the value of that name in the message: `child` is
the speaker's head, `key` the key of its `house`, and so on.
"""

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from games.town.script import SLOTS
from media.town.pairs_lines import PAIRS_LINES
from media.town.paper_lines import PAPER_LINES
from media.town.riddle_lines import RIDDLE_LINES

_TO = "icons/arrow"
_NO = "things/no"
_FAIRY = "things/fairy"
_GOBLIN = "things/goblin"
_CROSSROAD = "things/crossroad"

#: These say how the other pictures belong together.
MARKS = (_TO, _NO)

LINES: dict[str, tuple[str | Promise, tuple[str, ...]]] = {
    "welcome": (
        _("The pets are lost! Bring the children home, and they will tell you about your owner."),
        ("pet", "icons/question", "things/owner"),
    ),
    # What to do next.
    "to_place": (_("Where shall %(other)s start? Tap a house."), ("other", _TO, "icons/where")),
    "to_roll": (_("%(pet)s, roll the die!"), ("pet", _TO, "things/die")),
    "to_turn": (_("Tap a crossroad to turn it."), (_CROSSROAD, "icons/again")),
    "to_open": (_("Which crossroad shall I open? Tap it."), ("child", _TO, _CROSSROAD)),
    "to_walk": (_("Where shall we go? Tap a shining house."), ("pet", _TO, "things/paw")),
    "to_take": (_("Let's take %(other)s along. Tap the picture."), ("pet", "icons/plus", "other")),
    "to_let_go": (_("%(other)s can wait here. Tap the picture."), ("other", "icons/wait")),
    "to_walk_with": (_("Where shall we take %(other)s?"), ("other", _TO, "things/paw")),
    "to_walk_home": (_("Shall we walk %(other)s to %(house)s?"), ("other", _TO, "house")),
    "to_visit": (_("Let's go to %(house)s."), ("pet", _TO, "house")),
    "to_fly": (_("Tap the house that you want to fly to."), ("pet", "icons/magic", "things/paw")),
    "to_pick": (_("Let's talk to %(other)s."), ("pet", _TO, "other")),
    "to_choose": (_("What shall we ask %(other)s?"), ("other", "icons/question")),
    "to_give": (_("Does %(other)s have something for us?"), ("other", "icons/give")),
    "to_call_host": (_("%(other)s can open a crossroad for us."), ("other", _TO, _CROSSROAD)),
    "to_where": (_("Let's ask where %(other)s lives."), ("other", "icons/where")),
    "to_door": (_("We have the key. Let's open the door!"), ("key", _TO, "icons/door")),
    "to_ask": (_("Is %(other)s our owner? Let's ask!"), ("other", "icons/ask")),
    "to_show_toy": (_("Tap a toy to show it to %(other)s."), ("icons/ask", _TO, "other")),
    "to_wait": (_("There is nothing to do here. Tap the hourglass."), ("icons/wait",)),
    "to_flip": (_("Turn over the cards that wiggle."), ("icons/again", "things/card-back")),
    "die_all": (_("All the crossroads turn!"), ("things/die-all-crossroads", "icons/again")),
    # Giving.
    "gives_key": (_("Here is the key to %(house)s."), ("child", "icons/give", "key")),
    "gives_toy": (_("Here is %(toy)s for you."), ("child", "icons/give", "toy")),
    "calls_friend": (_("%(friend)s, come out of the forest!"), ("things/pine", _TO, "friend")),
    "has_more": (_("I have something else for next time."), ("child", "icons/give", "things/yes")),
    "has_no_more": (_("That was all I had."), ("child", "icons/give", _NO)),
    "host_opens": (_("There, the crossroad is open."), ("child", _CROSSROAD, "things/yes")),
    "advice_key": (_("%(other)s has the key to %(house)s."), ("things/hint", "other", "key")),
    "advice_toy": (_("%(other)s has %(toy)s."), ("things/hint", "other", "toy")),
    "advice_friend": (
        _("%(other)s can call %(friend)s out of the forest."),
        ("other", _TO, "things/pine", "friend"),
    ),
    "advice_visit": (_("Why not visit %(other)s?"), ("icons/footsteps", _TO, "other")),
    "advice_doors": (_("Bring a child home to hear a hint."), ("icons/door", _TO, "things/hint")),
    "advice_ask": (_("Take a toy to your owner!"), ("icons/ask", _TO, "things/owner")),
    # Homes and hints.
    "lives_at": (_("I live in %(house)s."), ("child", _TO, "house")),
    "door_opens": (_("I am home! Thank you. Listen!"), ("child", "icons/door", "house")),
    "wrong_house": (_("Oh, I don't live in %(house)s."), ("child", "house", _NO)),
    "hint": ("", ("things/owner", "hint")),
    "one_left": (_("Only one child is left. Bring a toy, and ask!"), ("icons/ask", "things/owner")),
    # Magic.
    "spell_fly": (_("Magic! You can fly to another child."), ("child", "icons/magic", "pet")),
    "spell_bridge": (_("Magic! The bridge is open."), ("icons/magic", "things/bridge-lowered")),
    "spell_crossroads": (_("Magic! All the crossroads are open."), ("icons/magic", _CROSSROAD)),
    "spell_clock": (_("Magic! The sun goes back an hour."), ("icons/magic", "things/sun")),
    "spell_ward": (_("Magic! The goblin stays away for a while."), ("icons/magic", _GOBLIN, _NO)),
    # The fairy and the goblin.
    "fairy_turn": (_("Here comes the fairy! Have another turn."), (_FAIRY, _TO, "things/die")),
    "fairy_crossroad": (_("Here comes the fairy! Turn a crossroad."), (_FAIRY, _TO, _CROSSROAD)),
    "goblin_teases": (_("Hee hee! I am the goblin. You can't catch me!"), (_GOBLIN,)),
    "goblin_forest": (
        _("Hee hee! I have sent %(other)s back to the forest."),
        (_GOBLIN, "other", _TO, "things/pine"),
    ),
    "goblin_moves": (
        _("Hee hee! I have whisked %(other)s off to %(house)s."),
        (_GOBLIN, "other", _TO, "house"),
    ),
    "goblin_crossroad": (_("Hee hee! I have turned a crossroad."), (_GOBLIN, _CROSSROAD)),
    "goblin_crossroads": (
        _("Hee hee! I have turned all the crossroads."),
        (_GOBLIN, "things/die-all-crossroads"),
    ),
    "goblin_bridge": (_("Hee hee! I have closed the bridge."), (_GOBLIN, "things/bridge-raised")),
    "goblin_time": (_("Hee hee! I have pushed the sun along."), (_GOBLIN, "things/sun", _TO)),
    # What the room or the teacher brings.
    "pet_joins": (_("%(pet)s is joining us. Welcome!"), ("icons/plus", "pet")),
    "extra_hint": (_("I will help you. Listen!"), ("child", _TO, "things/hint")),
    "more_time": (_("Good news! We have more time."), ("things/sun", "icons/plus")),
    "last_round": (_("This is the last round. Everyone has one more turn."), ("icons/clock",)),
    "fairy_finds": (
        _("Here comes the fairy, and look whom she has brought!"),
        (_FAIRY, _TO, "things/owner"),
    ),
    # Asking, and the end.
    "wrong_guess": (_("No, I am not your owner. Thank you for %(toy)s!"), ("child", "toy", _NO)),
    "found": (_("Yes! You are my pets! I have missed you so."), ("child", "shirts/heart", "pet")),
    "won": (_("Hooray! You have found your owner!"), ("things/trophy",)),
    "dark": (_("It is dark now, and time to sleep. Let's try again!"), ("things/moon",)),
    "no_toys": (_("All the toys are gone. Let's try again!"), ("things/toolbox-empty",)),
    "owner_was": (_("Your owner is %(owner)s."), ("things/owner", _TO, "owner")),
    "time_is": (_("The time is %(time)s."), ("icons/clock",)),
    # Earning a hint.
    "earn_ask": (
        _("%(pet)s, tap the right answer to earn a hint."),
        ("things/yes", _TO, "things/hint"),
    ),
    "earn_again": (_("Not quite. Try another one!"), ("pet", "icons/again")),
    "earn_right": (_("That's right! Here is your hint."), ("things/yes", "things/star")),
    # Why not.
    "ask_first": (_("First ask me where I live."), ("child", "icons/where")),
    "not_at_home": (_("This is not my house. Take me to %(house)s."), ("child", _TO, "house")),
    "key_missing": (_("We still need the key to %(house)s."), ("key", "icons/question")),
    "already_open": (_("My door is open already."), ("child", "icons/door", "things/yes")),
    "nothing_left": (_("I have nothing more to give."), ("child", "icons/give", _NO)),
    "all_open": (_("I open crossroads, but they are all open."), (_CROSSROAD, "things/yes")),
    "no_star": (_("I have no star, so I can't do magic."), ("child", "things/magic-badge", _NO)),
    "toy_missing": (
        _("First find a toy. One of the children has it."),
        ("icons/give", "toys/teddy"),
    ),
    "hints_first": (_("First bring children home and hear hints."), ("icons/door", "things/hint")),
    "not_me": (_("It can't be me. Look at the cards!"), ("child", _NO)),
    "visit_me": (_("To ask me that, come to %(house)s."), ("pet", _TO, "house")),
    "still_possible": (_("%(other)s could still be your owner."), ("other", "icons/question")),
    "too_far": (_("We can't get there. Tap a shining house."), ("icons/footsteps", _NO)),
    "house_taken": (_("Somebody is there already."), ("icons/where", _NO)),
    "nobody_there": (_("No other child is there."), ("icons/where", _NO)),
    "cannot_come": (_("That child can't come along now."), ("icons/footsteps", _NO)),
    "not_passed": (_("We did not pass that house."), ("icons/footsteps", _NO)),
    "not_here": (_("That child is not here."), ("icons/where", _NO)),
    "is_open": (_("That crossroad is open already."), (_CROSSROAD, "things/yes")),
    "not_your_turn": (_("It is another pet's turn."), ("pet", "icons/wait")),
    "not_now": (_("Not just now."), ("icons/wait",)),
    "paused": (_("The game is paused."), ("icons/pause",)),
    "game_over": (_("The game is over."), ("things/moon",)),
}
LINES |= PAPER_LINES | RIDDLE_LINES | PAIRS_LINES


def usual_words(code: str) -> str:
    """The product's wording in the active language, with placeholders as an editor writes them."""
    return str(LINES[code][0]) % {name: f"{{{name}}}" for name in SLOTS[code].offered}
