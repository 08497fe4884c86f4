"""The children who are on paper, their shirts, and the code by which a kit names them."""

import re
from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from itertools import combinations

from games.chance import Chance
from games.messages import Refused
from games.town import cast, casting
from games.town.content import Town, once_per_town

# These letters are printed in QR codes, so none may ever change its meaning.
_SHIRT_OF = {
    "a": "circle", "b": "heart", "c": "triangle", "d": "square", "e": "tree", "f": "fish",
    "g": "flower", "h": "drop", "i": "bolt", "j": "plus", "k": "stripes", "l": "rainbow",
    "m": "note", "n": "crown", "o": "bow", "p": "umbrella",
}  # fmt: skip
_LETTER_OF = {shirt: letter for letter, shirt in _SHIRT_OF.items()}
_CHILD = r"([1-9][0-9]{0,2})([a-p])"


def printed_cast(town: Town, chosen: Collection[str] | None = None) -> dict[str, str]:
    """Each printed child with its shirt, in the cast's order. None stands for the usual choice.

    Refusals: `cast_unknown`, `cast_too_many` (most), `cast_too_few` (fewest), `cast_needs_host`
    and `cast_needs_pinned` (child), and `cast_has_twins` (child, other).
    """
    if chosen is None:
        fits = len(town.children) <= len(town.houses)
        chosen = town.child if fits else casting.draw(town, Chance("printed"))
    if any(child not in town.child for child in chosen):
        raise Refused("cast_unknown")
    children = [child for child in town.child if child in chosen]
    _check(town, children)
    return cast.shirts_of(town, children)


def cast_code(town: Town, shirts: Mapping[str, str]) -> str:
    """Such as `1a4b7c`: each child's place in this version's cast, and a letter for its shirt."""
    numbered = enumerate(town.child, start=1)
    return "".join(f"{n}{_LETTER_OF[shirts[child]]}" for n, child in numbered if child in shirts)


def cast_from_code(town: Town, code: str) -> dict[str, str]:
    """Refuses as `printed_cast` does."""
    children = dict(enumerate(town.child, start=1))
    if not re.fullmatch(f"(?:{_CHILD}){{1,{len(_SHIRT_OF)}}}", code):
        raise Refused("cast_unknown")
    shirts = {children.get(int(n), ""): _SHIRT_OF[letter] for n, letter in re.findall(_CHILD, code)}
    return {child: shirts[child] for child in printed_cast(town, shirts)}


def town_with(town: Town, children: Collection[str]) -> Town:
    """The town as if only these were in its cast."""
    return town if len(children) == len(town.children) else _narrower(town)(frozenset(children))


def _check(town: Town, children: list[str]) -> None:
    if len(children) > len(town.houses):
        raise Refused("cast_too_many", most=len(town.houses))
    if town.host and town.host not in children:
        raise Refused("cast_needs_host", child=town.host)
    for child in cast.pinned_children(town):
        if child not in children:
            raise Refused("cast_needs_pinned", child=child)
    if len(children) < cast.fewest_children(town):
        raise Refused("cast_too_few", fewest=cast.fewest_children(town))
    # A whole cast has passed its checks, and each game leaves out one of any twins.
    if len(children) < len(town.children):
        apart = cast.kept_apart(town)
        for child, other in combinations(children, 2):
            if other in apart[child]:
                raise Refused("cast_has_twins", child=child, other=other)


@once_per_town
def _narrower(town: Town) -> Callable[[frozenset[str]], Town]:
    @lru_cache(maxsize=16)
    def narrow(kept: frozenset[str]) -> Town:
        fields = {name: getattr(town, name) for name in Town.model_fields}
        fields["children"] = [child for child in town.children if child.id in kept]
        return Town.model_construct(**fields)

    return narrow
