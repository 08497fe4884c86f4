"""The product's drawings, named "sheet/name", as the sprite sheets themselves describe them."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from django.templatetags.static import static

from media.art_labels import LABELS

#: A sheet goes on in `NAME-more.svg`, which a page loads only if it shows something from there.
SHEETS = (
    "houses", "building", "pets", "toys", "stickers", "things", "icons",
    "shirts", "dolls", "clothes", "numbers", "signs",
)  # fmt: skip

_FOLDER = Path(__file__).parent / "static" / "media" / "art"


class UnknownArt(LookupError):
    """No drawing or sheet has this name."""


@dataclass(frozen=True)
class _Drawing:
    name: str
    file: str
    #: The x, y, width and height that it fills, measured from its origin.
    box: tuple[float, ...]
    #: For a house, the foot of its door (x, y), and the door's width and height.
    door: tuple[float, ...]
    element: ElementTree.Element = field(compare=False, repr=False)

    @property
    def url(self) -> str:
        return f"{static(f'media/art/{self.file}')}#{self.name.partition('/')[2]}"


def drawing(name: str) -> _Drawing:
    try:
        return _drawings()[name]
    except KeyError:
        raise UnknownArt(f"There is no drawing called {name!r}.") from None


def drawing_at(url: str) -> _Drawing:
    """The drawing that has this `url`. A static file's name may hold its hash."""
    file, _, id_ = url.rpartition("/")[2].partition("#")
    return drawing(f"{file.partition('.')[0].removesuffix('-more')}/{id_}")


def exists(name: str) -> bool:
    return name in _drawings()


def names(sheet: str) -> list[str]:
    """The full names of a sheet's drawings, in the sheet's order."""
    if sheet not in SHEETS:
        raise UnknownArt(f"There is no sheet called {sheet!r}.")
    return [name for name in _drawings() if name.startswith(f"{sheet}/")]


def label(name: str) -> str:
    """What to call a house, pet, toy or sticker, in the active language."""
    try:
        return str(LABELS[name.removesuffix("-head").removesuffix("-asleep")])
    except KeyError:
        raise UnknownArt(f"There is no label for {name!r}.") from None


@cache
def _drawings() -> dict[str, _Drawing]:
    found = {}
    for sheet in SHEETS:
        for file in (_FOLDER / f"{sheet}.svg", *_FOLDER.glob(f"{sheet}-more.svg")):
            for entry in ElementTree.parse(file).getroot():
                name = f"{sheet}/{entry.attrib['id']}"
                box, door = _numbers(entry, "data-box"), _numbers(entry, "data-door")
                found[name] = _Drawing(name, file.name, box, door, entry)
    return found


def _numbers(entry: ElementTree.Element, attribute: str) -> tuple[float, ...]:
    return tuple(map(float, entry.get(attribute, "").split()))
