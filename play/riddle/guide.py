"""What the radio asks for now, and what the hand points at. It follows from sight."""

from dataclasses import dataclass

from games.messages import Message, message
from games.town.riddle_game.sight import Sight

_PROMPTS = {"listen": "riddle_listen", "wait": "riddle_wait", "ask": "riddle_ask"}


@dataclass(frozen=True)
class Guide:
    prompt: Message | None = None
    #: Whether it is said again though the last tap only turned a card.
    is_new: bool = True
    #: The card that the hand is at.
    card: str | None = None
    #: Whether that would spare the players some thought, so that it waits until they are stuck.
    is_shy: bool = False
    #: Whether the button for the next hint is the thing to tap.
    goes_on: bool = False


def guide(sight: Sight) -> Guide:
    if sight.phase == "over":
        return Guide()
    if sight.question:
        return Guide(message("earn_ask"))
    if sight.is_naming:
        last = sight.suspects[0] if len(sight.suspects) == 1 else None
        return Guide(message("riddle_name"), card=last)
    if sight.phase != "turn":
        return Guide(message(_PROMPTS[sight.phase]), goes_on=sight.phase == "listen")
    is_told = bool(sight.said)
    if sight.shows_missed and sight.to_turn:
        return Guide(message("to_flip"), is_told, sight.to_turn[0])
    if sight.options.level == "hard":
        return Guide(message("riddle_turn"), is_told)
    if sight.to_turn:
        return Guide(message("riddle_turn"), is_told, sight.to_turn[0], bool(sight.turned))
    return Guide(message("riddle_go_on"), goes_on=True)
