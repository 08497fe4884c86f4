"""The rules of just the riddle."""

import random
from dataclasses import replace

import pytest

from games import orders
from games.chance import Chance
from games.messages import Refused
from games.players import LEVELS, PETS
from games.town.hints import true_of
from games.town.riddle_game import moves
from games.town.riddle_game.game import GAME
from games.town.riddle_game.options import Options
from tests.games.town.random_towns import random_pack
from tests.games.town.riddle_game.casts import faces, numbers
from tests.games.town.towns import STARTER


class Table:
    def __init__(self, town=None, seed="rules", **options):
        self.town = town or faces(32)
        self.state = GAME.start(self.town, Options(**options), seed)
        self.bot = GAME.bot(self.town, Chance(seed))

    @property
    def sight(self):
        return GAME.see(self.town, self.state, 0)

    def play(self, move, seat=None):
        seat = self.state.up if seat is None else seat
        self.state = GAME.play(self.town, self.state, seat, move, 0)
        return [each.code for each in self.state.said]

    def obey(self, order):
        self.state = GAME.obey(self.town, self.state, order, 0)

    def refusal(self, move, seat=None):
        with pytest.raises(Refused) as refused:
            self.play(move, seat)
        return refused.value.message.code

    def until(self, is_reached):
        while not is_reached(self.sight):
            self.play(self.bot(self.sight))
        return self.sight


@pytest.mark.parametrize(
    ("options", "cards"),
    [({}, 32), ({"level": "little"}, 6), ({"level": "easy"}, 12), ({"cards": 20}, 20)],
)
def test_t26_it_is_played_with_the_whole_cast_or_a_part(options, cards):
    assert len(Table(**options).sight.cards) == cards


@pytest.mark.parametrize("hints", [3, 5, 7])
def test_t26_it_takes_as_many_hints_as_were_chosen(hints):
    table = Table(numbers(1, 100), hints=hints)
    assert len(table.until(lambda sight: sight.owner).hints) == hints


def test_t26_a_card_that_still_fits_springs_back_and_so_does_its_whole_line():
    table = Table()
    assert table.refusal(moves.Flip(table.sight.cards[0])) == "riddle_hint_first"
    table.play(moves.Next())
    fits, out = table.sight.suspects[0], tuple(table.sight.to_turn[:3])
    assert table.refusal(moves.Flip(fits)) == "still_possible"
    assert table.refusal(moves.FlipLine((*out, fits))) == "still_possible"
    table.play(moves.FlipLine(out))
    assert table.sight.turned == out


def test_t26_who_goes_on_too_soon_is_told_how_many_are_left_and_then_shown_them():
    table = Table(level="hard")
    table.play(moves.Next())
    assert table.play(moves.Next()) == ["riddle_look_again"]
    assert not table.sight.shows_missed
    assert table.play(moves.Next()) == ["riddle_missed"]
    assert table.sight.shows_missed
    assert len(table.sight.hints) == 1


def test_t26_a_chosen_question_is_answered_truly_and_the_choice_tells_nothing_of_the_owner():
    table = Table(source="ask")
    other = next(child for child in table.state.cards if child != table.state.owner)
    twin = Table(source="ask")
    twin.state = replace(twin.state, owner=other)
    assert twin.sight == table.sight
    for hint in table.sight.offers:
        asked = Table(source="ask")
        is_true = asked.state.owner in true_of(asked.town, asked.town.hint[hint])
        assert ("riddle_yes" if is_true else "riddle_no") in asked.play(moves.Ask(hint))
        assert asked.state.owner in asked.sight.suspects
        assert asked.sight.to_turn


def test_t26_a_wrong_name_turns_that_card_and_the_game_goes_on():
    table = Table(numbers(1, 20), hints=6)
    sight = table.until(lambda sight: sight.may_guess and len(sight.suspects) > 1)
    wrong = next(child for child in sight.suspects if child != table.state.owner)
    table.play(moves.Guess())
    assert table.play(moves.Name(wrong)) == ["riddle_not_me"]
    assert wrong in table.sight.turned
    assert not table.sight.may_guess
    assert table.until(lambda sight: sight.owner).owner == table.state.owner


def test_t27_a_kept_hint_waits_for_an_adult():
    table = Table(source="release")
    assert table.refusal(moves.Next()) == "not_now"
    assert GAME.is_for_adults(moves.Release())
    assert GAME.progress(table.town, table.state).awaits_release
    assert table.play(moves.Release()) == ["hint"]


def test_all_turn_cards_but_only_the_pet_that_is_up_goes_on():
    table = Table(pets=["dog", "cat"])
    assert table.refusal(moves.Next(), seat=1) == "not_your_turn"
    table.play(moves.Next())
    table.play(moves.Flip(table.sight.to_turn[0]), seat=1)
    assert len(table.sight.turned) == 1


@pytest.mark.parametrize("source", ["hear", "release", "ask"])
def test_a_last_round_ends_well_after_a_turn_each(source):
    table = Table(numbers(1, 100), pets=["dog", "cat"], source=source)
    table.obey(orders.LastRound())
    assert len(table.until(lambda sight: sight.owner).hints) == 2
    assert GAME.outcome(table.state).won


def _any_step(rng, table):
    sight, seats = table.sight, range(len(table.sight.options.pets))
    card = rng.choice(sight.cards)
    if rng.random() < 0.05:
        away = orders.Away(tuple(seat for seat in seats if rng.random() < 0.3))
        any_order = [orders.GiveHint(), orders.MoreTime(), orders.Join(rng.choice(PETS)), away]
        return table.obey(rng.choice([*any_order * 3, orders.LastRound()]))
    any_move = [
        *(moves.Next(), moves.Release(), moves.Skip(), moves.Guess(), moves.Guess(on=False)),
        *(moves.Flip(card), moves.Name(card), moves.FlipLine(tuple(rng.sample(sight.cards, 2)))),
        moves.Ask(rng.choice([*sight.offers, "nothing"])),
    ]
    move = table.bot(sight) if rng.random() < 0.3 else rng.choice(any_move)
    return table.play(move, rng.choice([None, *seats]))


def test_however_it_is_played_the_owner_stays_face_up_and_the_bot_can_end_it():
    rng, refused = random.Random("riddles"), 0
    for number in range(60):
        table = Table(
            [STARTER, numbers(1, 30), random_pack(rng)][number % 3],
            seed=str(number),
            pets=rng.sample(PETS, rng.randint(1, 3)),
            level=rng.choice(LEVELS),
            source=rng.choice(["hear", "earn", "release", "ask"]),
        )
        for _ in range(rng.randint(0, 60)):
            if table.sight.owner:
                break
            before, stored = table.state, GAME.state.dump_json(table.state)
            try:
                _any_step(rng, table)
            except Refused:
                refused += 1
            assert GAME.state.validate_json(stored) == before
            assert table.state.owner in table.sight.suspects
            assert table.state.owner not in table.sight.turned
        assert table.until(lambda sight: sight.owner).owner == table.state.owner
    assert refused > 100
