"""Chance comes from the seed alone, and is fair."""

from collections import Counter
from hashlib import blake2b

from games.chance import Chance


def draws(*name):
    chance = Chance(*name)
    return [chance.below(1000) for _ in range(5)]


def test_a_seed_and_a_purpose_name_a_stream_of_their_own():
    assert draws("seed", "die", 1) == draws("seed", "die", 1)
    assert draws("seed", "die", 2) != draws("seed", "die", 1) != draws("other", "die", 1)


def test_the_draws_stay_what_they_are_so_that_stored_games_replay():
    hashed = (blake2b(f"seed/die/1#{n}".encode(), digest_size=8) for n in range(1, 6))
    assert draws("seed", "die", 1) == [int(each.hexdigest(), 16) % 1000 for each in hashed]


def test_every_order_of_a_shuffle_is_as_likely():
    chance = Chance("fair")
    orders = Counter("".join(chance.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < times < 1100 for times in orders.values())
