"""A name or a line as the studio shows it: which of its pieces are recorded, and which are not."""

from dataclasses import dataclass
from typing import Literal

from games.packs.parts import Pack, Recording
from media.voices.pieces import Piece, pieces_of, recording_of


@dataclass(frozen=True)
class Saying:
    place: str
    #: With its placeholders still in.
    wording: str
    pieces: list[tuple[Piece, Recording | None]]
    #: Recordings of words that it no longer has.
    outdated: list[Recording]

    @property
    def recorded(self) -> list[Recording | None]:
        """For each piece that can be recorded."""
        return [recording for piece, recording in self.pieces if piece.number is not None]

    @property
    def state(self) -> Literal["done", "outdated", "begun", "none"]:
        if self.recorded and all(self.recorded):
            return "done"
        if self.outdated:
            return "outdated"
        return "begun" if any(self.recorded) else "none"


def saying_at(pack: Pack, place: str, wording: str) -> Saying:
    pieces = [
        (piece, None if piece.number is None else recording_of(pack, place, piece.words))
        for piece in pieces_of(place, wording)
    ]
    played = [recording for _, recording in pieces]
    outdated = [each for each in pack.recordings_at.get(place, ()) if each not in played]
    return Saying(place, wording, pieces, outdated)
