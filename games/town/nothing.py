"""The words by which a choice says that a child has nothing of the kind."""

from collections.abc import Collection

_NOTHING = frozenset({
    "none", "no", "nothing", "-", "–", "—",
    "kein", "keine", "keiner", "keins", "keines", "nichts", "ohne", "nein",
})  # fmt: skip
#: Beside one of these, "no" is an answer like any other.
_OPPOSITES = frozenset({"yes", "ja"})


def means_nothing(word: str) -> bool:
    return word.strip().casefold() in _NOTHING


def words_for_nothing(words: Collection[str], trait: str) -> list[str]:
    """Among all the choices of one trait. Under "pet", "no pets" is one."""
    if any(word.strip().casefold() in _OPPOSITES for word in words):
        return []
    return [word for word in words if means_nothing(word) or _denies(word, trait)]


def _denies(word: str, trait: str) -> bool:
    first, _, rest = word.strip().casefold().replace("_", " ").partition(" ")
    thing = trait.strip().casefold().replace("_", " ").removesuffix("s")
    return bool(thing) and means_nothing(first) and rest.removesuffix("s") == thing
