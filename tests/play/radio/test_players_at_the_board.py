"""T25: what the radio says is all that players at a printed board need."""

from random import Random

import pytest

from games.players import LEVELS, PETS
from games.town.radio_only.game import GAME
from games.town.radio_only.options import Options
from media.town.paper_lines import PAPER_LINES
from play.radio.guide import guide
from tests.games.town.random_towns import random_pack
from tests.games.town.towns import STARTER
from tests.play.radio.paper_table import FOREST, PaperTable

_WITH_A_PET = ("to_roll", "paper_roll", "to_place")


def play_through(town, options, seed):
    """A refused move raises, so the players were also never told to do what they can't."""
    state, table, codes = GAME.start(town, options, seed), PaperTable(town, Random(seed)), set()
    for _ in range(3000):
        sight = GAME.see(town, state, 0)
        game = sight.game
        if game.ending:
            return game, codes
        for line in (*game.just_said, *sight.chores, *guide(sight).lines):
            pet = {"pet": options.pets[game.up]} if line.code in _WITH_A_PET else {}
            table.hear(line.code, line.values | pet)
            codes.add(line.code)
        if not sight.set_up:
            assert_agree(table, state.game.radio)
        state = GAME.play(town, state, game.up, table.decide(game.stars), 0)
    raise AssertionError("The game goes on for ever.")


def assert_agree(table, radio):
    assert (table.keys, table.toys, table.face_up) == (radio.keys, radio.toys, radio.suspects)
    assert {child for child, at in table.stands.items() if at == FOREST} == set(radio.forest)
    assert (table.bridge_open, table.stays) == (radio.bridge_open, set(radio.at_home))
    assert all(table.stands[child] == radio.secrets.homes[child] for child in radio.at_home)
    told = {child: home for child, home in radio.known_homes.items() if child != radio.host}
    assert table.small_cards == ({} if radio.options.from_memory else told)


def choices(number, **more):
    return Options(
        pets=list(PETS[: 1 + number % 4]),
        paper_die=number % 2,
        memory=number % 3 == 1,
        place_children=number % 5 == 2,
        **more,
    )


@pytest.mark.parametrize("level", LEVELS)
def test_they_win_at_each_level_and_are_never_stuck(level):
    for number in range(12):
        end, _ = play_through(STARTER, choices(number, level=level, clock=False), f"{number}")
        assert end.ending == "won"


def test_against_the_clock_they_win_some_and_lose_some():
    games = [play_through(STARTER, choices(n, level="hard"), f"day {n}") for n in range(20)]
    assert {end.ending for end, _ in games} == {"won", "dark"}


def test_they_win_in_any_town_with_its_own_rules_and_pins():
    for number in range(24):
        options = choices(number, level=LEVELS[number // 6], clock=False)
        end, _ = play_through(random_pack(Random(number)), options, f"{number}")
        assert end.ending == "won"


def test_these_games_hear_every_line_but_those_for_a_mistake():
    heard = set()
    for number in range(40):
        options = choices(number, level=("hard", "hard", "little")[number % 3], clock=False)
        heard |= play_through(STARTER, options, f"lines {number}")[1]
    mistakes = ("spent_toy", "in_forest", "chores_first", "child_first")
    assert set(PAPER_LINES) - heard == {f"paper_{each}" for each in mistakes}
