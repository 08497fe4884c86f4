"""The page of the radio's lines: their groups, the open line's wordings, and its preview."""

from typing import Any

from django.http import QueryDict
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from authoring.languages import language_name
from authoring.town import pictures
from authoring.town.line_examples import example_lines, stage
from authoring.town.line_words import placeholders, usual_wording
from games.packs import limits
from games.town import script
from games.town.content import Town
from media.languages import product_language
from media.templatetags import town_art
from media.town.line_groups import Group, groups_of
from media.town.radio_lines import MARKS
from media.town.speech import Line, Picture

_SPEAKERS = {"radio": "things/radio", "fairy": "things/fairy", "goblin": "things/goblin"}


def radio_page(town: Town, query: QueryDict) -> dict[str, Any]:
    """One group is unfolded at a time: that of the open line, or the one asked for."""
    open_id, is_typing = query.get("open", ""), query.get("view") == "typing"
    groups = groups_of(town)
    holding = next((group for group in groups if open_id in group.codes), None)
    unfolded = holding or next((each for each in groups if each.key == query.get("about")), None)
    shown = open_id if holding else (unfolded or groups[0]).codes[0]
    return {
        "is_typing": is_typing,
        "groups": [_group(town, each, is_open=is_typing or each is unfolded) for each in groups],
        "form": _form(town, open_id) if holding and not is_typing else None,
        "heard": _heard(town, shown),
        "is_foreign": not script.product_speaks(town.language),
        "language": language_name(town.language),
        "usual_language": product_language(town.language),
        "to_type": len(script.untyped_lines(town)),
    }


def changed_lines(town: Town) -> int | None:
    return sum(_is_changed(town, code) for code in script.codes_of(town)) or None


def _is_changed(town: Town, code: str) -> bool:
    return code in town.line and bool(script.wordings(town, code) or town.line[code].picture)


def _group(town: Town, group: Group, *, is_open: bool) -> dict[str, Any]:
    return {
        "group": group,
        "is_open": is_open,
        "only": group.codes[0] if len(group.codes) == 1 else "",
        "changed": sum(_is_changed(town, code) for code in group.codes),
        "rows": [_row(town, code) for code in group.codes] if is_open else [],
    }


def _row(town: Town, code: str) -> dict[str, Any]:
    first, *others = example_lines(town, code)
    telling = [each for each in first.pictures if each.drawing not in (*MARKS, "things/yes")]
    is_own = code in town.line and town.line[code].picture
    return {
        "code": code,
        "words": first.text,
        "picture": _drawn(town, (telling or first.pictures)[0 if is_own else -1]),
        "is_changed": _is_changed(town, code),
        "wordings": len(others) + 1,
        "usual": usual_wording(town, code),
        "own": town.line[code].wordings if code in town.line else [],
        "placeholders": placeholders(code),
    }


def _form(town: Town, code: str) -> dict[str, Any]:
    line = town.line.get(code)
    return {
        "has_room": not line or len(line.wordings) < limits.MAX_WORDINGS,
        "is_usual": not script.wordings(town, code),
        "picture": line.picture if line else "",
        "pictures": pictures.gallery(["stickers", "toys", "pets"], gettext("Usual")),
        "can_reset": line is not None,
    }


def _heard(town: Town, code: str) -> dict[str, Any]:
    lines = example_lines(town, code)
    return {
        "lines": [(line, line.language or product_language(town.language)) for line in lines],
        "pictures": [_drawn(town, each) for each in lines[0].pictures],
        "speaker": _speaker(stage(town), lines[0]),
    }


def _speaker(town: Town, line: Line) -> SafeString:
    kind, _, child = line.speaker.partition("/")
    return town_art.doll(pictures.doll(town, child)) if child else pictures.drawing(_SPEAKERS[kind])


def _drawn(town: Town, picture: Picture) -> SafeString:
    if picture.child:
        return pictures.face(stage(town), picture.child)
    if picture.house:
        return town_art.house_art(picture.house)
    return town_art.key(picture.key) if picture.key else pictures.drawing(picture.drawing)
