"""The grid of children by traits. Cells are plain text, and one editor opens on any of them."""

from dataclasses import dataclass
from typing import Any

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from authoring.town import pictures
from authoring.town.names import child_name, trait_name, value_name
from games.town.content import Child, Town, Trait, TraitValue
from media.town.dolls import Doll

#: Past these, pictures in cells and menus would cost a browser more than they help.
_MOST_PICTURED_COLUMNS, _MOST_PICTURED_CHOICES = 16, 30
_MODEL = Doll(skin=1)


@dataclass(frozen=True)
class _Column:
    trait: Trait
    name: str
    picture: SafeString
    #: How <cell-grid> edits it: "tick", "number", "menu", or "words" for a menu that can grow.
    kind: str
    #: Each value and what shows it.
    options: list[tuple[str, SafeString]]


def grid(town: Town, children: list[Child]) -> dict[str, Any]:
    has_pictures = len(town.traits) <= _MOST_PICTURED_COLUMNS
    cells = [_cells(trait, children, has_pictures) for trait in town.traits]
    return {
        "columns": [_column(trait) for trait in town.traits],
        "rows": [
            {
                "child": child,
                "name": child_name(town, child.id),
                "doll": pictures.doll(town, child.id),
                "cells": SafeString("".join(column[number] for column in cells)),
            }
            for number, child in enumerate(children)
        ],
    }


def _column(trait: Trait) -> _Column:
    if trait.is_number:
        kind = "number"
    elif trait.values == (False, True):
        kind = "tick"
    else:
        kind = "menu" if trait.look else "words"
    has_pictures = len(trait.values) <= _MOST_PICTURED_CHOICES
    options = [(str(value), _shown(trait, value, has_pictures)) for value in trait.values]
    return _Column(trait, trait_name(trait), pictures.trait_picture(trait), kind, options)


def _cells(trait: Trait, children: list[Child], has_pictures: bool) -> list[str]:
    """Written out here, as a template takes ten times as long over 2,000 cells.

    An id holds nothing that would need escaping.
    """
    values = [child.value_of(trait) for child in children]
    ends = {}
    for value in set(values):
        shown = _shown(trait, value, has_pictures)
        sent = shown if value is None or trait.is_number else escape(value)
        ends[value] = f'/traits/{trait.id}" data-value="{sent}" tabindex="-1">{shown}</td>'
    return [
        f'<td data-spot="children/{child.id}{ends[value]}'
        for child, value in zip(children, values, strict=True)
    ]


def _shown(trait: Trait, value: TraitValue | None, has_picture: bool) -> SafeString:
    if value is None:
        return SafeString("")
    if isinstance(value, bool):
        words = gettext("yes") if value else gettext("no")
        return format_html('<span class="{}">{}</span>', "yes" if value else "no", words)
    words = value_name(trait, value)
    if trait.is_number:
        return escape(words)
    if trait.look and value == "none":
        return format_html('<span class="none">{}</span>', words)
    picture = pictures.value_picture(trait, value, _MODEL) if has_picture else ""
    return format_html("{}<bdi>{}</bdi>", picture, words)
