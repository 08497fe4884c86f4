"""The building blocks of a pack: ids, texts, parts, and the fields that every pack has."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, Self, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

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


_Parts = TypeVar("_Parts", bound=Sequence[Part])


def _ids_differ(parts: _Parts) -> _Parts:
    seen: set[str] = set()
    for part in parts:
        if part.id in seen:
            raise ValueError(f"the id {part.id} is used twice")
        seen.add(part.id)
    return parts


#: Annotates a list of parts.
UNIQUE_IDS = AfterValidator(_ids_differ)


class Pack(Record):
    """What every pack has. Each game's content adds its own parts and fixes `game`."""

    format: Literal[1] = 1
    game: str
    title: Name = ""
    description: _Description = ""
    author: Name = ""
    language: Language = Field("en", description="The language that the game is spoken in")

    def pictures(self) -> set[str]:
        """The stored pictures that it names."""
        return set()

    def with_pictures(self, new_names: Mapping[str, str]) -> Self:
        """The same pack, in which these of the pictures that others see are replaced."""
        return self

    def for_others(self) -> Self:
        """Without what is for its editor alone: what a version or a pack file holds."""
        return self
