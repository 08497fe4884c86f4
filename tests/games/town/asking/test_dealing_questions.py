"""The questions that are dealt, and the sums that are made (T27)."""

from collections import Counter
from typing import get_args

import pytest

from games.chance import Chance
from games.town.asking.dealing import has_questions, questions_for
from games.town.asking.making import make_question
from games.town.asking.sums import Sum, sum_in
from games.town.asking.wrong_answers import any_wrong_answers
from games.town.questions import Kind
from tests.games.town.asking.packs import SPIDER, SUMS, question, with_questions
from tests.games.town.towns import STARTER

HINTS = [hint.id for hint in STARTER.hints[:5]]


def _made(kind, count=600):
    chance = Chance("made", kind)
    for _ in range(count):
        asked = make_question(kind, [2, 5, 10], chance)
        yield sum_in(asked.key), [int(each) for each in asked.answers], asked.right


@pytest.mark.parametrize("kind", get_args(Kind))
def test_a_made_sum_is_of_its_kind_and_has_one_right_answer(kind):
    for sum_, answers, right in _made(kind, 200):
        assert [at for at, each in enumerate(answers) if each == sum_.result] == list(right)
        assert len(set(answers)) == len(answers) >= 3
        assert min(answers) >= 0
        if kind == "times":
            assert (sum_.sign, sum_.second in (2, 5, 10)) == ("*", True)
        else:
            assert sum_.sign == ("+" if kind.startswith("sums") else "-")
            assert max(sum_.largest, *answers) <= int(kind.rpartition("_")[2])


@pytest.mark.parametrize("kind", get_args(Kind))
def test_neither_place_nor_size_gives_the_right_answer_away(kind):
    made = list(_made(kind))
    count = len(made[0][1])
    places = Counter(right[0] for _, _, right in made)
    ranks = Counter(sorted(answers).index(sum_.result) for sum_, answers, _ in made)
    for seen in (places, ranks):
        assert all(abs(seen[at] / len(made) - 1 / count) < 0.07 for at in range(count)), seen


def test_wrong_answers_are_slips_that_children_make():
    def wrong(sum_):
        return {each for n in range(40) for each in any_wrong_answers(sum_, Chance("slips", n))}

    assert {6, 8, 1} <= wrong(Sum(4, "+", 3)) <= {1, 4, 5, 6, 8, 9, 10}
    assert 65 in wrong(Sum(47, "+", 28))  # The carry is forgotten.
    assert 35 in wrong(Sum(52, "-", 27))  # The smaller digit is taken from the larger.
    assert {30, 40} <= wrong(Sum(7, "*", 5))


def test_her_own_answers_lie_in_any_order():
    dealt = [questions_for(SPIDER, HINTS[:1], Chance("order", n))[0] for n in range(60)]
    assert {each.right for each in dealt} == {(0,), (1,), (2,)}
    assert {each.answers[each.right[0]] for each in dealt} == {"eight"}


def test_no_question_comes_twice_and_later_hints_change_nothing():
    dealt = questions_for(SUMS, HINTS, Chance("twice"))
    assert len({each.key for each in dealt}) == 5
    assert questions_for(SUMS, HINTS[:3], Chance("twice")) == dealt[:3]


def test_a_hint_asks_its_own_question_and_hints_beyond_the_pool_are_free():
    hints = STARTER.model_dump(mode="json")["hints"]
    hints[2]["question"] = "own"
    town = with_questions([question(), question("own")], hints=hints)
    dealt = questions_for(town, HINTS[:3], Chance("own"))
    assert [each and each.key for each in dealt] == ["q:legs", None, "q:own"]


def test_a_question_that_is_not_finished_does_not_count():
    assert not has_questions(with_questions([question(answers=("eight",))]))
    assert has_questions(SPIDER)
