"""Casts as the studio makes them, and their sheets."""

from dataclasses import replace
from functools import cache

import pypdfium2
from django.http import QueryDict

from authoring.town.operations import making
from authoring.town.rewriting import Rewrite
from games.town.content import Town
from games.town.usual_hints import usual_hints
from media.kits.choices import PAPERS
from media.kits.making import default_choices, make_kit

LINK = "https://school.example/v/abcdefgh/riddle/"
COLOURS, STYLES = ("brown", "black", "ginger", "blond"), ("short", "bun", "curls", "long", "bob")
HATS = ("none", "cap", "bobble", "brim")


@cache
def numbers():
    edit = Rewrite(Town(title="Number hunt", has_board=False))
    making.make_numbers(edit, QueryDict("first=1&last=100"))
    return edit.now()


@cache
def faces(count=32):
    looks = ("hair_colour", "hair_style", "hat", "glasses")
    held = [(COLOURS[n % 4], STYLES[n % 5], HATS[n // 4 % 4], n % 3 == 0) for n in range(count)]
    town = Town(
        title="Who lost it?",
        has_board=False,
        traits=[{"id": look.replace("_", ""), "look": look} for look in looks],
        children=[
            {
                "id": f"c{n}",
                "name": f"{'BDFKLMNPRSTVZ'[n % 13]}{'aeiou'[n % 5]}{'lnm'[n % 3]}a",
                "traits": {look.replace("_", ""): v for look, v in zip(looks, its, strict=True)},
            }
            for n, its in enumerate(held)
        ],
        made_questions={"kinds": ["sums_20", "differences_100", "times"]},
    )
    return changed(town, hints=list(usual_hints(town).values()))


def changed(town, **changes):
    return Town.model_validate(town.model_dump() | changes)


def printed(town, *parts, paper="a4", saves_ink=False, **options):
    usual = default_choices(town, PAPERS[paper], "sheets")
    choices = replace(usual, parts=parts, saves_ink=saves_ink, options=usual.options | options)
    made = make_kit(town, choices, link=LINK, read_picture={}.__getitem__, version=3)
    return made, list(pypdfium2.PdfDocument(made.pdf))
