"""What a visitor is looking for in the library, as its address says."""

from dataclasses import dataclass, replace
from typing import Self
from urllib.parse import urlencode

from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext as _

from authoring import versions
from games.registry import GAMES
from play.registry import SCREENS


@dataclass(frozen=True)
class _Menu:
    name: str
    label: str
    anything: str
    #: Values with their words.
    options: list[tuple[str, str]]
    chosen: str


@dataclass(frozen=True)
class Browsing:
    words: str
    filters: dict[str, str]
    page: int = 1

    @classmethod
    def read(cls, query: QueryDict) -> Self:
        """An address is typed, cut short and passed on, so what makes no sense is left out."""
        words = " ".join(query.get("q", "").replace("\0", " ").split())[: versions.LONGEST_SEARCH]
        asked = {name: query.get(name, "") for name in versions.FILTERS}
        filters = {name: value for name, value in asked.items() if _words_for(name, value)}
        page = query.get("page", "")
        return cls(words, filters, int(page[:9]) if page.isascii() and page.isdigit() else 1)

    @property
    def path(self) -> str:
        query = {"q": self.words, **self.filters, "page": self.page if self.page > 1 else ""}
        said = urlencode({name: value for name, value in query.items() if value})
        return reverse("play:library") + (f"?{said}" if said else "")

    @property
    def unfiltered(self) -> Self:
        return replace(self, filters={}, page=1)

    def at_page(self, page: int) -> Self:
        return replace(self, page=page)

    def goes_on_typing(self, before: "Browsing") -> bool:
        """Then the back button need not stop at each letter."""
        shorter, longer = sorted((self.words, before.words), key=len)
        return bool(shorter) and longer.startswith(shorter) and self.filters == before.filters

    def menus(self, offered: dict[str, set[str]]) -> list[_Menu]:
        """They hold only what some pack has."""
        menus = []
        for name, label, anything, order in [
            ("game", _("Game"), _("Any game"), list(GAMES)),
            ("age", _("Age"), _("Any age"), [str(age) for age in versions.AGES]),
            ("language", _("Language"), _("Any language"), None),
            ("subject", _("Subject"), _("Any subject"), list(versions.SUBJECTS)),
            ("may", _("Licence"), _("Any licence"), None),
        ]:
            chosen = self.filters.get(name, "")
            words = {value: _words_for(name, value) for value in offered[name] | {chosen} if value}
            values = order or sorted(words, key=lambda value: words[value].casefold())
            options = [(value, words[value]) for value in values if value in words]
            menus.append(_Menu(name, label, anything, options, chosen))
        return menus


def _words_for(name: str, value: str) -> str:
    """Empty if this filter has no such value."""
    if name == "game" and value in GAMES:
        return str(SCREENS[value].name)
    if name == "age" and value in map(str, versions.AGES):
        return _("%(age)s years") % {"age": value}
    if name == "language" and value.isascii() and value.isalpha() and len(value) in (2, 3):
        return versions.base_language_name(value) if value.islower() else ""
    if name == "subject" and value in versions.SUBJECTS:
        return str(versions.SUBJECTS[value])
    return _("May be remixed") if (name, value) == ("may", "remix") else ""
