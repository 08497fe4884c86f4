"""Give: a child hands over a key, a toy or advice, or calls its friend."""

from games.messages import Refused
from games.town.radio.advice import advise
from games.town.state import Radio


def check_give(radio: Radio, child: str) -> None:
    if not radio.gifts_left(child) and not _waiting_friend(radio, child):
        raise Refused("nothing_left", child=child)


def give(radio: Radio, child: str) -> None:
    check_give(radio, child)
    if friend := _waiting_friend(radio, child):
        radio.forest.remove(friend)
        radio.known_friends[friend] = child
        radio.say("calls_friend", child=child, friend=friend)
    else:
        _hand_over(radio, child)
    more = radio.gifts_left(child) or _waiting_friend(radio, child)
    radio.say("has_more" if more else "has_no_more", child=child)


def _waiting_friend(radio: Radio, child: str) -> str | None:
    return next((each for each in radio.forest if radio.secrets.friends[each] == child), None)


def _hand_over(radio: Radio, child: str) -> None:
    gift = radio.gifts_left(child)[0]
    radio.given[child] = radio.given.get(child, 0) + 1
    if gift.kind == "key":
        radio.keys.append(gift.thing)
        radio.known_keys.pop(gift.thing, None)
        radio.say("gives_key", child=child, house=gift.thing)
    elif gift.kind == "toy":
        radio.toys.append(gift.thing)
        radio.known_toys.pop(gift.thing, None)
        radio.say("gives_toy", child=child, toy=gift.thing)
    else:
        advise(radio, child)
