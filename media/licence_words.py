"""A licence and a chain of credit in words, for pages and for print."""

from dataclasses import dataclass

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from games.packs.credits import part_names
from games.packs.parts import Credit, Licence, Pack

_MOST_PARTS_NAMED = 6

_SENTENCES = {
    "": _("To copy or change this pack, others must ask its author first."),
    "CC0-1.0": _("Anyone may copy and change this pack, even to earn money, and need name nobody."),
    "CC-BY-4.0": _(
        "Anyone may copy and change this pack, even to earn money, if they name who made it."
    ),
    "CC-BY-SA-4.0": _(
        "Anyone may copy and change this pack, even to earn money, if they name who made it "
        "and share their version on the same terms."
    ),
    "CC-BY-NC-4.0": _(
        "Anyone may copy and change this pack, but not to earn money, if they name who made it."
    ),
    "CC-BY-NC-SA-4.0": _(
        "Anyone may copy and change this pack, but not to earn money, if they name who made it "
        "and share their version on the same terms."
    ),
    "CC-BY-ND-4.0": _(
        "Anyone may pass this pack on unchanged, even to earn money, if they name who made it."
    ),
    "CC-BY-NC-ND-4.0": _(
        "Anyone may pass this pack on unchanged, but not to earn money, if they name who made it."
    ),
}


@dataclass(frozen=True)
class LicenceWords:
    #: Such as "CC BY-SA 4.0".
    name: str
    #: Where Creative Commons explains it. Empty if nothing is granted.
    address: str
    sentence: str


@dataclass(frozen=True)
class CreditWords:
    credit: Credit
    #: Such as "Adapted from “Autumn” by Ada."
    sentence: str
    licence: LicenceWords
    #: Whether all that came from it has been deleted since.
    is_unused: bool


def licence_words(licence: Licence) -> LicenceWords:
    sentence = str(_SENTENCES[licence])
    if not licence:
        return LicenceWords(gettext("All rights reserved"), "", sentence)
    kind, _dash, version = licence.rpartition("-")
    folder = "publicdomain/zero" if kind == "CC0" else f"licenses/{kind[3:].lower()}"
    name = f"{kind.replace('-', ' ', 1)} {version}"
    return LicenceWords(name, f"https://creativecommons.org/{folder}/{version}/", sentence)


def source_name(source: Credit | Pack) -> str:
    """Such as "“Autumn” by Ada"."""
    title = _isolated(source.title) or gettext("Untitled pack")
    author = _isolated(source.author)
    words = gettext("“%(title)s” by %(author)s") if author else gettext("“%(title)s”")
    return words % {"title": title, "author": author}


def credit_words(pack: Pack) -> list[CreditWords]:
    names = part_names(pack) if pack.credits else {}
    return [
        CreditWords(
            credit,
            _sentence(credit, [name for part in credit.parts if (name := names.get(part))]),
            licence_words(credit.licence),
            is_unused=bool(credit.parts) and names.keys().isdisjoint(credit.parts),
        )
        for credit in pack.credits
    ]


def listed_briefly(names: list[str], most: int) -> str:
    shown = [_isolated(name) for name in names[:most]]
    if more := len(names) - len(shown):
        shown.append(ngettext("%(count)d more", "%(count)d more", more) % {"count": more})
    return ", ".join(shown)


def _sentence(credit: Credit, names: list[str]) -> str:
    """It says that the source was changed, as the licences ask."""
    if not credit.parts:
        words = gettext("Adapted from %(source)s.")
    elif names:
        words = gettext("Taken from %(source)s: %(parts)s.")
    else:
        words = gettext("With parts of %(source)s.")
    sentence = words % {
        "source": source_name(credit),
        "parts": listed_briefly(names, _MOST_PARTS_NAMED),
    }
    return sentence + " " + gettext("Used with permission.") if credit.permitted else sentence


def _isolated(text: str) -> str:
    """Between these two marks a name keeps its own direction."""
    text = " ".join(text.split())
    return text if text.isascii() else f"\u2068{text}\u2069"
