"""The day, from 8:00 until dark, and the end of the game."""

from games.town.content import Town
from games.town.state import DARK, MORNING, Ending, Radio

# A page that is open ticks more often than this. A longer silence means that nobody is playing.
_LONGEST_SILENCE = 60.0


def follow_real_time(town: Town, radio: Radio, now: float) -> None:
    if not radio.options.real_time:
        return
    before, radio.last_move_at = radio.last_move_at, now
    if before is not None and not (radio.paused or radio.free_turn or radio.quiz.posed):
        seconds = min(max(now - before, 0), _LONGEST_SILENCE)
        lose_time(radio, seconds / 60 * (DARK - MORNING) / town.rules.real_minutes)


def turns_in_a_day(minutes_a_turn: int) -> int:
    return -(-(DARK - MORNING) // minutes_a_turn)


def count_turn(town: Town, radio: Radio) -> None:
    radio.turns += 1
    gained = len(radio.known_homes) + len(radio.hints) + sum(radio.given.values())
    if gained > radio.gained[0]:
        radio.gained = (gained, radio.turns)
    if radio.free_turn:
        radio.free_turn = False
    elif radio.turns_left is not None:
        count_down(radio)
    elif not radio.options.real_time:
        lose_time(radio, town.rules.minutes_a_turn)


def count_down(radio: Radio) -> None:
    """A turn of the last round is over, if this is the last round."""
    if radio.turns_left and not radio.ending:
        radio.turns_left -= 1
        if not radio.turns_left:
            end(radio, "dark")


def lose_time(radio: Radio, minutes: float) -> None:
    if radio.options.has_clock and not radio.ending and radio.turns_left is None:
        radio.minutes = min(radio.minutes + minutes, DARK)
        if radio.minutes == DARK:
            end(radio, "dark")


def end(radio: Radio, ending: Ending) -> None:
    if ending != "won" and radio.turns_left is not None:
        # Nobody loses a game that the teacher has cut short.
        ending, radio.turns_left = "won", 0
        radio.say("fairy_finds")
    radio.ending = ending
    radio.say(ending)
    radio.say("owner_was", owner=radio.secrets.owner)
    if radio.options.has_clock:
        radio.say("time_is", minutes=int(radio.minutes))
