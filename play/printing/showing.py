"""What the print page shows of a kit that is ready."""

from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import get_language, gettext

from media.kits import advice, characters, fonts, previews
from media.kits.registry import KITS
from play.printing.wishes import Wish

_MOST_TEXTS = 10


def ready_kit(request: HttpRequest, wish: Wish, about: dict[str, Any]) -> dict[str, Any]:
    address, pages, paper = [wish.published.key, wish.digest], about["pages"], wish.choices.paper
    kit = KITS[wish.choices.kit]
    return {
        "path": reverse("printing:pdf", args=address),
        "has_code": kit.has_code(wish.choices),
        "can_be_dealt_again": "deal" in wish.choices.options and "pairs" not in wish.choices.parts,
        "other_language": advice.other_language(wish.published.content),
        "bytes": about["bytes"],
        "pages": len(pages),
        "leaves": len(pages) // 2,
        "notes": about["notes"][get_language()],
        "size": (previews.WIDTH, round(previews.WIDTH * paper.height / paper.width)),
        "previews": [
            {
                "path": reverse("printing:preview", args=[*address, number]),
                "number": number,
                "label": kit.labels[pages[number - 1]["part"]],
                "is_a_back": pages[number - 1]["side"] == "back",
            }
            for number in about["previews"]
        ],
        "not_shown": sum(page["side"] != "empty" for page in pages) - len(about["previews"]),
        "unprintable": [characters.in_words(each) for each in about["unprintable"][:_MOST_TEXTS]],
        "more_unprintable": len(about["unprintable"][_MOST_TEXTS:]),
        "font_advice": about["unprintable"] and advice.how_to_add_a_font(_font_folder(request)),
    }


def _font_folder(request: HttpRequest) -> str:
    """Where it lies is told only to those who run the site."""
    if request.user.is_superuser:
        return str(fonts.own_folder())
    return gettext("the folder “fonts” in Pouchtown’s data folder")
