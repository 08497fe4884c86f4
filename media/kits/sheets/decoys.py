"""The false hints that stand beside wrong answers, chosen so that only the sum tells them apart."""

from collections.abc import Callable, Collection, Hashable
from math import log2

from games.chance import Chance
from games.town.cast import Clue, clues
from games.town.content import Hint, Town
from games.town.hints import fits

#: A decoy that is more unlike the true hint than this would catch the eye.
_ALIKE = 1.6
_OPPOSITES = {"is_not": "is", "one_of": "is", "odd": "even", "more": "less"}


def decoys_for(
    town: Town,
    hint: Hint,
    *,
    owner: int,
    left: int,
    wanted: int,
    taken: Collection[str],
    chance: Chance,
) -> list[Hint]:
    """Up to `wanted` hints that are false of the owner. `owner` and the cards `left` are bits.

    Each leaves about as many cards as the true hint, and other ones. With two cards left there is
    one: two that point to the same card would make the true hint the odd one out.
    """
    kept = fits(town, hint) & left
    traits = {town.hint[each].trait for each in taken}

    def unlikeness(clue: Clue) -> float:
        other, leaves = town.hint[clue.hint], (clue.true_of & left).bit_count()
        wider = log2(max(leaves, 0.01) / kept.bit_count())
        return (
            # Most false hints are narrow, so the widest would too often be the true one.
            (wider if wider > 0 else -1.3 * wider)
            + 2 * (bool(other.text.strip()) != bool(hint.text.strip()))
            + 0.5 * (clue.denies != hint.denies)
            + 0.5 * (other.trait not in traits)
            + chance.below(50) / 100
        )

    false = [clue for clue in clues(town) if not clue.true_of & owner]
    unlike = {clue.hint: unlikeness(clue) + 3 * (clue.hint in taken) for clue in false}
    false.sort(key=lambda clue: unlike[clue.hint])
    alike = [clue for clue in false if unlike[clue.hint] <= _ALIKE]
    kin = [clue for clue in alike if _kind(town, clue.hint) == _kind(town, hint.id)]
    strangers = [clue for clue in alike if _kind(town, clue.hint) != _kind(town, hint.id)]
    # All are of one kind or each of another, or the true hint would be known to be one of a pair.
    tries = (
        _apart(kin, kept, left, lambda clue: clue.hint),
        _apart(strangers, kept, left, lambda clue: _kind(town, clue.hint)),
        _apart(false, kept, left, lambda clue: clue.hint)[:1],
        false[:1],
    )
    return [town.hint[clue.hint] for clue in max((each[:wanted] for each in tries), key=len)]


def _kind(town: Town, hint_id: str) -> Hashable:
    """A hint and its opposite are of one kind."""
    hint = town.hint[hint_id]
    return hint.trait, _OPPOSITES.get(hint.test, hint.test)


def _apart(among: list[Clue], kept: int, left: int, key: Callable[[Clue], Hashable]) -> list[Clue]:
    """No hint's cards lie within another's: of "under 20" and "under 50", the wider is the true."""
    chosen: dict[Hashable, Clue] = {}
    outcomes = [kept]
    for clue in among:
        leaves = clue.true_of & left
        if key(clue) not in chosen and all(leaves & ~each and each & ~leaves for each in outcomes):
            chosen[key(clue)] = clue
            outcomes.append(leaves)
    return list(chosen.values())
