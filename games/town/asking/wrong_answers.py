"""Wrong answers that a child might really give, laid so that none points to the right one."""

from games.chance import Chance
from games.town.asking.sums import Sum


def _answers_wanted(sum_: Sum) -> int:
    return 3 if sum_.sign in "+-" and sum_.largest <= 10 else 4


def wrong_answers(
    sum_: Sum, below: int, count: int, most: int | None, chance: Chance
) -> list[int] | None:
    """`below` of the `count` answers are less than the right one, and none is more than `most`.

    None if there is no room for that. Whoever draws `below` evenly makes the right answer as often
    the least or the greatest as the middle one.
    """
    if sum_.sign in "+-" and sum_.largest > 20 and count == 4:
        return _square(sum_, below, most, chance)
    likely = [each for each in _slips(sum_, chance) if _fits(each, most)]
    less = [each for each in likely if each < sum_.result][:below]
    more = [each for each in likely if each > sum_.result][: count - 1 - below]
    return [*less, *more] if len(less) + len(more) == count - 1 else None


def any_wrong_answers(sum_: Sum, chance: Chance) -> list[int]:
    """For a sum of the editor's own, which has to be taken as it is."""
    count = _answers_wanted(sum_)
    laid = (wrong_answers(sum_, at, count, None, chance) for at in chance.shuffled(range(count)))
    return next(each for each in laid if each)


def _fits(answer: int, most: int | None) -> bool:
    return answer >= 0 and (most is None or answer <= most)


def _slips(sum_: Sum, chance: Chance) -> list[int]:
    """The likeliest first."""
    first, second, right = sum_.first, sum_.second, sum_.result
    counted_wrong = [right + by * way for by in (1, 2, 3) for way in (-1, 1)]
    if sum_.sign == "*":
        rows = [(first + by * way) * second for by in (1, 2, 3) for way in (-1, 1)]
        others = chance.shuffled([first * (second - 1), first * (second + 1), first + second])
        slips = [*rows[:2], *others[: chance.below(2)], *rows[2:], *others]
        slips = [each for each in slips if each > 0] + counted_wrong
    elif sum_.sign == "/":
        slips = counted_wrong
    else:
        slips = [_other_operation(sum_)] * (chance.below(4) == 0) + counted_wrong
    return list(dict.fromkeys(slips))


def _other_operation(sum_: Sum) -> int:
    return abs(sum_.first - sum_.second) if sum_.sign == "+" else sum_.first + sum_.second


def _square(sum_: Sum, below: int, most: int | None, chance: Chance) -> list[int] | None:
    """A slip of method, one of counting, and both.

    Were each a single slip, the right answer would be the one that all the others are near.
    """
    right = sum_.result
    far, near = (-1 if below >= 2 else 1), (-1 if below % 2 else 1)
    slips = [right + 10 * far] * 2 + [_other_operation(sum_)]
    if sum_.sign == "-" and sum_.first % 10 < sum_.second % 10:
        slips += [_smaller_from_larger(sum_.first, sum_.second)] * 3
    if sum_.sign == "+" and sum_.first % 10 + sum_.second % 10 > 9:
        slips += [right - 10] * 3  # The carry is forgotten.
    for slip in chance.shuffled(slips):
        wrong = [right + near, slip, slip + near]
        if (slip - right) * far > 1 and all(_fits(each, most) for each in wrong):
            return wrong
    return None


def _smaller_from_larger(first: int, second: int) -> int:
    """In each column, whichever way round it stands."""
    columns = zip(str(first), str(second).zfill(len(str(first))), strict=True)
    return int("".join(str(abs(int(upper) - int(lower))) for upper, lower in columns))
