"""Finds the child whom a file's name is about."""

import re
from collections.abc import Mapping, Sequence

from authoring.town.tables.spelling import plain

_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe"})
_Words = tuple[str, ...]


def match(file_names: Sequence[str], names: Mapping[str, str]) -> list[str | None]:
    """The id of a child for each file. None where no child fits, or two fit equally well.

    A child gets one file: the one that fits best, and of those the first.
    """
    spellings = {child: _spellings(name) for child, name in names.items()}
    claims: dict[str, tuple[tuple[int, int], int]] = {}
    for index, file_name in enumerate(file_names):
        stem = re.sub(r"\.[A-Za-z]\w{1,4}$", "", file_name)
        ways = {_words(stem), _words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", stem))}
        fits = {
            child: max(_fit(words, name) for words in ways for name in spelt)
            for child, spelt in spellings.items()
        }
        best = max(fits.values(), default=(0, 0))
        fitting = [child for child, fit in fits.items() if fit == best]
        if len(fitting) > 1:  # Zoe and Zoé, or a and A.
            fitting = [child for child in fitting if names[child] == stem]
        if best[0] and len(fitting) == 1 and best > claims.get(fitting[0], ((0, 0), 0))[0]:
            claims[fitting[0]] = (best, index)
    owners = {index: child for child, (_, index) in claims.items()}
    return [owners.get(index) for index in range(len(file_names))]


def _spellings(name: str) -> set[_Words]:
    return {_words(name), _words(name.lower().translate(_SPELT_OUT))}


def _words(text: str) -> _Words:
    words = re.findall(r"\d+|[^\W\d]+", plain(text.replace("'", "").replace("’", "")))
    return tuple(word.lstrip("0") or "0" for word in words)


def _fit(file: _Words, name: _Words) -> tuple[int, int]:
    """How well they fit, and then by how many words."""
    if not file or not name:
        return 0, 0
    if file == name or (not name[0].isdigit() and "".join(file) == "".join(name)):
        return 5, len(name)
    if sorted(file) == sorted(name):
        return 4, len(name)
    if all(word.isdigit() for word in name):
        # In IMG_0007 and "Ada 7" the number only counts the files.
        is_counter = {"img", "dsc", "dscn", "pxl", "image", "screenshot"} & set(file)
        is_only_number = [word for word in file if word.isdigit()] == list(name)
        return int(is_only_number and not is_counter), 0
    if set(name) <= set(file):
        return 3, 2 * len(name) + (next(w for w in (*file, "") if not w.isdigit()) == name[0])
    letters = {word for word in file if not word.isdigit()}
    return (2, len(letters)) if letters <= set(name) and len("".join(letters)) > 1 else (0, 0)
