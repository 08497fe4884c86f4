import random
from itertools import combinations
from math import cos, sin, tau

import pytest
from pydantic import ValidationError

from games.geometry.likeness import likeness
from games.geometry.outline import MAX_POINTS, Outline
from games.messages import Refused
from games.pouch import cloth, moves
from games.pouch.content import Figure, Pouches
from games.pouch.options import Options
from tests.games.pouch.random_play import with_other_secrets
from tests.games.pouch.table import STARTER, Table

SEEDS = [str(number) for number in range(30)]


def regular(corners):
    turns = [tau * at / corners for at in range(corners)]
    return Outline(outer=[(20 * cos(turn), 20 * sin(turn)) for turn in turns])


def with_items(*outlines):
    items = [Figure(id=f"item-{at}", name="item", outline=o) for at, o in enumerate(outlines)]
    return Pouches(figures=[*STARTER.figures, *items])


def likenesses(table):
    outlines = [table.content.outlines[figure] for figure in table.state.in_play]
    return [likeness(one, other) for one, other in combinations(outlines, 2)]


def test_p01_ten_items_mix_freely_with_the_ten_figures():
    assert len(STARTER.outlines) == 10
    pack = with_items(*map(regular, range(3, 13)))
    games = [set(Table(pack, seed).state.in_play) for seed in SEEDS]
    assert set().union(*games) == set(pack.figure)
    assert any(game & set(STARTER.figure) and game - set(STARTER.figure) for game in games)


def test_p02_eight_figures_go_into_pouches_and_the_rest_stay_in_the_box():
    state = Table().state
    assert len(set(state.in_play)) == 8
    assert sorted(state.stack) == state.in_play
    assert sorted([*state.in_play, *state.box]) == sorted(STARTER.figure)


@pytest.mark.parametrize("level", ["little", "easy", "medium"])
@pytest.mark.parametrize("count", [1, 2, 4, 10])
def test_p02_favourites_go_into_the_pouches_first(level, count):
    pack = STARTER.model_dump()
    favourites = {figure["id"] for figure in pack["figures"][:count]}
    for figure in pack["figures"]:
        figure["favourite"] = figure["id"] in favourites
    for seed in "abcd":
        in_play = set(Table(Pouches.model_validate(pack), seed, level=level).state.in_play)
        assert len(in_play & favourites) == min(count, len(in_play))


def test_p02_a_small_pack_uses_all_and_needs_two():
    assert len(Table(Pouches(figures=STARTER.figures[:2])).state.pouches) == 2
    with pytest.raises(Refused, match="too_few_figures"):
        Table(Pouches(figures=[STARTER.figures[0], Figure(id="blank")]))


def test_p02_pouches_and_stack_are_shuffled_apart():
    states = [Table(seed=seed).state for seed in SEEDS]
    places = {[pouch.figure for pouch in s.pouches].index(s.stack[0]) for s in states}
    assert len(places) >= 7


def test_p03_each_figure_can_be_seen_and_felt_before_the_game():
    table = Table(practise=True)
    assert sorted(figure.id for figure in table.see().practice) == table.state.in_play
    for figure in table.see().practice:
        sight = table.play(1, moves.Practise(figure=figure.id)).see()
        assert sight.card == figure
        assert likeness(sight.in_hand, figure.outline) > 0.97
    assert table.refusal(0, moves.Practise(figure=table.state.box[0])) == "not_in_this_game"

    sight = table.go_on().see()
    assert (sight.phase, sight.practice, sight.in_hand, sight.card) == ("youngest", (), None, None)


def test_p04_the_pet_that_is_tapped_starts():
    table = Table(pets=["cat", "dog", "pig"])
    assert table.refusal(0, moves.Take(pouch=0)) == "not_now"
    assert table.refusal(0, moves.Youngest(pet="frog")) == "not_in_this_game"
    assert table.play(0, moves.Youngest(pet="pig")).due == [2]
    assert table.turn(right=True).due == [0]


def test_p04_a_child_who_plays_alone_is_not_asked():
    assert Table(pets=["frog"]).see().phase == "feeling"


def test_p05_sight_is_the_same_whatever_the_other_pouches_hold():
    table = Table().begin().play(0, moves.Take(pouch=3))
    before, state = [table.see(0), table.see(1)], table.state
    table.state = with_other_secrets(random.Random(1), STARTER, state)
    assert table.state.in_play == state.in_play
    assert [p.figure for p in table.state.pouches] != [p.figure for p in state.pouches]
    assert [table.see(0), table.see(1)] == before
    assert before[1].in_hand is None


def test_p05_the_same_figure_has_other_numbers_after_each_shuffle():
    table = Table(pets=["cat"], chosen=["star", "key"])
    seen = [set(STARTER.outlines["star"].outer)]
    for _ in range(8):
        place = [pouch.figure for pouch in table.state.pouches].index("star")
        felt = table.play(0, moves.Take(pouch=place)).see().in_hand
        assert likeness(felt, STARTER.outlines["star"]) > 0.97
        assert all(len(set(felt.outer) & earlier) < 5 for earlier in seen)
        seen.append(set(felt.outer))
        table.turn(right=False)


@pytest.mark.parametrize("tilt", [5, 180])
def test_p05_every_hidden_outline_is_as_long_as_any_other_and_fits_the_pouch(tilt):
    for lie, outline in enumerate([*STARTER.outlines.values(), regular(3), regular(MAX_POINTS)]):
        felt = cloth.under_cloth(outline, lie, tilt)
        points = [point for ring in felt.rings for point in ring]
        assert len(points) == MAX_POINTS
        assert all(abs(x - cloth.CENTRE) <= cloth.HALF_WIDTH for x, _ in points)
        assert all(abs(y - cloth.CENTRE) <= cloth.HALF_HEIGHT for _, y in points)


def test_p16_fewer_figures():
    assert len(Table(pouches=6).state.pouches) == 6
    assert len(Table(level="easy").state.pouches) == 5


def test_p16_chosen_figures_are_exactly_those_in_play():
    pack = with_items(regular(5))
    assert Table(pack, chosen=["item-0", "key", "gone"]).state.in_play == ["item-0", "key"]
    with pytest.raises(Refused, match="choose_more_figures"):
        Table(pick="chosen", chosen=["key", "key", "gone"])


@pytest.mark.parametrize("seed", SEEDS[:5])
def test_p16_very_different_and_very_alike_shapes_are_measured(seed):
    pack = with_items(*map(regular, (7, 9, 12, 40)))
    alike = Table(pack, seed, pick="alike", pouches=4)
    assert alike.state.in_play == ["item-0", "item-1", "item-2", "item-3"]
    assert max(likenesses(Table(pack, seed, pick="different", pouches=4))) < 0.2


def test_p17_one_hand_is_set_for_each_player():
    sight = Table(pets=["cat", "dog", "pig"], one_hand=["dog"]).see()
    assert [player.one_hand for player in sight.players] == [False, True, False]


def test_p20_little_ones_have_three_very_different_figures_and_a_trail_that_stays():
    tables = [Table(seed=seed, level="little") for seed in SEEDS]
    assert all(len(t.state.pouches) == 3 and max(likenesses(t)) < 0.12 for t in tables)
    assert len({tuple(table.state.in_play) for table in tables}) > 3
    stays = [Table(level=level).see().trail_stays for level in ("little", "easy", "medium", "hard")]
    assert stays == [True, False, False, False]


@pytest.mark.parametrize(("level", "ever_stands"), [("medium", False), ("hard", True)])
def test_p20_only_on_hard_does_a_figure_lie_at_any_angle(level, ever_stands):
    stands = []
    for seed in SEEDS:
        table = Table(seed=seed, level=level, pets=["cat"], chosen=["key", "star"])
        place = [pouch.figure for pouch in table.state.pouches].index("key")
        box = table.play(0, moves.Take(pouch=place)).see().in_hand.box
        stands.append(box.height > box.width)
    assert any(stands) == ever_stands


@pytest.mark.parametrize(
    "options", [{"pets": []}, {"pets": ["cat", "cat"]}, {"pouches": 1}, {"pouches": 11}]
)
def test_impossible_options_are_refused(options):
    with pytest.raises(ValidationError):
        Options(**options)
