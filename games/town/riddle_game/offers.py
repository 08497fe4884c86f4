"""The yes/no questions that the players choose from. They never depend on who the owner is."""

from games.chance import Chance
from games.town.cast import Clue, as_clues, sure_to_rule_out
from games.town.columns import as_bits
from games.town.content import Town, once_per_town
from games.town.hints import fits
from games.town.riddle_game.state import State
from games.town.script import hints_in_use


def offers(town: Town, game: State) -> tuple[str, ...]:
    """Each splits the suspects in another way. Below hard, none is much worse than the best."""
    suspects = as_bits(town, game.suspects)
    chance = Chance(game.seed, "offers", len(game.heard), len(game.named))
    # "Has a hat?" is easier to take in than "has no hat?", and splits the cards alike.
    splits: dict[int, Clue] = {}
    for clue in sorted(chance.shuffled(_askable(town)), key=lambda clue: clue.denies):
        yes, no = suspects & clue.true_of, suspects & ~clue.true_of
        if yes and no:
            splits.setdefault(min(yes, no), clue)
    if not splits:
        return ()
    ranked = sorted(splits.values(), key=lambda clue: -sure_to_rule_out(clue.true_of, suspects))
    best = sure_to_rule_out(ranked[0].true_of, suspects)
    fair = sum(2 * sure_to_rule_out(clue.true_of, suspects) >= best for clue in ranked)
    count = game.options.difficulty.offers
    pool = ranked if game.options.level == "hard" else ranked[: max(fair, count)]
    others = _varied(town, ranked[0], chance.shuffled(pool[1:]))
    return tuple(chance.shuffled(clue.hint for clue in [ranked[0], *others][:count]))


def best_of(town: Town, hints: tuple[str, ...], suspects: list[str]) -> str:
    among = as_bits(town, suspects)
    return max(hints, key=lambda hint: sure_to_rule_out(fits(town, town.hint[hint]), among))


def opposite(town: Town, hint: str, cards: tuple[str, ...]) -> str | None:
    """A hint about the same trait that is true of just the other cards: how "no" is best said."""
    asked, among = town.hint[hint], as_bits(town, cards)
    others = among & ~fits(town, asked)
    found = [
        town.hint[clue.hint]
        for clue in _askable(town)
        if clue.true_of & among == others and asked.trait == town.hint[clue.hint].trait
    ]
    found.sort(key=lambda each: each.values != asked.values)
    return found[0].id if found and asked.trait else None


def _varied(town: Town, first: Clue, clues: list[Clue]) -> list[Clue]:
    """One of each kind comes before a second of any."""
    seen: list[tuple[str | None, str]] = []

    def times_seen(clue: Clue) -> int:
        hint = town.hint[clue.hint]
        seen.append((hint.trait, hint.test))
        return seen.count(seen[-1])

    times_seen(first)
    return sorted(clues, key=times_seen)


@once_per_town
def _askable(town: Town) -> list[Clue]:
    return as_clues(town, hints_in_use(town))
