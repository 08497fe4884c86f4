"""One question of a pasted list as it was typed, and the marks that tell its right answers."""

import re
import unicodedata
from dataclasses import dataclass, field

_MARK = re.compile(
    r"^(?:[*✓✔✅]\ufe0f?|\[x\]) ?| ?(?:[*✓✔✅]\ufe0f?|\((?:correct|right|richtig|x)\))$",
    re.IGNORECASE,
)
_BOLD = re.compile(r"\*\*(.+)\*\*")
_PLACES = re.compile(r"[a-h1-8](?: ?(?:[,;&+ ]|and|und) ?[a-h1-8])*[.)]?", re.IGNORECASE)
LETTER = re.compile(r"\(?([a-hA-H])(?:\)\s*|[.:]\s+)(?=\S)")


@dataclass
class Entry:
    #: Its first line's number, and its lines as they were typed.
    number: int
    source: str
    text: str
    answers: list[str] = field(default_factory=list)
    #: Names the right answers: "B", "1, 3" or "Paris".
    key: str = ""
    #: In a lettered list the first answer is no likelier to be right than another.
    is_first_right: bool = True
    #: Under "Answer 1", "Answer 2" and so on, a key of "2" is the second answer.
    is_key_a_place: bool = False
    #: The row of headings that it stands under, as that was typed.
    heading: str = ""
    fault: str = ""


def unmarked(answer: str) -> tuple[str, bool]:
    """The answer's words, and whether they were marked as right."""
    bold = _BOLD.fullmatch(answer)
    words = bold[1] if bold else _MARK.sub("", answer).strip()
    return (words, words != answer) if words else (answer, False)


def named_by(key: str, answers: list[str], *, is_a_place: bool = False) -> set[int]:
    """The places of the answers that a key names. None, if any of it names nothing."""
    same = {at for at, answer in enumerate(answers) if answer.casefold() == key.casefold()}
    key = unicodedata.normalize("NFKC", key).removesuffix(".0")
    if lettered := LETTER.match(key):
        key = lettered[1]
    if (same and not is_a_place) or not _PLACES.fullmatch(key):
        return same
    signs = re.findall(r"\b[a-h1-8]\b", key.lower())
    places = {int(each) - 1 if each.isdigit() else ord(each) - ord("a") for each in signs}
    return places if all(at < len(answers) and answers[at] for at in places) else same
