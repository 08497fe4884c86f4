"""What the radio does on the room's and the teacher's orders, with a board or without."""

from games import orders
from games.game import Progress
from games.town.content import Town
from games.town.levels import MAX_PETS
from games.town.radio import doors
from games.town.state import MORNING, Radio

_MORE_MINUTES = 120


def obey(town: Town, radio: Radio, order: orders.Order, now: float, *, playing: int) -> None:
    """`playing` is the number of pets that take turns."""
    match order:
        case orders.Join(pet):
            orders.check_join(radio.options.pets, pet, most=MAX_PETS)
            radio.options = radio.options.model_copy(update={"pets": [*radio.options.pets, pet]})
            radio.say("pet_joins", pet=pet)
        case orders.Hold(held):
            radio.paused = held
            if radio.last_move_at is not None:
                radio.last_move_at = now
        case orders.GiveHint():
            radio.say("extra_hint", child=radio.host)
            doors.extra_hint(town, radio)
        case orders.MoreTime():
            _more_time(radio)
        case orders.LastRound() if radio.turns_left is None:
            radio.turns_left = playing
            radio.say("last_round")


def _more_time(radio: Radio) -> None:
    if radio.turns_left is not None or (radio.options.has_clock and radio.minutes > MORNING):
        radio.turns_left = None
        radio.minutes = max(MORNING, radio.minutes - _MORE_MINUTES)
        radio.say("more_time")


def progress(town: Town, radio: Radio) -> Progress:
    """Each hint is a step, and finding the owner is the last."""
    heard, is_found = len(radio.hints), radio.ending == "won"
    return Progress(
        done=heard + is_found,
        of=heard + 1 + (0 if is_found else doors.hints_to_come(town, radio)),
        stalled=radio.turns - radio.gained[1],
        is_last_round=radio.turns_left is not None,
        questions=radio.quiz.answered,
        unit="hints",
    )
