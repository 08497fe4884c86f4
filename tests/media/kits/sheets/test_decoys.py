import pytest

from games.town.hints import true_of
from media.kits.sheets.dealing import class_set, one_sheet
from tests.media.kits.sheets.packs import changed, faces, numbers

#: Ways to guess without doing the sum, from the cards that each hint would leave.
TRICKS = {
    "the first": lambda leaves, at: -at,
    "the last": lambda leaves, at: at,
    "leaves most": lambda leaves, at: len(leaves[at]),
    "leaves fewest": lambda leaves, at: -len(leaves[at]),
    "the odd one out": lambda leaves, at: -sum(len(leaves[at] & each) for each in leaves),
}


@pytest.mark.parametrize("cast", [faces, numbers])
def test_only_the_sum_tells_which_hint_is_true(cast):
    town = changed(cast(), made_questions={"kinds": ["times"]})
    gains, tasks = dict.fromkeys(TRICKS, 0), 0
    for sheet in class_set(town, 1, 60, with_questions=True):
        left = set(sheet.riddle.suspects)
        for task in sheet.tasks:
            leaves = [left & set(true_of(town, hint)) for hint in task.beside.values()]
            truths = [sheet.riddle.owner in each for each in leaves]
            assert truths == [task.asked.is_right(at) for at in task.beside]
            assert sum(truths) == 1 < len(truths)
            assert all(set() < each < left for each in leaves)
            for name, liking in TRICKS.items():
                liked = [liking(leaves, at) for at in range(len(leaves))]
                best = [truths[at] for at, each in enumerate(liked) if each == max(liked)]
                gains[name] += sum(best) / len(best) - 1 / len(truths)
            left, tasks = leaves[truths.index(True)], tasks + 1
    assert max(gains.values()) / tasks < 0.12, (gains, tasks)


def test_a_larger_set_begins_with_the_same_sheets():
    small, large = (class_set(faces(), 2, count, with_questions=True) for count in (3, 5))
    assert large[:3] == small


def test_a_pinned_owner_stays_on_the_one_sheet_but_not_in_a_class_set():
    town = changed(faces(), owner="c5")
    assert one_sheet(town, 3, with_questions=True).riddle.owner == "c5"
    assert len({each.riddle.owner for each in class_set(town, 3, 6, with_questions=False)}) == 6
