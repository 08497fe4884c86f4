"""Checks of the cast: names, traits, and twins."""

from collections.abc import Iterator

from games.packs import limits
from games.packs.problems import Problem, error, warning
from games.town import cast, casting
from games.town.content import Town

# A cast with no hints is all twins, and a list of every pair would help nobody.
_TWINS_NAMED = 10


def check_children(town: Town) -> Iterator[Problem]:
    yield from _names(town)
    yield from _traits(town)
    yield from _cards(town) if town.cards == "word" else (*_shirts(town), *_hats(town))
    if not (town.children or town.has_board):
        yield error("children", "no_cast")
    elif len(town.children) < limits.MIN_CHILDREN:
        code = "too_few_children" if town.has_board else "too_few_cards"
        yield error("children", code, fewest=limits.MIN_CHILDREN)
    elif not town.story and not cast.clues(town):
        yield error("hints", "no_hints")
    else:
        yield from _twins(town)
        yield from _one_game(town)


def _names(town: Town) -> Iterator[Problem]:
    names: dict[str, str] = {}
    for child in town.children:
        place = f"children/{child.id}/name"
        if not (name := child.name.strip().casefold()):
            yield error(place, "child_without_name", child=child.id)
        elif (other := names.setdefault(name, child.id)) != child.id:
            yield warning(place, "same_child_name", child=child.id, other=other)


def _traits(town: Town) -> Iterator[Problem]:
    for trait in town.traits:
        if trait.look and town.trait_for(trait.look) is not trait:
            yield error(f"traits/{trait.id}", "second_look", trait=trait.id)
        if not trait.look and not trait.name.strip():
            yield error(f"traits/{trait.id}/name", "trait_without_name", trait=trait.id)
        for choice in trait.choices:
            if not choice.name.strip() and choice.id in trait.values:
                place = f"traits/{trait.id}/choices/{choice.id}/name"
                yield error(place, "choice_without_name", trait=trait.id, choice=choice.id)
        for child in town.children:
            if trait.id in child.traits and not trait.allows(child.traits[trait.id]):
                place = f"children/{child.id}/traits/{trait.id}"
                yield error(place, "odd_value", child=child.id, trait=trait.id)


def _shirts(town: Town) -> Iterator[Problem]:
    # A cast with more children than there are shirts has to repeat them, and a riddle may.
    shirt = town.trait_for("shirt") if town.has_board else None
    if shirt and len(town.children) <= len(shirt.values):
        wearers: dict[object, str] = {}
        for child in town.children:
            if (other := wearers.setdefault(child.value_of(shirt), child.id)) != child.id:
                place = f"children/{child.id}/traits/{shirt.id}"
                yield warning(place, "same_shirt", child=child.id, other=other)


def _hats(town: Town) -> Iterator[Problem]:
    """A hat or a hat's colour alone draws a hat, which a hint about the other would deny."""
    if (hat := town.trait_for("hat")) and (colour := town.trait_for("hat_colour")):
        for child in town.children:
            bare = [trait for trait in (hat, colour) if child.value_of(trait) == "none"]
            if len(bare) == 1:
                place = f"children/{child.id}/traits/{bare[0].id}"
                yield warning(place, "half_a_hat", child=child.id, trait=bare[0].id)


def _cards(town: Town) -> Iterator[Problem]:
    looks = {trait.id for trait in town.traits if trait.look and trait.id != town.card_trait}
    if any(hint.on and hint.trait in looks for hint in town.hints):
        yield warning("cards", "unseen_looks")
    if town.card_trait not in town.trait:
        return
    first: dict[object, str] = {}
    repeats = [
        (child, other)
        for child, value in zip(town.child, town.columns[town.card_trait], strict=True)
        if value is not None and (other := first.setdefault(value, child)) != child
    ]
    for child, other in repeats[:_TWINS_NAMED]:
        place = f"children/{child}/traits/{town.card_trait}"
        yield warning(place, "same_card", child=child, other=other)


def _twins(town: Town) -> Iterator[Problem]:
    if town.story:
        return
    pairs: dict[frozenset[str], tuple[str, str]] = {}
    for owner, twins in cast.never_ruled_out(town).items():
        for twin in twins:
            pairs.setdefault(frozenset((owner, twin)), (owner, twin))
    for owner, twin in list(pairs.values())[:_TWINS_NAMED]:
        yield warning(f"children/{twin}", "twins", owner=owner, twin=twin)
    if len(pairs) > _TWINS_NAMED:
        yield warning("children", "more_twins", count=len(pairs) - _TWINS_NAMED)


def _one_game(town: Town) -> Iterator[Problem]:
    pinned, apart = cast.pinned_children(town), cast.kept_apart(town)
    clashes = [(a, b) for number, a in enumerate(pinned) for b in pinned[:number] if b in apart[a]]
    for child, other in clashes[:_TWINS_NAMED]:
        yield error(f"children/{child}", "pinned_twins", child=child, other=other)
    needed = cast.fewest_children(town)
    if not clashes and needed <= limits.MAX_HOUSES and len(casting.largest_game(town)) < needed:
        yield error("children", "too_few_told_apart", fewest=needed)
