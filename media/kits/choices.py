"""What she can choose about any kit."""

from dataclasses import asdict, dataclass
from typing import Any, NamedTuple, Self

#: The countries whose offices have Letter paper.
_LETTER_REGIONS = frozenset(
    {"BZ", "CA", "CL", "CO", "CR", "DO", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}
)


class Paper(NamedTuple):
    """Upright, in millimetres."""

    key: str
    name: str
    width: float
    height: float


PAPERS = {"a4": Paper("a4", "A4", 210, 297), "letter": Paper("letter", "Letter", 215.9, 279.4)}


class BadChoice(ValueError):
    """Its text is a sentence for whoever chose."""

    def __init__(self, sentence: str, options: dict[str, Any] | None = None) -> None:
        super().__init__(sentence)
        #: What she had chosen, for the form to show again.
        self.options = options


@dataclass(frozen=True)
class Choices:
    paper: Paper
    saves_ink: bool
    two_sided: bool
    #: The keys of the parts that are printed, in the kit's order.
    parts: tuple[str, ...]
    #: The game's own choices, as its kit has read them.
    options: dict[str, Any]
    #: Its key in `KITS`.
    kit: str

    def as_json(self) -> dict[str, Any]:
        return asdict(self) | {"paper": self.paper.key, "parts": list(self.parts)}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        read: dict[str, Any] = {"paper": PAPERS[data["paper"]], "parts": tuple(data["parts"])}
        return cls(**data | read)


def paper_of_language(tag: str) -> Paper:
    """Letter for "en-US" or "es-MX", and A4 for "en-GB" or a language with no country."""
    regions = tag.strip().upper().split("-")[1:]
    return PAPERS["letter" if _LETTER_REGIONS.intersection(regions) else "a4"]
