"""Are you our owner?"""

from games.messages import Refused
from games.town.radio import clock
from games.town.state import Radio

WRONG_GUESS_MINUTES = 60


def check_ask(radio: Radio, child: str) -> None:
    if radio.options.little and len(radio.suspects) > 1:
        raise Refused("hints_first", child=child)
    if not radio.toys:
        raise Refused("toy_missing", child=child)
    if radio.options.little and child not in radio.suspects:
        raise Refused("not_me", child=child)


def ask(radio: Radio, child: str, toy: str) -> None:
    check_ask(radio, child)
    if toy not in radio.toys:
        raise Refused("toy_missing", child=child)
    if child == radio.secrets.owner:
        radio.say("found", child=child, toy=toy)
        clock.end(radio, "won")
        return
    was_suspect = child in radio.suspects
    radio.suspects = [each for each in radio.suspects if each != child]
    radio.toys.remove(toy)
    radio.toys_left -= 1
    radio.say("wrong_guess", child=child, toy=toy)
    if radio.toys_left == 0:
        clock.end(radio, "no_toys")
        return
    if was_suspect and len(radio.suspects) == 1:
        radio.say("one_left")
    clock.lose_time(radio, WRONG_GUESS_MINUTES)
