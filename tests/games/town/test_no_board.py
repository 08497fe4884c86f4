"""A cast and hints alone: what is checked, and that it proves one answer."""

from random import Random

import pytest

from games.messages import Refused
from games.town.checks import check
from games.town.content import Town
from games.town.game import GAME
from games.town.hints import true_of
from games.town.riddle import deal_riddle


def riddle(rows, **more):
    """A child for each row, whose bits are its traits. Each trait has a hint either way."""
    return Town.model_validate(
        {
            "title": "Riddle",
            "has_board": False,
            "traits": [{"id": f"t{bit}", "name": f"trait {bit}"} for bit in range(4)],
            "children": [
                {
                    "id": f"c{at}",
                    "name": f"Child {at}",
                    "traits": {f"t{bit}": bool(row >> bit & 1) for bit in range(4)},
                }
                for at, row in enumerate(rows)
            ],
            "hints": [
                {"id": f"h{bit}{int(value)}", "trait": f"t{bit}", "values": [value]}
                for bit in range(4)
                for value in (False, True)
            ],
        }
        | more
    )


def codes(town, severity="error"):
    return [each.message.code for each in check(town) if each.severity == severity]


def story(*hints):
    return [{"id": f"s{at}", "hint": hint, "door": "gone"} for at, hint in enumerate(hints)]


def test_it_asks_for_no_houses_toys_host_or_day():
    assert check(riddle(range(8), host="gone", rules={"minutes_a_turn": 60})) == []
    assert {"no_toys", "lost_child"} <= set(codes(riddle(range(8), host="gone", has_board=True)))


@pytest.mark.parametrize(
    ("rows", "more", "errors"),
    [
        ([], {}, ["no_cast"]),
        ([0, 1], {}, ["too_few_cards"]),
        ([0, 0, 1, 1], {}, ["too_few_told_apart"]),
        (range(8), {"hints": []}, ["no_hints"]),
        (range(8), {"owner": "gone"}, ["lost_child"]),
        (range(4), {"owner": "c3", "story": story("h01", "h11")}, []),
        (range(4), {"owner": "c3", "story": story("h01")}, ["story_leaves_several"]),
        (range(4), {"owner": "c3", "story": story("h00")}, ["story_untrue"]),
        ([0, 1, 3, 3], {"owner": "c3", "story": story("h01", "h11")}, ["story_leaves_several"]),
    ],
)
def test_what_keeps_it_from_one_answer_is_an_error(rows, more, errors):
    assert codes(riddle(rows, **more)) == errors


def test_twins_that_the_town_had_pinned_only_get_a_warning():
    town = riddle([0, 0, 1, 2, 3], host="c0", toys=[{"id": "toy", "name": "Toy", "holder": "c1"}])
    assert (codes(town), codes(town, "warning")) == ([], ["twins"])
    assert len(deal_riddle(town, "seed").suspects) == 5


def test_a_random_pack_with_no_errors_always_has_one_answer():
    rng, sound = Random(9), 0
    for number in range(300):
        rows = [rng.randrange(16) for _ in range(rng.randint(3, 12))]
        hints = [hint.model_dump() for hint in riddle(rows).hints if rng.random() < 0.75]
        pins = {name: rng.choice([None, "c0", "c1"]) for name in ("owner", "host")}
        pins["story"] = story(*(h["id"] for h in hints if number % 4 == 0 and rng.random() < 0.4))
        if codes(town := riddle(rows, hints=hints, **pins)):
            continue
        sound += 1
        dealt = deal_riddle(town, str(number))
        left = set(dealt.suspects).intersection(
            *(true_of(town, town.hint[each.hint]) for each in dealt.hints)
        )
        assert (left, len(dealt.suspects) >= 3) == ({dealt.owner}, True), number
    assert sound > 50


def test_the_board_game_refuses_it():
    with pytest.raises(Refused, match="no_board"):
        GAME.start(riddle(range(8)), GAME.options(), "seed")
