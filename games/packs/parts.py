"""The building blocks of a pack: ids, texts, parts, and the fields that every pack has."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Annotated, Literal, Self, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, FailFast, Field, StringConstraints

from games.packs import limits

FORMAT = 1

# A database or an XML parser would choke on these, and nobody types them on purpose.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ufffe\uffff]")


def _printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text)


Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
Name = Annotated[str, StringConstraints(max_length=limits.MAX_NAME), AfterValidator(_printable)]
Line = Annotated[str, StringConstraints(max_length=limits.MAX_LINE), AfterValidator(_printable)]
#: A picture that belongs to a pack, named by the SHA-256 of its bytes.
MediaName = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}\.jpg$")]
#: A recording that belongs to a pack, named likewise.
SoundName = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}\.mp3$")]
_Place = Annotated[
    str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,64}(/[A-Za-z0-9_-]{1,64}){1,3}$")
]
_Description = Annotated[
    str, StringConstraints(max_length=limits.MAX_DESCRIPTION), AfterValidator(_printable)
]
Language = Annotated[str, StringConstraints(pattern=r"^[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,2}$")]


class Record(BaseModel):
    """Anything in a pack. A field that we don't know is refused, so that none is silently lost."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Part(Record):
    """A member of a list. Its id is permanent, so renaming or reordering breaks no reference."""

    id: Id


_Part = TypeVar("_Part", bound=Part)


def _ids_differ(parts: list[_Part]) -> list[_Part]:
    seen: set[str] = set()
    for part in parts:
        if part.id in seen:
            raise ValueError(f"the id {part.id} is used twice")
        seen.add(part.id)
    return parts


#: It stops at the first bad part. Pydantic would gather every fault, a million if need be.
Parts = Annotated[list[_Part], FailFast(), AfterValidator(_ids_differ)]


class Recording(Part):
    """The editor's voice for a name or a line. It is played only while its words still stand."""

    place: _Place = Field(description="Such as children/ID/name, hints/ID or lines/CODE")
    # A hint that the product words may be longer than one that is typed.
    words: _Description = Field(description="All of them, or those between two placeholders")
    sound: SoundName
    seconds: float = Field(gt=0, le=limits.MAX_RECORDING_SECONDS)


#: An SPDX name, or "" where the author has granted nothing.
Licence = Literal[
    "", "CC0-1.0", "CC-BY-4.0", "CC-BY-SA-4.0", "CC-BY-NC-4.0", "CC-BY-NC-SA-4.0", "CC-BY-ND-4.0",
    "CC-BY-NC-ND-4.0",
]  # fmt: skip
Subject = Literal["senses", "language", "maths", "logic", "nature", "everyday", "arts", "therapy"]


class Credit(Part):
    """A pack that this one was made from, in whole or in part."""

    title: Name = ""
    author: Name = ""
    licence: Licence = Field("", description="What it had when it was taken from")
    parts: list[Id] = Field(
        [],
        max_length=limits.MAX_CHILDREN + limits.MAX_HOUSES,
        description="The figures, children or houses that came from it. Empty for the whole pack",
    )
    permitted: bool = Field(default=False, description="Its author allows more than `licence` does")


class Pack(Record):
    """What every pack has. Each game's content adds its own parts and fixes `game`."""

    format: Literal[1] = 1
    game: str
    title: Name = ""
    description: _Description = ""
    author: Name = ""
    language: Language = Field("en", description="The language that the game is spoken in")
    age_from: int = Field(4, ge=2, le=18, description="The youngest that it suits")
    age_to: int = Field(8, ge=2, le=18, description="The oldest that it suits")
    subjects: list[Subject] = Field([], max_length=8)
    licence: Licence = Field("", description="An SPDX name. Empty if nothing is granted")
    credits: Parts[Credit] = Field(
        [], max_length=limits.MAX_CREDITS, description="The packs that it was made from"
    )
    recordings: Parts[Recording] = Field([], max_length=limits.MAX_RECORDINGS)

    @cached_property
    def recordings_at(self) -> dict[str, list[Recording]]:
        found: dict[str, list[Recording]] = {}
        for recording in self.recordings:
            found.setdefault(recording.place, []).append(recording)
        return found

    def sounds(self) -> set[str]:
        """The stored recordings that it names."""
        return {recording.sound for recording in self.recordings}

    def files(self) -> set[str]:
        return self.pictures() | self.sounds()

    def with_recordings(self, recordings: Iterable[Recording]) -> Self:
        copy = self.model_copy(update={"recordings": list(recordings)})
        vars(copy).pop("recordings_at", None)  # It was copied too, and holds the old ones.
        return copy

    def pictures(self) -> set[str]:
        """The stored pictures that it names."""
        return set()

    def with_pictures(self, new_names: Mapping[str, str]) -> Self:
        """The same pack, in which these of the pictures that others see are replaced."""
        return self

    def for_others(self) -> Self:
        """Without what is for its editor alone: what a version or a pack file holds."""
        if not self.recordings:
            return self
        return self.with_recordings(each for each in self.recordings if self._has(each.place))

    def _has(self, place: str) -> bool:
        """The product's pets, lines and numbers are always there. Other parts can be deleted."""
        steps = place.split("/")
        if len(steps) == 2 and steps[0] in ("pets", "lines", "numbers"):
            return True
        record: Record | None = self
        for field, part_id in zip(steps[::2], steps[1::2], strict=False):
            parts = vars(record).get(field) if record else None
            members = parts if isinstance(parts, list) else []
            record = next((p for p in members if getattr(p, "id", None) == part_id), None)
        return record is not None
