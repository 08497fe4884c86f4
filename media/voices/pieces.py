"""Cuts a line into the pieces that are recorded, and finds the recording of each.

"I live in {house}." is recorded as "I live in", and the house's name is put in as it is played. A
piece is matched by its words, so whatever is played is what the line says today.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from games.packs.parts import Pack, Recording

_PLACEHOLDER = re.compile(r"\{([a-z]+)\}")
# What is left of a sentence after a name. A point before a digit belongs to the number.
_LEFT_OVER = re.compile(r"^(?:[\s,;:!?،؟、。！？]|\.(?![0-9]))+")


@dataclass(frozen=True)
class Piece:
    """The line's own words, with their number. Or a placeholder, or only punctuation."""

    text: str
    number: int | None = None
    placeholder: str = ""

    @property
    def words(self) -> str:
        return " ".join(_LEFT_OVER.sub("", self.text).split())


def pieces_of(place: str, wording: str) -> list[Piece]:
    """A name is one piece, whatever it holds."""
    if _is_name(place):
        return [Piece(wording, 0)] if wording.strip() else []
    pieces, count = [], 0
    for index, text in enumerate(_PLACEHOLDER.split(wording)):
        if index % 2:
            pieces.append(Piece(f"{{{text}}}", placeholder=text))
        elif any(map(str.isalnum, text)) or text.strip() == wording.strip() != "":
            pieces.append(Piece(text, count))
            count += 1
        elif text:
            pieces.append(Piece(text))
    return pieces


@dataclass(frozen=True)
class Phrase:
    """A name or a line, ready for `{% spoken %}`."""

    #: The place of its recording, and its words before the placeholders are filled in.
    source: str
    wording: str
    #: For each placeholder, its text, and the place of that name's recording.
    values: Mapping[str, str] = field(default_factory=dict)
    named: Mapping[str, str] = field(default_factory=dict)
    #: "" is the page's.
    language: str = ""
    voice: str = ""

    @property
    def text(self) -> str:
        pieces = pieces_of(self.source, self.wording)
        return "".join(self.values.get(piece.placeholder, piece.text) for piece in pieces)


def place_of_number(text: str) -> str:
    """Of a number or a time of day, which is put into lines as a name is."""
    return f"numbers/{text.replace(':', '-')}"


def _is_name(place: str) -> bool:
    return place.endswith("/name") or place.startswith("pets/")


def recording_of(pack: Pack, place: str, words: str) -> Recording | None:
    said = _as_heard(words)
    return next((r for r in pack.recordings_at.get(place, ()) if _as_heard(r.words) == said), None)


@dataclass(frozen=True)
class _Utterance:
    """What is said next: by its recording, or else by the browser."""

    text: str
    sound: str = ""
    #: The line's own words, without which its names would mislead.
    is_needed: bool = False


def steps_of(
    pack: Pack, place: str, wording: str, values: Mapping[str, str], named: Mapping[str, str]
) -> list[_Utterance]:
    """Empty if none of it is recorded. `named` has the place of each name among the `values`."""
    steps: list[_Utterance] = []
    for piece in pieces_of(place, wording) if pack.recordings else ():
        text = values.get(piece.placeholder, piece.text)
        if piece.placeholder:
            found = recording_of(pack, named.get(piece.placeholder, ""), text)
        else:
            found = recording_of(pack, place, piece.words) if piece.number is not None else None
        step = _Utterance(text, found.sound if found else "", piece.number is not None)
        if not step.sound and steps and not steps[-1].sound:
            # The browser's voice sounds better, the more of a sentence it is given.
            before = steps.pop()
            step = _Utterance(before.text + text, "", before.is_needed or step.is_needed)
        steps.append(step)
    if not any(step.sound for step in steps):
        return []
    return [step for step in steps if step.sound or any(map(str.isalnum, step.text))]


def _as_heard(words: str) -> str:
    """A capital or a full stop can be put right with no need to record again."""
    return " ".join(words.casefold().split()).rstrip(" .!,。")
