"""The day, from 8:00 until dark, and the end of the game (T19, T20)."""

from games.town.content import Town
from games.town.state import DARK, MORNING, Ending, Radio

# A page that is open ticks more often than this. A longer silence means that nobody is playing.
_LONGEST_SILENCE = 60.0


def follow_real_time(town: Town, radio: Radio, now: float) -> None:
    if not radio.options.real_time:
        return
    before, radio.last_move_at = radio.last_move_at, now
    if before is not None and not (radio.paused or radio.free_turn):
        seconds = min(max(now - before, 0), _LONGEST_SILENCE)
        lose_time(radio, seconds / 60 * (DARK - MORNING) / town.rules.real_minutes)


def turns_in_a_day(minutes_a_turn: int) -> int:
    return -(-(DARK - MORNING) // minutes_a_turn)


def count_turn(town: Town, radio: Radio) -> None:
    radio.turns += 1
    if radio.free_turn:
        radio.free_turn = False
    elif not radio.options.real_time:
        lose_time(radio, town.rules.minutes_a_turn)


def lose_time(radio: Radio, minutes: float) -> None:
    if radio.options.has_clock and not radio.ending:
        radio.minutes = min(radio.minutes + minutes, DARK)
        if radio.minutes == DARK:
            end(radio, "dark")


def end(radio: Radio, ending: Ending) -> None:
    radio.ending = ending
    radio.say(ending)
    radio.say("owner_was", owner=radio.secrets.owner)
    if radio.options.has_clock:
        radio.say("time_is", minutes=int(radio.minutes))
