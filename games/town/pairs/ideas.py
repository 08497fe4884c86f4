"""What the asker could ask about. It follows from the cards that are up, never from the secret."""

from collections.abc import Sequence

from games.town.cast import Clue, as_clues, sure_to_rule_out
from games.town.columns import as_bits
from games.town.content import Town, once_per_town
from games.town.hints import shows_on_cards
from games.town.script import hints_in_use

_MOST_IDEAS = 6


def ideas(town: Town, face_up: Sequence[str]) -> list[str]:
    """For each trait, or each kind of hint on a number, the hint that splits these cards best."""
    among = as_bits(town, face_up)

    def worth(clue: Clue) -> int:
        return sure_to_rule_out(clue.true_of, among)

    best = [max(kind, key=worth) for kind in _kinds(town)]
    useful = [
        clue
        for clue in best
        if worth(clue)
        and (town.cards == "word" or shows_on_cards(town, town.hint[clue.hint], face_up))
    ]
    chosen = sorted(useful, key=worth, reverse=True)[:_MOST_IDEAS]
    # In the pack's order, so that they don't jump about as cards turn.
    return [clue.hint for clue in useful if clue in chosen]


@once_per_town
def _kinds(town: Town) -> list[list[Clue]]:
    kinds: dict[tuple[str, str], list[Clue]] = {}
    for clue in as_clues(town, hints_in_use(town)):
        hint = town.hint[clue.hint]
        if hint.trait in town.trait and not clue.denies:
            test = hint.test if town.trait[hint.trait].is_number else ""
            kinds.setdefault((hint.trait, test), []).append(clue)
    return list(kinds.values())
