"""Holds what the radio says, and where the pieces stand, against the secrets."""

from games.town.hints import true_of
from games.town.state import DARK, MORNING, Gift


def check_lines(town, before, after):
    """Gives the codes of the lines that the last move brought, having checked each."""
    lines = after.radio.said[after.fresh :]
    for line in lines:
        assert _is_true(town, before.radio, after.radio, line.code, line.values), line
    return [line.code for line in lines]


def _is_true(town, before, radio, code, values):
    secrets, child, other = radio.secrets, values.get("child"), values.get("other")
    match code:
        case "hint":
            fits = true_of(town, town.hint[values["hint"]])
            out = [each for each in before.suspects if each not in fits]
            is_pinned = town.story and not radio.options.little
            return secrets.owner in fits and values["rules_out"] == out and (out or is_pinned)
        case "one_left" | "advice_ask":
            return radio.suspects == [secrets.owner]
        case "advice_key":
            return Gift("key", values["house"]) in radio.gifts_left(other)
        case "advice_toy":
            return Gift("toy", values["toy"]) in radio.gifts_left(other)
        case "advice_friend":
            return secrets.friends[values["friend"]] == other and values["friend"] in before.forest
        case "calls_friend":
            return secrets.friends[values["friend"]] == child
        case "advice_visit":
            return other in radio.shirts and other not in (child, radio.host, *radio.opened)
        case "advice_doors":
            return len(radio.suspects) > 1
        case "lives_at" | "door_opens":
            return secrets.homes[child] == values["house"]
        case "wrong_house":
            return secrets.homes[child] != values["house"]
        case "has_no_more":
            return not radio.gifts_left(child)
        case "has_more":
            return radio.gifts_left(child) or child in map(secrets.friends.get, radio.forest)
        case "found" | "wrong_guess":
            return (child == secrets.owner) == (code == "found")
        case "owner_was":
            return radio.ending and values["owner"] == secrets.owner
    assert not code.startswith("advice"), f"nothing checks {code}"
    return True


def check_pieces(town, state):
    radio, board = state.radio, state.board
    assert sorted([*board.children, *radio.forest, *board.to_place]) == sorted(radio.shirts)
    assert board.children[radio.host] == town.hall
    assert all(board.children[child] == radio.secrets.homes[child] for child in radio.at_home)
    assert radio.secrets.owner in radio.suspects
    assert not set(board.turned_cards).intersection(radio.suspects)
    assert MORNING <= radio.minutes <= DARK

    held = [gift for child in radio.shirts for gift in radio.gifts_left(child)]
    keys = [*radio.keys, *(gift.thing for gift in held if gift.kind == "key")]
    shut = [child for child in radio.shirts if child not in (radio.host, *radio.opened)]
    assert sorted(keys) == sorted(radio.secrets.homes[child] for child in shut)
    assert radio.toys_left == len(radio.toys) + sum(gift.kind == "toy" for gift in held)


def check_deal(town, state):
    """T2 to T4, for a game that has just begun."""
    radio, secrets, starts = state.radio, state.radio.secrets, state.board.children
    children = list(radio.shirts)
    assert 3 <= len(children) <= (4 if radio.options.little else len(town.houses))
    assert sorted(secrets.homes) == sorted(children)
    assert len(set(secrets.homes.values())) == len(children)
    shirt = town.trait_for("shirt")
    if not shirt or len(set(town.columns[shirt.id])) == len(town.children):
        assert len(set(radio.shirts.values())) == len(children)
    assert len(set(starts.values())) == len(starts)
    assert 1 <= radio.toys_left <= len(children) // 2
    assert radio.host == (town.host or radio.host)
    assert radio.host not in (*secrets.gifts, *secrets.spells, *secrets.friends.values())
    assert len(radio.forest) <= (2 if len(children) >= 6 else 0)
    assert sorted(secrets.friends) == sorted(radio.forest)
    assert all(friend in starts for friend in secrets.friends.values())
    assert [child for child, house in starts.items() if secrets.homes[child] == house] == [
        radio.host
    ]
    if not radio.options.little:
        _check_pins(town, radio)


def _check_pins(town, radio):
    secrets = radio.secrets
    holders = {gift: child for child, gifts in secrets.gifts.items() for gift in gifts}
    assert secrets.owner == (town.owner or secrets.owner)
    has_forest = radio.options.level != "easy" and len(radio.shirts) >= 6
    for child in town.children:
        assert not child.home or secrets.homes[child.id] == child.home
        if child.in_forest or child.friend:
            assert child.id in (radio.forest if has_forest else radio.shirts)
        assert not (child.friend and has_forest) or secrets.friends[child.id] == child.friend
    for house in town.houses:
        assert not house.key_holder or house.key_holder == holders.get(
            Gift("key", house.id), house.key_holder
        )
    for toy in town.toys:
        assert not toy.holder or toy.holder == holders.get(Gift("toy", toy.id), toy.holder)
    for star in town.stars if town.rules.spells else ():
        assert not star.holder or secrets.spells[star.holder] == star.spell
    assert all(step.door in secrets.homes.values() for step in town.story if step.door)
