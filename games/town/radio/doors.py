"""Where do you live? Open the door. And the hint behind it."""

from games.messages import Refused
from games.town.chains import chain
from games.town.content import Town
from games.town.hints import shows_on_cards, true_of
from games.town.radio.advice import advise
from games.town.state import HintGiven, Radio


def check_where(radio: Radio, child: str) -> None:
    has_to_be_remembered = radio.options.from_memory and child not in (radio.host, *radio.opened)
    if child in radio.known_homes and not has_to_be_remembered:
        raise Refused("lives_at", child=child, house=radio.known_homes[child])


def ask_where(radio: Radio, child: str) -> None:
    check_where(radio, child)
    radio.known_homes[child] = radio.secrets.homes[child]
    radio.say("lives_at", child=child, house=radio.known_homes[child])


def check_door(radio: Radio, child: str, house: str) -> None:
    if child == radio.host or child in radio.opened:
        raise Refused("already_open", child=child, house=radio.known_homes[child])
    if child not in radio.known_homes:
        raise Refused("ask_first", child=child)
    home = radio.known_homes[child]
    if house != home:
        if not radio.options.from_memory:
            raise Refused("not_at_home", child=child, house=home)
    elif home not in radio.keys:
        raise Refused("key_missing", child=child, house=home)


def open_door(town: Town, radio: Radio, child: str, house: str) -> None:
    check_door(radio, child, house)
    if house != radio.known_homes[child]:
        radio.say("wrong_house", child=child, house=house)
        return
    radio.keys.remove(house)
    radio.opened.append(child)
    radio.at_home.append(child)
    radio.say("door_opens", child=child, house=house)
    hint = _next_hint(town, radio, house)
    if hint is None:
        advise(radio, child)
        return
    if radio.options.questions:
        radio.quiz = radio.quiz.pose(town, radio.seed, [each.hint for each in radio.hints], hint)
    if not radio.quiz.posed:
        _give_hint(town, radio, child, hint)


def try_answer(town: Town, radio: Radio, place: int) -> None:
    posed, radio.quiz = radio.quiz.posed, radio.quiz.answer(place)
    if posed and not radio.quiz.posed:
        radio.say("earn_right")
        _give_hint(town, radio, radio.opened[-1], posed.hint)


def pass_question(town: Town, radio: Radio) -> None:
    """The key is used up, so the hint must not be lost with its question."""
    if posed := radio.quiz.posed:
        radio.quiz = radio.quiz.passed()
        _give_hint(town, radio, radio.opened[-1], posed.hint)


def extra_hint(town: Town, radio: Radio) -> None:
    """The host gives the next hint with no door, or advice once none is left."""
    told = {each.hint for each in radio.hints}
    if _tells_story(town, radio):
        hint = next((step.hint for step in town.story if step.hint not in told), None)
    else:
        hint = _dealt_hint(town, radio)
    if hint:
        _give_hint(town, radio, radio.host, hint)
    else:
        advise(radio, radio.host)


def hints_to_come(town: Town, radio: Radio) -> int:
    """About how many more doors have to be opened."""
    if len(radio.suspects) == 1:
        return 0
    planned = len(town.story) if _tells_story(town, radio) else radio.options.difficulty.hints
    return max(1, min(planned - len(radio.hints), len(radio.suspects) - 1))


def _tells_story(town: Town, radio: Radio) -> bool:
    return bool(town.story) and not radio.options.little


def _next_hint(town: Town, radio: Radio, house: str) -> str | None:
    if not _tells_story(town, radio):
        return _dealt_hint(town, radio)
    hint = _story_hint(town, radio, house)
    is_told = any(each.hint == hint and each.child == radio.host for each in radio.hints)
    return None if is_told else hint


def _dealt_hint(town: Town, radio: Radio) -> str | None:
    if len(radio.suspects) == 1:
        return None
    return chain(
        town,
        radio.secrets.owner,
        radio.suspects,
        hints_to_come(town, radio),
        radio.chance(),
        has_first=radio.options.little,
    )[0]


def _story_hint(town: Town, radio: Radio, house: str) -> str | None:
    behind = {step.door: step.hint for step in town.story if step.door}
    if house in behind:
        return behind[house]
    in_order = [step.hint for step in town.story if not step.door]
    other_doors = sum(radio.known_homes[child] not in behind for child in radio.opened)
    return in_order[other_doors - 1] if other_doors <= len(in_order) else None


def _give_hint(town: Town, radio: Radio, child: str, hint: str) -> None:
    fits = true_of(town, town.hint[hint])
    out = [each for each in radio.suspects if each not in fits]
    on_cards = shows_on_cards(town, town.hint[hint], radio.suspects)
    radio.suspects = [each for each in radio.suspects if each in fits]
    radio.hints.append(HintGiven(hint, tuple(out), child, on_cards))
    radio.say("hint", child=child, hint=hint, rules_out=out)
    if out and len(radio.suspects) == 1:
        radio.say("one_left")
