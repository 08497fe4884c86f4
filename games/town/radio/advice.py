"""Advice is always true, and is chosen when it is given, so that it is of use."""

from games.town.state import Radio


def advise(radio: Radio, child: str) -> None:
    solved = len(radio.suspects) == 1
    kinds = (_toy, _friend) if solved else (_needed_key, _friend, _any_key, _toy)
    if any(tell(radio, child) for tell in kinds):
        return
    to_visit = [each for each in radio.shirts if each not in (child, radio.host, *radio.opened)]
    if to_visit and not solved:
        radio.say("advice_visit", child=child, other=radio.chance().pick(to_visit))
    else:
        radio.say("advice_ask" if solved else "advice_doors", child=child)


def _held_by_others(radio: Radio, child: str, kind: str) -> dict[str, str]:
    return {
        gift.thing: holder
        for holder in radio.shirts
        for gift in radio.gifts_left(holder)
        if gift.kind == kind and holder != child
    }


def _needed_key(radio: Radio, child: str) -> bool:
    return _key(radio, child, list(radio.known_homes.values()))


def _any_key(radio: Radio, child: str) -> bool:
    return _key(radio, child, list(radio.secrets.homes.values()))


def _key(radio: Radio, child: str, houses: list[str]) -> bool:
    holders = _held_by_others(radio, child, "key")
    untold = sorted(h for h in houses if h in holders and h not in radio.known_keys)
    if untold:
        house = radio.chance().pick(untold)
        radio.known_keys[house] = holders[house]
        radio.say("advice_key", child=child, other=holders[house], house=house)
    return bool(untold)


def _toy(radio: Radio, child: str) -> bool:
    holders = _held_by_others(radio, child, "toy")
    if radio.toys or not holders:
        return False
    toy = radio.chance().pick(sorted(holders))
    radio.known_toys[toy] = holders[toy]
    radio.say("advice_toy", child=child, other=holders[toy], toy=toy)
    return True


def _friend(radio: Radio, child: str) -> bool:
    untold = [each for each in radio.forest if each not in radio.known_friends]
    if len(radio.suspects) == 1 and radio.toys:
        untold = [each for each in untold if each in radio.suspects]
    if untold:
        friend = radio.chance().pick(untold)
        caller = radio.known_friends[friend] = radio.secrets.friends[friend]
        radio.say("advice_friend", child=child, other=caller, friend=friend)
    return bool(untold)
