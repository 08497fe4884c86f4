"""What every kit's pages say and show, whatever the game: Typst knows it as `frame`."""

import io
from typing import Any

import segno
from django.utils.translation import get_language, gettext

from games.packs.parts import Pack
from media.kits import fonts
from media.kits.kit import Kit
from media.kits.press import CUT_MARK, FOOT, MARGIN, Press
from media.kits.scenes.lines import INK
from media.licence_words import LicenceWords, credit_words, licence_words

_LETTERS_A_ROW, _ROWS_UNDER_THE_GUIDE, _ROWS_A_PAGE = 140, 4, 56


def frame_of(kit: Kit[Any], content: Pack, press: Press, link: str, version: int | None) -> Any:
    """`link` is "" for a pack that no site has."""
    choices = press.choices
    return {
        "paper": choices.paper._asdict(),
        "margin": MARGIN,
        "foot": FOOT,
        "cut_mark": CUT_MARK,
        "saves_ink": choices.saves_ink,
        "two_sided": choices.two_sided,
        "parts": {key: kit.labels[key] for key in (*choices.parts, *kit.enclosures)},
        "fonts": list(fonts.FAMILIES),
        "language": get_language().partition("-")[0],
        "pack_language": content.language.partition("-")[0],
        "title": " ".join(content.title.split()) or gettext("Untitled pack"),
        "author": content.author,
        "link": link,
        "qr_code": press.file(_qr_code(link), "svg") if link else None,
        "bunting": press.art("things/bunting"),
        "credits": _credits(content, version),
        "sources": _sources(content),
        "words": {
            "ruler": gettext("50 mm? If not, print at actual size."),
            "empty": gettext("This side stays empty."),
            "scan": gettext("Let a phone help"),
            "no_link": gettext(
                "This pack is not on a Pouchtown site, so it has no QR code. "
                "Import it, publish it and print it from there to get one."
            ),
        },
    }


def _credits(content: Pack, version: int | None) -> list[str]:
    # Between these two marks a name keeps its own direction.
    author = f"\u2068{content.author.strip()}\u2069"
    made = [
        gettext("Made by %(author)s.") % {"author": author} if content.author.strip() else "",
        gettext("Version %(number)d.") % {"number": version} if version else "",
        gettext("Drawings and guide: Pouchtown."),
        gettext("Fonts: Lexend and Noto, under the SIL Open Font License."),
    ]
    return [" ".join(filter(None, made)), _licence(content)]


def _licence(content: Pack) -> str:
    if not content.licence:
        return gettext(
            "Licence: this pack names none. Its author keeps the rights to its words and photos, "
            "so ask before you publish or sell them."
        )
    words = licence_words(content.licence)
    named = gettext("Licence: %(licence)s.") % {"licence": _named(words)}
    return f"{named} {words.sentence}"


def _sources(content: Pack) -> dict[str, Any]:
    """A short chain of credit stands under the guide. A long one gets pages of its own."""
    lines = [f"{each.sentence} {_named(each.licence)}" for each in credit_words(content)]
    if sum(map(_rows, lines)) <= _ROWS_UNDER_THE_GUIDE:
        return {"under": lines, "pages": []}
    pages: list[list[str]] = [[]]
    for line in lines:
        if sum(map(_rows, [*pages[-1], line])) > _ROWS_A_PAGE:
            pages.append([])
        pages[-1].append(line)
    return {
        "under": [gettext("It was made from other packs, which are named after this guide.")],
        "pages": pages,
        "title": gettext("Credits"),
        "hint": gettext("This pack was made from these. Please keep this page with the kit."),
    }


def _named(licence: LicenceWords) -> str:
    address = licence.address.removeprefix("https://")
    return f"{licence.name} ({address})" if address else licence.name


def _rows(line: str) -> int:
    return 1 + len(line) // _LETTERS_A_ROW


def _qr_code(link: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", dark=INK, light="#fff")
    return picture.getvalue()
