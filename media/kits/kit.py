"""What a game tells the engine about its kit. Its pages are in `media/kits/KEY/main.typ`."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from games.packs.parts import Pack
from games.registry import AT_A_REAL_TABLE
from media.kits.choices import Choices
from media.kits.press import Press

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_Content = TypeVar("_Content", bound=Pack)
Options = dict[str, Any]


@dataclass(frozen=True)
class KitPart:
    """Pages that she can print or leave out."""

    key: str
    label: "StrOrPromise"
    about: "StrOrPromise"
    #: The drawing beside its tick box.
    art: str
    is_default: bool = True


GUIDE = KitPart("guide", _("Guide"), _("How to play, and the QR code"), "things/hint")


@dataclass(frozen=True)
class Kit(Generic[_Content]):
    parts: tuple[KitPart, ...]
    #: The JSON that Typst knows as `kit`. It is called in the language of the pack.
    lay_out: Callable[[_Content, Press], dict[str, Any]]
    #: From the fields of `printing/_GAME.html`, or the defaults for None. Raises `BadChoice`.
    #: Kits are kept by their choices, so the same wish must give the same JSON.
    read_options: Callable[[_Content, QueryDict | None], Options]
    #: What that fragment needs besides `content` and `options`.
    options_context: Callable[[_Content, Options], dict[str, Any]] = lambda content, options: {}
    #: The parts that this pack can do without. The print page begins with them unticked.
    spare_parts: Callable[[_Content], Collection[str]] = lambda content: ()
    #: What the QR code tells the companion.
    link_query: Callable[[_Content, Options], Mapping[str, Any]] = lambda content, options: {}
    #: What she should know before she prints, in her language.
    notes: Callable[[_Content, Choices], list[str]] = lambda content, choices: []
    #: The way to play that the QR code opens.
    way: str = AT_A_REAL_TABLE
    #: Then she picks one of the parts, every part has the QR code, and no page has a back.
    is_loose_sheets: bool = False
    #: The labels of pages that come with a part, such as its answers.
    enclosures: Mapping[str, "StrOrPromise"] = field(default_factory=dict)

    @property
    def labels(self) -> dict[str, str]:
        named = {part.key: part.label for part in self.parts} | dict(self.enclosures)
        return {key: str(label) for key, label in named.items()}

    def has_code(self, choices: Choices) -> bool:
        return self.is_loose_sheets or GUIDE.key in choices.parts
