"""What the radio asks for now, and the key that the hand points at. It follows from sight."""

from dataclasses import dataclass

from games.messages import Message, message
from games.town.radio_only.bot import useful_actions
from games.town.radio_only.sight import Sight
from games.town.state import Action


@dataclass(frozen=True)
class Guide:
    #: Said in this order. The one to stay in the display is `main`.
    lines: tuple[Message, ...] = ()
    main: Message | None = None
    #: Said after a quiet while, or when an adult asks for help.
    nudge: Message | None = None
    child: str | None = None
    action: Action | None = None


def guide(sight: Sight) -> Guide:
    game = sight.game
    if game.phase == "over":
        return Guide()
    if sight.set_up:
        return Guide(tuple(sight.set_up.lines), sight.set_up.lines[0], message("paper_go_on"))
    if game.phase == "roll":
        return _asking(message("to_roll"))
    if sight.chores:
        return _asking(message("paper_go_on"))
    if game.question:
        return _asking(message("earn_ask"))
    if game.phase == "place":
        return _asking(message("to_place", other=game.placing))
    if sight.asks_house:
        return _asking(message("paper_which_house"))
    if game.phase == "toy":
        return _asking(message("to_show_toy", other=game.picked))
    useful = useful_actions(sight, _homes_in_view(sight))
    return _with_child(sight, game.picked, useful) if game.picked else _on_the_way(sight, useful)


def _asking(line: Message) -> Guide:
    return Guide((line,), line, line)


def _homes_in_view(sight: Sight) -> dict[str, str]:
    """In the memory game the guide knows who was asked, and not what they answered."""
    return {child: sight.game.homes.get(child, "") for child in sight.game.asked}


def _on_the_way(sight: Sight, useful: dict[str, Action]) -> Guide:
    """Little ones are told where to go. Older players hear that only if they are slow to choose."""
    game = sight.game
    if sight.is_flying:
        return _asking(message("paper_fly"))
    die = message("paper_roll") if sight.paper_die else message("paper_rolled", number=game.roll)
    walk = message("paper_walk")
    child = next(iter(useful), None)
    if child is None:
        return Guide((die, walk), walk, walk)
    if useful[child] == "door":
        errand = message("paper_take_home", other=child, house=game.homes[child])
    else:
        errand = message("paper_go_to", other=child)
    if game.options.little and game.options.prompts:
        return Guide((die, errand, message("paper_or_wait")), errand, errand, child)
    return Guide((die, walk), walk, errand)


def _with_child(sight: Sight, child: str, useful: dict[str, Action]) -> Guide:
    game = sight.game
    question = message("to_choose", other=child)
    action = useful.get(child)
    if child == game.host and not action and game.refusals["give"] is None:
        action, words = "give", message("to_call_host", other=child)
    elif action:
        words = message(f"to_{action}", other=child, house=game.homes.get(child) or None)
    elif game.options.little and game.options.prompts and useful:
        errand = _on_the_way(sight, useful)
        return Guide(errand.lines[1:], errand.main, errand.nudge, errand.child)
    else:
        return _asking(question)
    # Only the players know whether the child stands at its own house.
    is_offered = game.options.prompts and (game.options.little or action != "door")
    said = words if is_offered else question
    return Guide((said,), said, words, action=action if is_offered else None)
